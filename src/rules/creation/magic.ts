import { surroundingsOf, type TalentRules } from "../talents/index.ts";
import type { Catalogue } from "./blueprint.ts";
import { rulesOf } from "./talents.ts";

export const castsSpells = (rules: TalentRules): boolean => surroundingsOf([rules]).tags.includes("spell");

/** Leaves out the talents that cast spells, and each magical path with all of its talents. */
export function withoutMagic<Content extends Pick<Catalogue, "paths" | "talents">>(content: Content): Content {
  const casting = content.talents.flatMap(({ system }) => (castsSpells(rulesOf(system)) ? system.key : []));
  const magical = content.paths.flatMap(({ system }) =>
    system.magical === true || casting.includes(system.core) ? system.key : [],
  );
  return {
    ...content,
    paths: content.paths.filter(({ system }) => !magical.includes(system.key)),
    talents: content.talents.filter(({ system }) => !casting.includes(system.key) && !magical.includes(system.path)),
  };
}
