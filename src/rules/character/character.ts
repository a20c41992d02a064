import type { Pool } from "../dice/pool.ts";
import type { Harm, Stat } from "./stats.ts";

export const CONDITION_DURATIONS = ["urgent", "short", "long", "permanent"] as const;
export type ConditionDuration = (typeof CONDITION_DURATIONS)[number];

export interface Condition {
  name: string;
  duration: ConditionDuration;
  pool: Pool;
  /** What an urgent condition leads to when its pool runs out. */
  fate: string;
  sort: number;
}

export interface Setup {
  label: string;
  lastsScene: boolean;
  sort: number;
}

/**
 * The part of a character that the rules read and change. Functions that take one and return events change it in
 * place, so hand them a copy.
 */
export interface Character {
  stats: Record<Stat, { value: number; marked: boolean }>;
  harm: Record<Harm, boolean>;
  /** Whether a dropped character has rolled for their fate, or chosen an ending. */
  fateSettled: boolean;
  /** A side character takes harm in place of any mark, and has no spark, story or XP. */
  isSide?: boolean;
  /** The stat that took a point in place of a level's talent. */
  raisedStat?: Stat | "";
  spark: { value: number };
  story: { value: number };
  conditions: Record<string, Condition>;
  setups: Record<string, Setup>;
}
