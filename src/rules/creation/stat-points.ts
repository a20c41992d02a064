/** The stat points that a level can bring, under the optional rules of level 0 and of stat progression. */
import { BEST_STAT, type Stat, STATS, statTotal } from "../character/stats.ts";
import type { HouseRules } from "../house-rules.ts";
import type { Blueprint, Catalogue } from "./blueprint.ts";
import { bearerFor } from "./talents.ts";
import { talentsAllowed } from "../talents/index.ts";

/** `last` is the point that level 0 held back. `instead` is the one that takes the place of a talent. */
export function pointOnOffer(
  blueprint: Blueprint,
  catalogue: Catalogue,
  house: HouseRules,
): "last" | "instead" | undefined {
  const { level, stats, talents, raisedStat } = blueprint;
  const points = STATS.reduce((sum, stat) => sum + stats[stat], 0);
  if (house.pace.fromZero && level > 0 && points < statTotal(blueprint)) return "last";
  const owesTalent = level > 1 && talents.length < talentsAllowed(bearerFor(blueprint, catalogue));
  return house.hasStatProgression && owesTalent && !raisedStat ? "instead" : undefined;
}

export function raiseStat(blueprint: Blueprint, catalogue: Catalogue, house: HouseRules, stat: Stat): void {
  const point = pointOnOffer(blueprint, catalogue, house);
  if (!point || blueprint.stats[stat] >= BEST_STAT) return;
  blueprint.stats[stat]++;
  if (point === "instead") blueprint.raisedStat = stat;
}

/** Gives the talent back that was traded for a point. */
export function lowerRaisedStat(blueprint: Blueprint): void {
  const { raisedStat, stats } = blueprint;
  if (raisedStat) stats[raisedStat] = Math.max(1, stats[raisedStat] - 1);
  blueprint.raisedStat = "";
}
