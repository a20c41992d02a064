import type { Blueprint, Catalogue } from "../../../rules/creation/blueprint.ts";
import { Chance } from "../../../rules/creation/chance.ts";
import { surprise } from "../../../rules/creation/surprise.ts";

/** The talents that a side character may have: any of a path's but its core. */
export const sideTalents = ({ talents }: Pick<Catalogue, "talents">): Catalogue["talents"] =>
  talents.filter(({ system }) => system.path && !system.core);

/**
 * Completes a side character at random, keeping every choice that has been made. They have one talent and no path, one
 * trait and one desire besides the two that they lack, backgrounds with no wises, and no arcs.
 */
export function sideBlueprint(choices: Partial<Blueprint>, catalogue: Catalogue, seed: number): Blueprint {
  const talents = choices.talents?.length
    ? choices.talents
    : new Chance(seed).some(sideTalents(catalogue), 1).map(({ system }) => system.key);
  const whole = surprise({ ...choices, talents, level: 1, path: "" }, { ...catalogue, paths: [] }, seed);
  return {
    ...whole,
    path: "",
    talents,
    backgrounds: whole.backgrounds.map((background) => ({ ...background, wises: [] })),
    traits: { ...whole.traits, second: "" },
    desires: { ...whole.desires, second: "" },
    weapon: { name: "", first: "", second: "" },
    arcs: [],
  };
}
