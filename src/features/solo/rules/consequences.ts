/** Two tables of consequences, of our own making. A d8 picks a row, and the player picks one of its two. */
import type { Consequence } from "../../../rules/character/damage.ts";
import type { Stakes } from "../../../rules/character/stakes.ts";
import { harmOf, type Stat } from "../../../rules/character/stats.ts";

export const TABLE_DIE = 8;

const LIGHT = [
  ["noticed", "delay"],
  ["gearLost", "winded"],
  ["mark", "doubted"],
  ["wrongFooted", "gathering"],
  ["mark", "debt"],
  ["vex", "worse"],
  ["lingering", "otherMark"],
  ["harm", "cutOff"],
] as const;

const HEAVY = [
  ["cutOff", "twoMarks"],
  ["closing", "lingering"],
  ["harm", "treasured"],
  ["panic", "betrayed"],
  ["otherHarm", "worse"],
  ["bleeding", "taken"],
  ["severe", "scarred"],
  ["bothHarms", "ruin"],
] as const;

export type ResultKey = (typeof LIGHT | typeof HEAVY)[number][number];

export const rowFor = (stakes: Stakes, face: number): readonly ResultKey[] =>
  (stakes === "high" || stakes === "dire" ? HEAVY : LIGHT)[face - 1] ?? [];

/** What a result changes. One with none of these changes only the story. */
export interface Effects {
  damage?: Consequence[];
  /** The dice of a new pressure pool. */
  pressure?: number;
  raisesStakes?: boolean;
}

const OPPOSITE: Record<Stat, Stat> = { brawn: "wits", agility: "presence", wits: "brawn", presence: "agility" };

/** `stat` is the one that was rolled, and `name` is what a condition is called. */
export function effectsOf(key: ResultKey, stat: Stat, name: string): Effects {
  const mark = (on: Stat): Consequence => ({ type: "mark", stat: on });
  const harm = (on: Stat, severe = false): Consequence => ({ type: "harm", harm: harmOf(on), severe });
  const condition = { type: "condition", name, dice: 0, fate: "" } as const;
  const other = OPPOSITE[stat];
  const all: Partial<Record<ResultKey, Effects>> = {
    mark: { damage: [mark(stat)] },
    otherMark: { damage: [mark(other)] },
    twoMarks: { damage: [mark(stat), mark(other)] },
    vex: { damage: [{ type: "vex" }] },
    panic: { damage: [{ type: "vex" }, mark("presence")] },
    harm: { damage: [harm(stat)] },
    otherHarm: { damage: [harm(other)] },
    severe: { damage: [harm(stat, true)] },
    bothHarms: { damage: [harm(stat), harm(other)] },
    winded: { damage: [{ ...condition, duration: "short" }] },
    lingering: { damage: [{ ...condition, duration: "long" }] },
    scarred: { damage: [{ ...condition, duration: "permanent" }] },
    bleeding: { damage: [{ ...condition, duration: "urgent", dice: 4 }] },
    gathering: { pressure: 6 },
    closing: { pressure: 4 },
    worse: { raisesStakes: true },
  };
  return all[key] ?? {};
}
