import type { Cursor } from "./cursor.ts";
import type { Enemy } from "./descriptions.ts";
import { readEnemyLine } from "./enemy-line.ts";
import type { Entry } from "./entries.ts";
import { LIMITS } from "./problems.ts";
import { hasFlags, isChallengeHead, readDetails } from "./read-challenge.ts";

/** Reads an enemy line that has just been taken, and any details below it. */
export function readEnemy(cursor: Cursor, entry: Entry): Enemy | undefined {
  const { name, rank, count } = readEnemyLine(entry);
  if (name === "" || (count ?? 0) > LIMITS.count) {
    cursor.report(entry, name === "" ? { code: "missingName" } : { code: "tooManyEnemies", limit: LIMITS.count });
    return undefined;
  }
  const enemy = { kind: "enemy", name, ...rank } as const;
  if (!entry.dice) return { ...enemy, form: "count", ...(count !== undefined && { count }) };
  const dice = entry.dice.pools.map((pool) => pool.dice);
  // The book makes elites and bosses challenges, but often prints them without the bar.
  const isChallenge =
    rank.tier === "elite" || rank.tier === "boss" || isChallengeHead(entry, cursor.peek()) || hasFlags(entry);
  if (!isChallenge) return { ...enemy, form: "pool", dice };
  return { ...enemy, form: "challenge", dice, mode: entry.dice.mode, ...readDetails(cursor, entry.dice) };
}
