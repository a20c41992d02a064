/** What the book's notation can say, as plain data. Names and phrases keep the letter case that they were written in. */
import type { PoolKind } from "../../rules/dice/pool.ts";
import { CHALLENGE_SUSPENSE, type Tier, TIERS } from "../../rules/opposition.ts";

export { type Tier, TIERS };

/** The suspense of a challenge that is written without pips. */
export const DEFAULT_SUSPENSE = CHALLENGE_SUSPENSE;

/** Whether the parts of a linked challenge are all in play at once, or come one after another. */
export type LinkMode = "parallel" | "sequence";

export interface NamedPool {
  dice: number;
  name: string;
}

interface Described {
  name: string;
  /** The prose written with it, as plain text with a blank line between paragraphs. */
  description?: string;
}

/** `4d bleeding out → death` */
export interface Pool extends NamedPool, Described {
  kind: "pool";
  fate?: string;
}

/** Pools that unlock in turn. `8d Shield + 4d Wizard` names each pool, and `4d+4d Siege` names only the whole. */
export interface LinkedPools extends Described {
  kind: "linkedPools";
  pools: NamedPool[];
}

export interface FailState {
  text: string;
  dice?: number;
}

/** How a part behaves. A link names other parts of the same block. */
export interface PartOptions {
  /** Without it, it is a task. */
  poolKind?: PoolKind;
  repeats?: true;
  ends?: true;
  hidden?: true;
  section?: "threat" | "enemy";
  heads?: number;
  unlocks?: string[];
  triggers?: string[];
  guards?: string[];
  /** Only the first counts. */
  sharesFail?: string[];
  waitsForPrevious?: true;
}

export interface ChallengeDetails extends PartOptions {
  suspense: number;
  traits: string[];
  moves: string[];
  failState?: FailState;
}

export interface ChallengePart extends NamedPool, Described, ChallengeDetails, Rank {}

/** `8d | Name ●●`, with its traits, moves and fail state. */
export interface Challenge extends ChallengePart {
  kind: "challenge";
}

/** A title over several challenges, or waves such as `4d-6d-8d | Horde`, where every part has the one name. */
export interface LinkedChallenge extends Described {
  kind: "linkedChallenge";
  mode: LinkMode;
  parts: ChallengePart[];
}

/** What the brackets after an enemy's name hold. */
export interface Rank {
  tier?: Tier;
  /** Free text. One of the book's roles is given in lower case and in the singular. */
  role?: string;
  /** `a few`, `a lot` and the like. */
  quantity?: string;
}

/** How an enemy is worn down. More than one size in `dice` means linked pools. */
export type Strength =
  | { form: "count"; count?: number }
  | { form: "pool"; dice: number[] }
  | ({ form: "challenge"; dice: number[]; mode: LinkMode } & ChallengeDetails);

/** A row has a cell for each column, and each column is rolled by itself. */
export interface MonsterTable {
  name: string;
  rows: string[][];
  /** How often it is rolled at once, if that is more than once. */
  times?: number;
}

/** What a monster's block adds to its name and role. The book's blocks have no tier and the strength `{ form: "count" }`. */
export interface MonsterBlock {
  family?: string;
  /** The names of its colors. */
  palette?: string[];
  /** Of a monster that is not a challenge, which has its own. */
  traits?: string[];
  moves?: string[];
  wants?: string;
  avoids?: string;
  sights?: string;
  sounds?: string;
  smells?: string;
  tables?: MonsterTable[];
  /** Its parts, where they have names or links of their own. */
  parts?: ChallengePart[];
}

/** `3 guards (tough protectors)`, `4d rats (mook swarmers)` or `6d | ogre (elite marauder)` */
export type Enemy = { kind: "enemy"; block?: MonsterBlock } & Described & Rank & Strength;

/** What can stand below a threat. A list is there only if it holds something. */
export type ThreatDetails = Partial<
  Pick<ChallengeDetails, "traits" | "moves" | "failState" | "unlocks" | "triggers" | "guards" | "sharesFail">
>;

/** A repeating timer, or a hazard with suspense of its own. */
export type Threat = (NamedPool | { name: string; suspense: number }) & ThreatDetails;

export function threatDetailsOf(details: ChallengeDetails): ThreatDetails {
  const { traits, moves, failState, unlocks, triggers, guards, sharesFail } = details;
  const lists = Object.entries({ traits, moves, unlocks, triggers, guards, sharesFail });
  return { ...Object.fromEntries(lists.filter(([, list]) => list?.length)), ...(failState && { failState }) };
}

export interface Battleground extends Described {
  kind: "battleground";
  features: string[];
  threats: Threat[];
  enemies: Enemy[];
}

export interface Resource {
  name: string;
  tags: string[];
}

/** With no resources, it is a set of campaign pools. */
export interface Faction extends Described {
  kind: "faction";
  resources: Resource[];
  goals: NamedPool[];
}

/** A title over several factions. */
export interface FactionGroup extends Described {
  kind: "factionGroup";
  factions: Faction[];
}

export interface KitPiece {
  name: string;
  text: string;
  points: string[];
}

export interface KitSetup {
  name: string;
  rule: string;
  picks: number;
  otherPicks: number;
  options: { text: string; pick?: "main" | "other" }[];
}

/** A story kit. Its introduction and its notes are Markdown. */
export interface Kit {
  kind: "kit";
  name: string;
  description?: never;
  intro: string;
  hooks: string[];
  parts: ChallengePart[];
  pieces: KitPiece[];
  setups: KitSetup[];
  notes: string;
  twists: string[];
}

export type Description =
  Pool | LinkedPools | Challenge | LinkedChallenge | Enemy | Battleground | Faction | FactionGroup | Kit;
