/** Finds what a path or a talent is in another edition. */
import { type ContentListing, contentOf } from "../../data/content.ts";
import { belongsTo, type Edition, EDITIONS, FIRST_EDITION } from "../../rules/editions.ts";

export interface Counterpart {
  /** How its own edition lists it. */
  origin: ContentListing | undefined;
  /** What takes its place. Without one, it stays as it is. */
  target: ContentListing | undefined;
  /** The edition has this very talent, on its legacy list. */
  isLegacy: boolean;
}

export interface Versioned {
  type: "path" | "talent";
  system: { key: string; editions: readonly string[] };
}

/** Gives nothing for an item that the edition has as it is, or that no edition lists. */
export type FindCounterpart = (item: Versioned) => Counterpart | undefined;

export async function counterpartsIn(to: Edition): Promise<FindCounterpart> {
  const others = Object.values(EDITIONS).filter(({ id }) => id !== to.id);
  const shelvesOf = async (type: Versioned["type"]) => ({
    here: await contentOf(type, to),
    elsewhere: (await Promise.all(others.map((other) => contentOf(type, other)))).flat(),
  });
  const shelves = { path: await shelvesOf("path"), talent: await shelvesOf("talent") };

  return ({ type, system: { key, editions } }) => {
    // A copy that names no edition was made before there were two, or is of something that both share.
    if (belongsTo(editions.length > 0 ? editions : [FIRST_EDITION], to)) return undefined;
    const { here, elsewhere } = shelves[type];
    const origin = elsewhere.find((entry) => entry.key === key);
    const namesake = here.find((entry) => entry.key === key);
    if (namesake && namesake.uuid === origin?.uuid)
      return namesake.isLegacy ? { origin, target: undefined, isLegacy: true } : undefined;
    const target = namesake ?? here.find((entry) => entry.replaces === key || entry.key === origin?.replaces);
    return (origin ?? target) && { origin, target, isLegacy: false };
  };
}
