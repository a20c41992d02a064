import type { Tier } from "../../../rules/opposition.ts";

export interface Entry {
  uuid: string;
  name: string;
  img: string;
  isEncounter: boolean;
  tier: Tier | "";
  /** Its role's name in this world, or its own word if that names no role. */
  role: string;
  /** Every word for that role. */
  roleWords: string;
  family: string;
}

export interface Search {
  text: string;
  role: string;
  family: string;
}

const plain = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();

/** Each word typed must be somewhere in the name, the role or the family, in any order. */
export function matching(entries: readonly Entry[], { text, role, family }: Search): Entry[] {
  const words = plain(text).split(/[\s,]+/);
  return entries.filter((entry) => {
    const all = plain([entry.name, entry.roleWords, entry.family].join(" "));
    return (
      (!role || entry.role === role) &&
      (!family || entry.family === family) &&
      words.every((word) => all.includes(word))
    );
  });
}
