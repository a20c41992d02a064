import type { Outcome } from "../dice/outcome.ts";
import type { Edition } from "../editions.ts";
import type { Consequence } from "./damage.ts";
import { harmOf, type Stat, STAT_HARMS, STATS } from "./stats.ts";

export const STAKES = ["low", "regular", "high", "dire"] as const;
export type Stakes = (typeof STAKES)[number];

export type ImpactMove = "hitHard" | "complicate" | "counter" | "lockDown";

/** The consequences that each carry the whole weight of an impact move at these stakes. */
export function weightOf(stakes: Stakes): Consequence[] {
  if (stakes === "low") return STATS.map((stat) => ({ type: "mark", stat }));
  if (stakes === "dire") return [{ type: "dropped" }];
  return STAT_HARMS.map((harm) => ({ type: "harm", harm, severe: stakes === "high" }));
}

/** The stakes whose weight gets through a messy defense. At low stakes nothing does. */
export const lowerStakes = (stakes: Stakes): Stakes | undefined => STAKES[STAKES.indexOf(stakes) - 1];

/** What is left of a consequence after a messy defense with `stat`: one step less, and nothing for a mark. */
export function lessen(consequence: Consequence, stat: Stat): Consequence[] {
  switch (consequence.type) {
    case "dropped":
      return [{ type: "harm", harm: harmOf(stat), severe: true }];
    case "harm": {
      const { harm, severe } = consequence;
      if (severe) return [{ type: "harm", harm }];
      const usualStat = harm === "bloodied" ? "brawn" : "wits";
      return [{ type: "mark", stat: harmOf(stat) === harm ? stat : usualStat }];
    }
    case "vex":
      return [{ type: "mark", stat: "presence" }];
    case "condition":
      return [{ type: "mark", stat }];
    case "mark":
      return [];
  }
}

/** Whether a move may drop a character outright, though these stakes weigh less than that. */
export const mayDropAtOnce = (stakes: Stakes | undefined, outcome: Outcome, { stakesDrop }: Edition): boolean =>
  stakesDrop && stakes === "high" && outcome === "disaster";
