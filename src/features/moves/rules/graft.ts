/** How a move is made with Grimwild's dice. */
import type { Stat } from "../../../rules/character/stats.ts";
import { actionOdds } from "../../../rules/dice/odds.ts";
import { type Outcome, OUTCOMES } from "../../../rules/dice/outcome.ts";
import type { MoveResult } from "./words.ts";

export interface Bonus {
  label: string;
  amount: number;
}

export function resultOfOutcome(outcome: Outcome): MoveResult {
  if (outcome === "critical" || outcome === "perfect") return "success";
  return outcome === "messy" ? "tie" : "failure";
}

/** Each +1 is a die, and each −1 a thorn that carries its label. */
export function graftedRoll(
  stat: Stat,
  bonuses: readonly Bonus[],
): { kind: "action"; stat: Stat; extraDice: number; namedThorns: string[] } {
  return {
    kind: "action",
    stat,
    extraDice: bonuses.reduce((sum, { amount }) => sum + Math.max(0, amount), 0),
    namedThorns: bonuses.flatMap(({ label, amount }) => Array<string>(Math.max(0, -amount)).fill(label)),
  };
}

export function graftedOdds(counts: { dice: number; thorns: number }): Record<MoveResult, number> {
  const byOutcome = actionOdds(counts);
  const odds = { success: 0, tie: 0, failure: 0 };
  for (const outcome of OUTCOMES) odds[resultOfOutcome(outcome)] += byOutcome[outcome];
  return odds;
}
