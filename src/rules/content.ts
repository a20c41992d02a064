/** What the compendiums store: the `system` of each type of Item, and the flags of a table. */
import type { Stat } from "./character/stats.ts";
import type { ArcanaTier, TalentRules } from "./talents/schema.ts";

export interface Content {
  /** Survives renaming and translation. Unique within a type: a talent and a background may share one. */
  key: string;
  /** HTML, which may hold `@UUID` links. */
  description: string;
  /** The editions that list it. With none named, all do. */
  editions?: string[];
}

export interface TalentContent extends Content {
  /** A path's key, or "" for a background talent. */
  path: string;
  core: boolean;
  /** The keys of the paths that may not take it. */
  barred?: string[];
  /** The key that it had in an earlier edition. */
  replaces?: string;
  /** An edition that has a legacy list offers it only with the GM's leave. */
  legacy?: boolean;
  rules: TalentRules;
}

/** A house rule, which gives every character its trackers and offers while the GM has it in force. */
export interface RuleContent extends Content {
  rules: TalentRules;
  /** By a talent's key, the rules that replace both this one's and that talent's, for a character who has it. */
  withTalent: Record<string, TalentRules>;
}

export interface PathContent extends Content {
  /** The core talent's key. */
  core: string;
  /** The keys of the other talents. */
  talents: string[];
  /** Plain text. */
  growth: string;
  /** It is a magic user's even if its core talent casts no spell. */
  magical?: boolean;
  /** Its colour, in degrees of the colour wheel. */
  hue?: number;
  /** The keys of optional tables and crucibles for building a character. */
  tables: string[];
}

export interface BackgroundContent extends Content {
  wises: string[];
  /** The keys of suggested talents. */
  talents: string[];
}

export const TREASURE_TIERS = ["minor", "major", "mythic"] as const;
export type TreasureTier = (typeof TREASURE_TIERS)[number];

export interface TreasureContent extends Content {
  tier: TreasureTier;
}

export const ARCANA_KINDS = ["reusable", "expendable", "passive"] as const;
export type ArcanaKind = (typeof ARCANA_KINDS)[number];

/**
 * How an arcana works: by a power pool; by one spell, potent spell, setup or secondary effect a session; always, as
 * vantage; or by nothing but its own `rules`.
 */
export const ARCANA_WORKINGS = ["pool", "once", "potent", "setup", "secondary", "vantage", "own"] as const;
export type ArcanaWorking = (typeof ARCANA_WORKINGS)[number];

export const ACTIVATION_COSTS = ["spark", "push", "other"] as const;
export type ActivationCost = (typeof ACTIVATION_COSTS)[number];

/** What sets an artifact apart. The texts are plain, and "" means that the artifact lacks the option. */
export interface ArtifactOptions {
  activation: ActivationCost | "";
  /** What a use costs, when that is neither spark nor a push. */
  activationText: string;
  /** The act, event or resource that restores its uses. When set, a new session does not. */
  specialReset: string;
  /** Every use carries risk, and so is rolled. */
  dangerous: boolean;
  /** The dice in the timer pool that must run out before its ritual effect, or 0 if it has none. */
  ritualTimer: number;
  /** What makes the ritual effect available again. Without it, the effect works once. */
  ritualRecharge: string;
  /** When it gives outside help. */
  outsideHelp: string;
  /** Its mind and wishes. */
  sentience: string;
  /** Its secret drawback, for the GM's eyes. */
  curse: string;
}

export interface ArcanaContent extends Content, ArtifactOptions {
  /** Only expendable arcana can be trivial. */
  tier: ArcanaTier;
  kind: ArcanaKind;
  /** Where it is "", the tier decides, as the world's edition says. */
  works: ArcanaWorking | "";
  /** The size of its power pool, or 0 for its tier's usual one. */
  dice: number;
  /** A cost, or the only circumstances in which it works. Plain text. */
  limitation: string;
  artifact: boolean;
  /** A wizard can learn a theorem from it. */
  scroll: boolean;
  touchstones: string[];
  /** The stat that it usually rolls, or "" for a story roll. */
  stat: Stat | "";
  /** Plain text, fixed at the first use and "" until then. */
  effect: string;
  rules: TalentRules;
}

/** A RollTable's flags, in the system's scope. They are enough to list and group tables from a pack's index. */
export interface TableFlags {
  key: string;
  editions?: string[];
  /** Set on each table of a crucible. `order` counts from 0, and `label` is the table's name within the crucible. */
  crucible?: { key: string; name: string; order: number; label: string };
  /** The table is a six by six grid: see `d66Result`. */
  d66?: true;
  /** Its seven results are the hexes of a flower. */
  flower?: true;
  /** The headings of a grid's columns. */
  columns?: string[];
}

export const GRID_SIZE = 6;

/** The number, from 1 to 36, of the result at a column and a row of a d66 table. */
export const d66Result = (column: number, row: number): number => (column - 1) * GRID_SIZE + row;
