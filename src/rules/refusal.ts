import type english from "../../lang/en.json";

export type RefusalCode = keyof (typeof english)["GWC"]["Refusal"];
export type RefusalValues = Record<string, string | number>;

/** An expected "no", with a reason for the user. Whatever throws one has changed nothing. */
export class Refusal extends Error {
  /** Puts a refusal into the user's language. The rules have none of their own, so the game sets this as it starts. */
  static wording = (code: RefusalCode, _values: RefusalValues): string => code;

  constructor(
    readonly code: RefusalCode,
    readonly values: RefusalValues = {},
  ) {
    super(Refusal.wording(code, values));
  }
}

export type Refusable<Result> = ({ ok: true } & Result) | { ok: false; refusal: Refusal };

export function refuse(code: RefusalCode, values?: RefusalValues): never {
  throw new Refusal(code, values);
}

/** Gives a refusal as a value, for a caller who is only asking. */
export function refusable<Result extends object>(work: () => Result): Refusable<Result> {
  try {
    return { ok: true, ...work() };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, refusal: error };
    throw error;
  }
}

export function accepted<Result>(result: Refusable<Result>): Result {
  if (!result.ok) throw result.refusal;
  return result;
}
