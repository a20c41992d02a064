export type Direction = "toServer" | "toClient";

export interface Hold {
  /** How many messages are being held. */
  readonly waiting: number;
  /** Ends the hold, and delivers what it held, in order. */
  release(): void;
  /** Ends the hold, and loses what it held. */
  drop(): void;
}

/** Lets a test delay or lose the messages of all of one user's connections. */
export class Traffic {
  readonly #held = new Map<string, (() => void)[]>();

  pass(userId: string, direction: Direction, deliver: () => void): void {
    const queue = this.#held.get(userId + direction);
    if (queue) queue.push(deliver);
    else deliver();
  }

  hold(userId: string, direction: Direction): Hold {
    const queue: (() => void)[] = [];
    const end = () => {
      if (this.#held.get(userId + direction) === queue) this.#held.delete(userId + direction);
      return queue.splice(0);
    };
    this.#held.set(userId + direction, queue);
    return {
      get waiting() {
        return queue.length;
      },
      release() {
        for (const deliver of end()) deliver();
      },
      drop: () => void end(),
    };
  }
}
