import { BEST_STAT, type Stat, STAT_TOTAL, STATS } from "../../../rules/character/stats.ts";
import type { Blueprint, Catalogue } from "../../../rules/creation/blueprint.ts";
import { Chance } from "../../../rules/creation/chance.ts";
import { surprise } from "../../../rules/creation/surprise.ts";

/** The talents that a side character may have: any of a path's but its core. */
export const sideTalents = ({ talents }: Pick<Catalogue, "talents">): Catalogue["talents"] =>
  talents.filter(({ system }) => system.path && !system.core);

export type SideChoices = Partial<Omit<Blueprint, "stats">> & { stats?: Partial<Record<Stat, number>> };

/** As much of a full character's choices as a side character has room for. A stat that is still 1 is open. */
export function keptForSide(blueprint: Blueprint, { others }: Pick<Catalogue, "others">): SideChoices {
  const { name, backgrounds, traits, desires, features, talents, choices, stats, bonds } = blueprint;
  return {
    ...{ name, backgrounds, traits, desires, features, choices },
    talents: talents.slice(0, 1),
    stats: Object.fromEntries(Object.entries(stats).filter(([, score]) => score > 1)),
    bonds: bonds.filter((bond) => others.some(({ actor }) => actor === bond.actor)),
  };
}

/** The stats that were chosen stay, even past the usual total. The others share whatever points are left. */
function statsAround(chosen: Partial<Record<Stat, number>>, chance: Chance): Blueprint["stats"] {
  const stats = { brawn: 1, agility: 1, wits: 1, presence: 1, ...chosen };
  const places = STATS.flatMap((stat) => (stat in chosen ? [] : Array<Stat>(BEST_STAT - 1).fill(stat)));
  const spare = STATS.reduce((left, stat) => left - stats[stat], STAT_TOTAL);
  for (const [, stat] of chance.some([...places.entries()], spare)) stats[stat]++;
  return stats;
}

/**
 * Completes a side character at random, keeping every choice that has been made. They have one talent and no path, one
 * trait and one desire besides the two that they lack, backgrounds with no wises, and no arcs.
 */
export function sideBlueprint({ stats = {}, ...choices }: SideChoices, catalogue: Catalogue, seed: number): Blueprint {
  const talents = choices.talents?.length
    ? choices.talents
    : new Chance(seed).some(sideTalents(catalogue), 1).map(({ system }) => system.key);
  const whole = surprise({ ...choices, talents, level: 1, path: "" }, { ...catalogue, paths: [] }, seed);
  return {
    ...whole,
    ...(Object.keys(stats).length > 0 && { stats: statsAround(stats, new Chance(seed)) }),
    path: "",
    talents,
    backgrounds: whole.backgrounds.map((background) => ({ ...background, wises: [] })),
    traits: { ...whole.traits, second: "" },
    desires: { ...whole.desires, second: "" },
    weapon: { name: "", first: "", second: "" },
    arcs: [],
  };
}
