/** What the GM's documents store: the `system` of a challenge and a role, and of the three actors that hold challenges. */
import type { Stat } from "./character/stats.ts";
import type { Content } from "./content.ts";
import type { Pool, PoolKind } from "./dice/pool.ts";
import type { KeyedList } from "./keyed-list.ts";

export const TIERS = ["mook", "tough", "elite", "boss"] as const;
export type Tier = (typeof TIERS)[number];

/** The suspense that a challenge arrives with. */
export const CHALLENGE_SUSPENSE = 2;

/** Where a challenge is listed in a battleground. Anywhere else it is blank. */
export const SECTIONS = ["", "threat", "enemy"] as const;
export type Section = (typeof SECTIONS)[number];

export type Phrases = KeyedList<{ text: string; sort: number }>;

export interface StoredRank {
  tier: Tier | "";
  /** Free text. If it is a role's key, name or alias, that role's reactions are offered. */
  role: string;
  /** `a few`, `a lot` and the like. */
  quantity: string;
}

/** A plain pool has no suspense. A head count has `heads` and no dice. A hazard has only suspense. */
export interface ChallengeContent extends Content {
  kind: PoolKind;
  pool: Pool;
  heads: Pool;
  suspense: Pool;
  traits: Phrases;
  moves: Phrases;
  /** On a plain pool, the text is what happens at 0d. */
  fail: { text: string; pool: Pool };
  failed: boolean;
  /** What a call for a roll against it starts from. */
  usual: { stat: Stat | ""; thorns: number };
  /** The id of the link, beside this one, that must be emptied first. */
  follows: string;
  /** The ids of any further links that must be emptied first. */
  alsoFollows: string[];
  /** The ids of the pools whose roll is prompted when it reaches 0d. */
  triggers: string[];
  /** The ids of the parts that it protects while it stands. */
  guards: string[];
  /** The id of the part whose fail state and fail pool are also its own. */
  sharesFail: string;
  /** It fills up again whenever it reaches 0d. */
  repeats: boolean;
  /** It repeats and has been at 0d, which is all that its links wait for. */
  hasRepeated: boolean;
  /** The scenario is over when it reaches 0d. */
  ends: boolean;
  section: Section;
  /** Of an enemy in a battleground. A monster's rank is on the monster. */
  rank: StoredRank;
  /** Of an enemy in a battleground that has several pools: the id of its first. */
  partOf: string;
  inPlay: boolean;
  hidden: boolean;
}

export const MOST_TABLE_ROLLS = 6;

/**
 * Its pools or its head count, with its traits and moves, are its `challenge` items. One that has no tier yet has a
 * part with neither, until the GM picks a tier.
 */
export interface MonsterContent extends Content, StoredRank {
  /** What it is grouped under, such as `Undead`. */
  family: string;
  wants: string;
  avoids: string;
  /** `colors` is its palette: names with commas between them, each of which may give its shade, as in `Rust (#b7410e)`. */
  senses: { colors: string; sights: string; sounds: string; smells: string };
  /** `results` has a row to a line, with `|` between its columns if it has several. One press rolls it `times` times. */
  tables: KeyedList<{ name: string; results: string; times?: number; sort: number }>;
}

/** Its links, threats and enemies are its `challenge` items. */
export interface EncounterContent extends Content {
  features: Phrases;
}

/** Its goals are its `challenge` items, which are campaign pools. */
export interface FactionContent extends Content {
  /** `tags` has commas between them. */
  resources: KeyedList<{ name: string; tags: string; sort: number }>;
  /** The conflict that it shares with other factions, in plain text. */
  group: { name: string; description: string };
  /** The faction turn passes it by. */
  dormant: boolean;
}

export interface RoleContent extends Content {
  traits: Phrases;
  moves: Phrases;
  /** The key of its table of reactions. */
  reactions: string;
  /** Other words for it, with commas between them. */
  aliases: string;
}
