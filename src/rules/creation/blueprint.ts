/** A character as the choices that make them, and the content that those choices are made from. */
import type { Stat } from "../character/stats.ts";
import type { BackgroundContent, PathContent, TalentContent } from "../content.ts";

/** Two words that are true of a character, and one that is not. */
export interface Leanings {
  first: string;
  second: string;
  not: string;
}

export interface Background {
  /** One that the catalogue lacks is the player's own. */
  key: string;
  name: string;
  wises: string[];
}

export interface Bond {
  /** The other character's uuid. */
  actor: string;
  name: string;
  text: string;
}

export interface Blueprint {
  name: string;
  level: number;
  backgrounds: Background[];
  traits: Leanings;
  desires: Leanings;
  features: string;
  /** A path's key. It brings its core talent. */
  path: string;
  /** The key of a core talent that takes the place of the path's own. */
  core?: string | undefined;
  /** The keys of the other talents. */
  talents: string[];
  /** Entries, by a talent's key and then its choice's. */
  choices: Record<string, Record<string, string[]>>;
  /** How many of those entries were gained in play, on top of the ones that the level calls for. */
  extraEntries: Record<string, Record<string, number> | undefined>;
  /** The trackers whose points were taken in place of talents, by a talent's key and then the tracker's. */
  furtherPicks?: Record<string, Record<string, number>>;
  stats: Record<Stat, number>;
  /** The stat that took a point in place of a level's talent. */
  raisedStat?: Stat | "";
  weapon: { name: string; first: string; second: string };
  arcs: string[];
  bonds: Bond[];
}

/** An item's source data. Whatever else it holds is copied to the character too. */
export interface Entry<System> {
  name: string;
  img?: string | null;
  system: System;
}

export type WordList =
  "names" | "features" | "weapons" | "traits" | "desires" | "descriptors" | "arcs" | "intensities" | "natures";

export interface Catalogue {
  paths: Entry<PathContent>[];
  talents: Entry<TalentContent>[];
  backgrounds: Entry<BackgroundContent>[];
  words: Record<WordList, string[]>;
  /** The words of each table, by the key of its crucible. */
  crucibles: Record<string, string[][]>;
  lacksWeaponStyles?: boolean;
  /** Those whom the character has bonds with. */
  others: Omit<Bond, "text">[];
}

export const BACKGROUNDS = 2;
export const WISES = 3;
export const FEATURES = 3;
export const MOST_ARCS = 2;

export const blankBlueprint = (): Blueprint => ({
  name: "",
  level: 1,
  backgrounds: [],
  traits: { first: "", second: "", not: "" },
  desires: { first: "", second: "", not: "" },
  features: "",
  path: "",
  talents: [],
  choices: {},
  extraEntries: {},
  stats: { brawn: 1, agility: 1, wits: 1, presence: 1 },
  weapon: { name: "", first: "", second: "" },
  arcs: [],
  bonds: [],
});

export const entryIn = <System extends { key: string }>(
  entries: Entry<System>[],
  key: string,
): Entry<System> | undefined => entries.find(({ system }) => system.key === key);

export const backgroundFrom = ({ name, system: { key, wises } }: Entry<BackgroundContent>): Background => ({
  key,
  name,
  wises: [...wises],
});

/** Features are stored as one line, with commas between them, or semicolons if one of them holds a comma. */
export const featuresOf = ({ features }: Blueprint): string[] =>
  features.split(features.includes(";") ? ";" : ",").flatMap((part) => part.trim() || []);

export function setFeatures(blueprint: Blueprint, features: string[]): void {
  const hasComma = features.some((feature) => /[,;]/.test(feature));
  blueprint.features = features.join(hasComma ? "; " : ", ") + (hasComma && features.length === 1 ? ";" : "");
}

/** A bond is stored as one phrase, which starts with its intensity if it has one of the usual ones. */
export function bondWith(
  { bonds }: Blueprint,
  other: string,
  { words }: Catalogue,
): { intensity: string; nature: string } {
  const text = bonds.find(({ actor }) => actor === other)?.text ?? "";
  const intensity = words.intensities.find((word) => `${text} `.startsWith(`${word} `)) ?? "";
  return { intensity, nature: text.slice(intensity.length).trim() };
}

export function setEntries(blueprint: Blueprint, talent: string, choice: string, entries: string[]): void {
  blueprint.choices[talent] = { ...blueprint.choices[talent], [choice]: entries };
}

export function setBond(blueprint: Blueprint, other: Omit<Bond, "text">, text: string): void {
  blueprint.bonds = [...blueprint.bonds.filter(({ actor }) => actor !== other.actor), { ...other, text }];
}
