/** Time and traffic for a table in memory. Nothing happens until it is stepped, so a test can stop between any two messages. */
import { setImmediate as microtasksToRun } from "node:timers/promises";

export class Clock {
  now = Date.UTC(2026, 0, 1);
  /** Messages in flight. Those of one line arrive in order. */
  #messages = [];
  #timers = new Set();

  /** `pick(count)` says which of the lines that have a message waiting delivers next. */
  constructor(private pick = () => 0) {}

  send(line, deliver) {
    this.#messages.push({ line, deliver });
  }

  lose(...lines) {
    this.#messages = this.#messages.filter(({ line }) => !lines.includes(line));
  }

  after(milliseconds, run) {
    const timer = { at: this.now + (milliseconds ?? 0), run };
    this.#timers.add(timer);
    return timer;
  }

  cancel(timer) {
    this.#timers.delete(timer);
  }

  /** Delivers one message or, with none in flight, runs the next timer that is due `within` so long. Gives whether there was any. */
  async step(within = Infinity) {
    await microtasksToRun();
    const lines = [...new Set(this.#messages.map(({ line }) => line))].filter((line) => !line.isHeld);
    if (lines.length > 0) {
      const chosen = lines[this.pick(lines.length)];
      const [{ deliver }] = this.#messages.splice(
        this.#messages.findIndex(({ line }) => line === chosen),
        1,
      );
      this.now++;
      deliver();
      return true;
    }
    const [timer] = [...this.#timers].sort((a, b) => a.at - b.at);
    if (!timer || timer.at - this.now > within) return false;
    this.#timers.delete(timer);
    this.now = Math.max(this.now, timer.at);
    timer.run();
    return true;
  }
}
