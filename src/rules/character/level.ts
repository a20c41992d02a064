import { assertCount } from "../dice/faces.ts";

export const MAX_LEVEL = 7;

export interface Pace {
  /** At the slow pace each box takes two XP to fill. */
  slow?: boolean;
  /** The highest level. XP past it is kept, and brings nothing. */
  cap?: number;
  /** Characters start at level 0, and their first XP brings level 1. */
  fromZero?: boolean;
}

/** The total XP that reaches a level: each level costs its own number of boxes. */
export function xpForLevel(level: number, { slow = false, fromZero = false }: Pace = {}): number {
  const boxes = (level * (level + 1)) / 2 - 1;
  return level < 1 ? 0 : (slow ? boxes * 2 : boxes) + Number(fromZero);
}

export function levelFor(xp: number, pace: Pace = {}): number {
  assertCount("xp", xp, 0, Infinity);
  let level = 0;
  while (level < (pace.cap ?? MAX_LEVEL) && xp >= xpForLevel(level + 1, pace)) level++;
  return level;
}

/** Every level that a character can have, lowest first. */
export const levelsAt = ({ cap = MAX_LEVEL, fromZero }: Pace): number[] =>
  [...Array(cap + 1).keys()].slice(fromZero ? 0 : 1);

export interface XpBox {
  isFilled: boolean;
  isHalf: boolean;
  /** The XP at which it is still empty, and at which it is full. */
  empty: number;
  full: number;
}

/** The boxes that lead from a level to the next. At the highest there are none. */
export function xpBoxesAfter(level: number, xp: number, pace: Pace): XpBox[] {
  const perBox = pace.slow && level > 0 ? 2 : 1;
  return Array.from({ length: level < (pace.cap ?? MAX_LEVEL) ? level + 1 : 0 }, (_, box) => {
    const empty = xpForLevel(level, pace) + box * perBox;
    const full = empty + perBox;
    return { isFilled: xp >= full, isHalf: xp > empty && xp < full, empty, full };
  });
}
