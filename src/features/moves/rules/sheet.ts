/** What the ruleset stores on a hero, a unit or a Grimwild character. */
import type { LIFETIMES, Modified, MoveGroup, Range } from "./words.ts";

type Keyed<Entry> = Record<string, Entry & { sort: number }>;

export interface Modifier {
  label: string;
  amount: number;
  lasts: (typeof LIFETIMES)[number];
  on: Modified;
  /** The keys of the only moves that it fits, the only group, and the id of the only opponent. Empty for any. */
  moves: string[];
  group: MoveGroup | "";
  with: string;
  withName: string;
}

export interface Hold {
  move: string;
  moveName: string;
  target: string;
  targetName: string;
  value: number;
  /** The id of the latest card that added to it, where it is spent. */
  card: string;
}

/** What moves leave behind. */
export interface Tallies {
  modifiers: Keyed<Modifier>;
  hold: Keyed<Hold>;
  /** One entry for each target on whom a once-only move has been made. */
  met: string[];
}

export interface Weapon {
  name: string;
  harm: number;
  range: Range;
  pastArmor: boolean;
}

/** Each kind of sheet has only some of these. Stars count up as they are filled. */
export interface Sheet {
  moves: Tallies;
  health?: { value: number };
  willpower?: { value: number };
  xp?: number;
  flaw?: { text: string; isSuppressed: boolean; earnsNoXp: boolean };
  armor?: number;
  /** A unit's harm in melee, with no weapon listed. */
  harm?: unknown;
  weapons?: Keyed<Weapon>;
  relationships?: Keyed<{ name: string; actor: string; tags: string[] }>;
  bonds?: Keyed<{ name: string; actor: string; text: string }>;
}

export type MoveEvent =
  | { type: "healthFilled" | "healthCleared" | "willpowerFilled" | "willpowerCleared"; count: number; to: number }
  | { type: "experienceMarked"; count: number }
  | { type: "takenOut" | "flawSuppressed" | "flawBarred" | "experienceBarred" | "temporaryCleared" }
  | { type: `${Modifier["lasts"]}.${Modified}` | "forwardUsed"; amount: string; label: string }
  | { type: "holdChanged"; move: string; to: number }
  | { type: "tagChanged"; target: string; tag: string };

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** Whether a relationship or a bond is with someone. One that names no actor goes by the name. */
export const isWith = (entry: { name: string; actor: string }, other: { id: string; name: string }): boolean =>
  entry.actor ? entry.actor === other.id : entry.name !== "" && entry.name.toLowerCase() === other.name.toLowerCase();

declare module "../../../rules/events.ts" {
  interface FeatureEvents {
    moves: MoveEvent;
  }
}
