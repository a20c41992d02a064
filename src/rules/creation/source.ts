import { type Pace, xpForLevel } from "../character/level.ts";
import { allowances } from "../talents/index.ts";
import { blankBlueprint, type Blueprint, type Catalogue, entryIn } from "./blueprint.ts";
import { statFields } from "./steps.ts";
import { bearerFor } from "./talents.ts";

export interface ItemSource {
  type: "background" | "path" | "talent";
  name: string;
  img?: string | null;
  system: { key: string; state?: { lent?: boolean } };
}

export interface CharacterSource {
  name: string;
  type: "character";
  system: object;
  items: ItemSource[];
}

const keyed = <Entry extends object>(prefix: string, entries: Entry[]) =>
  Object.fromEntries(entries.map((entry, place) => [`${prefix}${place + 1}`, { ...entry, sort: place + 1 }]));

function itemSources(blueprint: Blueprint, catalogue: Catalogue): ItemSource[] {
  const backgrounds = blueprint.backgrounds.map(({ key, name, wises }) => {
    const entry = entryIn(catalogue.backgrounds, key);
    return { ...entry, type: "background" as const, name, system: { ...entry?.system, key, wises } };
  });
  const path = entryIn(catalogue.paths, blueprint.path);
  const talents = bearerFor(blueprint, catalogue).talents.map(({ key, name, state }) => {
    const entry = entryIn(catalogue.talents, key);
    return { ...entry, type: "talent" as const, name, system: { ...entry?.system, key, state } };
  });
  return [...backgrounds, ...(path ? [{ ...path, type: "path" as const }] : []), ...talents];
}

/** A character's source data, with its items, as `Actor.create` takes it. A key that the catalogue lacks adds no item. */
export function characterSource(choices: Partial<Blueprint>, catalogue: Catalogue, pace: Pace = {}): CharacterSource {
  const blueprint = { ...blankBlueprint(), ...choices };
  const { name, level, traits, desires, features, weapon, arcs, bonds } = blueprint;
  return structuredClone({
    name,
    type: "character" as const,
    system: {
      xp: xpForLevel(level, pace),
      stats: statFields(blueprint),
      raisedStat: blueprint.raisedStat ?? "",
      story: { value: allowances(bearerFor(blueprint, catalogue)).story },
      traits,
      desires,
      features,
      weapon,
      arcs: keyed(
        "arc",
        arcs.map((text) => ({ text, isGroup: false, resolved: false })),
      ),
      bonds: keyed("bond", bonds),
    },
    items: itemSources(blueprint, catalogue),
  });
}
