import { assertCount } from "../dice/faces.ts";

export const MAX_LEVEL = 7;

export interface Pace {
  /** At the slow pace each box takes two XP to fill. */
  slow?: boolean;
}

/** The total XP that reaches a level: each level costs its own number of boxes. */
export function xpForLevel(level: number, { slow = false }: Pace = {}): number {
  const boxes = (level * (level + 1)) / 2 - 1;
  return slow ? boxes * 2 : boxes;
}

export function levelFor(xp: number, pace: Pace = {}): number {
  assertCount("xp", xp, 0, Infinity);
  let level = 1;
  while (level < MAX_LEVEL && xp >= xpForLevel(level + 1, pace)) level++;
  return level;
}
