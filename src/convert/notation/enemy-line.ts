import { HEAD_COUNT, headCountOf } from "../head-count.ts";
import type { Rank } from "./descriptions.ts";
import type { Entry } from "./entries.ts";
import { readFlags } from "./part-options.ts";
import { isCombatRank, readRank } from "./rank.ts";

const COUNTED = new RegExp(`^(${HEAD_COUNT})(?: ?[x×])? (.+)$`, "i");

/** The parts of `3 guards (tough protectors)`. With dice in front, there is no count. */
export function readEnemyLine({ dice, text }: Entry): { name: string; rank: Rank; count?: number } {
  if (dice) return readRank(readFlags(dice.name).name);
  const [, count = "", rest] = COUNTED.exec(text) ?? [];
  return rest === undefined ? readRank(text) : { ...readRank(rest), count: headCountOf(count) };
}

/**
 * Whether the entry's own words make it an enemy. Ask for `numbered` where a resource or a trait could also end in
 * `(elite)` or `(a few)`: the line must then have a tier or role, and start with dice or a count.
 */
export function isEnemyLine(entry: Entry, { numbered }: { numbered: boolean }): boolean {
  if (entry.ruling) return entry.ruling === "enemy";
  if (entry.fault || !["none", "heading", "bullet", "star"].includes(entry.marker)) return false;
  const { rank, count } = readEnemyLine(entry);
  if (numbered) return isCombatRank(rank) && (entry.dice !== undefined || count !== undefined);
  return isCombatRank(rank) || rank.quantity !== undefined;
}
