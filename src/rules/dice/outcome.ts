/** From worst to best. */
export const OUTCOMES = ["disaster", "grim", "messy", "perfect", "critical"] as const;
export type Outcome = (typeof OUTCOMES)[number];

const rank = (outcome: Outcome): number => OUTCOMES.indexOf(outcome);

export const isSuccess = (outcome: Outcome): boolean => rank(outcome) >= rank("messy");

export const bringsTrouble = (outcome: Outcome): boolean => rank(outcome) <= rank("messy");

/** Each cut lowers an outcome by one step. A critical is never cut, and nothing is worse than a disaster. */
export function cutOutcome(outcome: Outcome, cuts: number): Outcome {
  if (outcome === "critical") return outcome;
  return OUTCOMES[rank(outcome) - cuts] ?? "disaster";
}

export const raiseOutcome = (outcome: Outcome, steps: number): Outcome => OUTCOMES[rank(outcome) + steps] ?? "critical";

export function bestOutcome(outcomes: readonly Outcome[]): Outcome | undefined {
  return OUTCOMES.findLast((outcome) => outcomes.includes(outcome));
}
