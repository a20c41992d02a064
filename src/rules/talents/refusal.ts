/** Why an offer cannot be taken. */
export type Refusal =
  | { code: "notOffered" | "takenWithRoll" | "tooFewDice" }
  | { code: "cannotPay"; tracker: string; has: number; needs: number }
  | { code: "badInput"; input: string };

export type Refusable<Result> = ({ ok: true } & Result) | { ok: false; refusal: Refusal };

class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.code);
  }
}

/** Abandons the work of the nearest `attempt`. */
export function refuse(refusal: Refusal): never {
  throw new Refused(refusal);
}

export const badInput = (input: string): never => refuse({ code: "badInput", input });

export function attempt<Result extends object>(work: () => Result): Refusable<Result> {
  try {
    return { ok: true, ...work() };
  } catch (error) {
    if (error instanceof Refused) return { ok: false, refusal: error.refusal };
    throw error;
  }
}
