import { CHALLENGE_SUSPENSE, type ChallengeContent, type Tier } from "../../rules/opposition.ts";
import { HEAD_COUNT, headCountOf } from "../head-count.ts";
import { challengeSource, full, type MonsterSource, monsterSource, type NewId } from "./sources.ts";

export interface QuickMonster {
  name: string;
  /** With none, the GM picks one as it comes into play. */
  tier: Tier | "";
  role: string;
  /** A pool or a head count. With neither, its tier decides. */
  dice?: number | undefined;
  count?: number | undefined;
}

/** The dice of the tiers that are challenges. The others go down to one success each. */
const USUAL_DICE: Partial<Record<Tier | "", number>> = { elite: 6, boss: 8 };

const SIZED_NAME = new RegExp(String.raw`^(${HEAD_COUNT})(d?)[\s|]+(\S.*)$`, "i");
const LARGEST_SIZE = 9999;

type Reading = Pick<QuickMonster, "name" | "dice" | "count">;

/**
 * The ways to read a name that may start with a head count or a pool, as in `3 guards` or `4d rats`. There are two for
 * `2 Headed Troll`, and none for dice alone or for linked pools.
 */
export function readMonsterName(typed: string): Reading[] {
  const whole = { name: typed.trim() };
  if (/^\d+d(\s*[-+–—]\s*\d+d|[\s|]*$)/i.test(whole.name)) return [];
  const [, digits = "", isPool, name] = SIZED_NAME.exec(whole.name) ?? [];
  const size = headCountOf(digits);
  if (!name || size > LARGEST_SIZE) return [whole];
  if (isPool) return [{ name, dice: size }];
  const mayBeOneName = size > 1 && !whole.name.includes("|") && /\s/.test(name) && !/s\b/i.test(name);
  return [{ name, count: size }, ...(mayBeOneName ? [whole] : [])];
}

/** How a monster is worn down, and the suspense that it brings. */
export function sizeOf({
  tier,
  dice: given,
  count,
}: Pick<QuickMonster, "tier" | "dice" | "count">): Partial<ChallengeContent> {
  const dice = given ?? (count === undefined ? USUAL_DICE[tier] : undefined);
  return {
    ...(dice === undefined ? { heads: full(count ?? (tier ? 1 : 0)) } : { pool: full(dice) }),
    suspense: full(dice !== undefined && tier in USUAL_DICE ? CHALLENGE_SUSPENSE : 0),
  };
}

/** A monster of one part, which has the given details. */
export function monsterOf(order: QuickMonster, details: Partial<ChallengeContent>, newId: NewId): MonsterSource {
  const { name, tier, role } = order;
  const part = challengeSource(newId(), name, { ...sizeOf(order), ...details });
  return monsterSource(newId(), name, { tier, role }, [part]);
}
