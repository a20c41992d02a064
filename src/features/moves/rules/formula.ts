/** The dice that a table has chosen for its moves, and their exact odds. */
import { MOST_SIDES, resultFor, type Thresholds } from "./resolve.ts";
import type { MoveResult } from "./words.ts";

export interface Formula {
  count: number;
  sides: number;
  /** How many of the dice count: the highest, unless `keepsLowest`. */
  keep: number;
  keepsLowest: boolean;
}

export const MOST_DICE = 10;

/** Reads `2d6`, `d20`, `3d6kh2` or `3d6kl2`. Anything else gives nothing. */
export function readFormula(text: string): Formula | undefined {
  const [, count = "1", sides, end, keep = end ? "1" : count] =
    /^(\d+)?d(\d+)(?:k([hl])(\d+)?)?$/.exec(text.replace(/\s/g, "").toLowerCase()) ?? [];
  const formula = { count: Number(count), sides: Number(sides), keep: Number(keep), keepsLowest: end === "l" };
  const hasDice = formula.keep >= 1 && formula.keep <= formula.count && formula.count <= MOST_DICE;
  return hasDice && formula.sides >= 2 && formula.sides <= MOST_SIDES ? formula : undefined;
}

export function writeFormula({ count, sides, keep, keepsLowest }: Formula): string {
  return `${count}d${sides}${keep < count ? `k${keepsLowest ? "l" : "h"}${keep}` : ""}`;
}

/** The chance of each total. It goes through the faces in the order that they are kept, asking how many dice show each. */
function totalsOf({ count, sides, keep, keepsLowest }: Formula): Map<number, number> {
  const noChances = (): Map<number, number>[] => Array.from({ length: count + 1 }, () => new Map<number, number>());
  let byDicePlaced = noChances().with(0, new Map([[0, 1]]));
  for (let step = 0; step < sides; step++) {
    const face = keepsLowest ? step + 1 : sides - step;
    const next = noChances();
    for (const [placed, totals] of byDicePlaced.entries()) {
      let weight = 1;
      for (const [showing, into] of next.slice(placed).entries()) {
        const added = face * Math.min(showing, Math.max(0, keep - placed));
        for (const [total, chance] of totals) into.set(total + added, (into.get(total + added) ?? 0) + chance * weight);
        weight *= (count - placed - showing) / (showing + 1) / sides;
      }
    }
    byDicePlaced = next;
  }
  return byDicePlaced[count] ?? new Map<number, number>();
}

export function moveOdds(formula: Formula, modifier: number, thresholds: Thresholds): Record<MoveResult, number> {
  const odds = { success: 0, tie: 0, failure: 0 };
  for (const [total, chance] of totalsOf(formula)) odds[resultFor(total + modifier, thresholds)] += chance;
  return odds;
}
