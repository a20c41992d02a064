import { STATS } from "../../rules/character/stats.ts";
import { MAX_DICE } from "../../rules/dice/faces.ts";
import { type Pool, POOL_KINDS } from "../../rules/dice/pool.ts";
import { CHALLENGE_SUSPENSE, SECTIONS, type Tier, TIERS } from "../../rules/opposition.ts";
import {
  choice,
  type ChoiceField,
  count,
  flag,
  group,
  keyedList,
  list,
  pool,
  richText,
  text,
  type TextField,
} from "../fields.ts";
import { ModelWithLists } from "../model-with-lists.ts";

const USUAL_SIZE = 4;

export const rankFields = (): { tier: ChoiceField<Tier | "">; role: TextField; quantity: TextField } => ({
  tier: choice([...TIERS, ""], ""),
  role: text(),
  quantity: text(),
});

/** `ChallengeContent` says what each field means. */
const schema = () => ({
  key: text(),
  kind: choice(POOL_KINDS, "task"),
  pool: pool(USUAL_SIZE),
  heads: group({ value: count(), max: count() }),
  suspense: group({ value: count(CHALLENGE_SUSPENSE), max: count(CHALLENGE_SUSPENSE) }),
  traits: keyedList({ text: text() }),
  moves: keyedList({ text: text() }),
  fail: group({ text: text(), pool: pool() }),
  failed: flag(),
  usual: group({ stat: choice([...STATS, ""], ""), thorns: count(0, MAX_DICE) }),
  follows: text(),
  alsoFollows: list(text()),
  triggers: list(text()),
  guards: list(text()),
  sharesFail: text(),
  repeats: flag(),
  /** Where tick pools are in use, it is never thrown, and drops exactly 1d each time. */
  ticks: flag(),
  hasRepeated: flag(),
  ends: flag(),
  section: choice(SECTIONS, ""),
  rank: group(rankFields()),
  partOf: text(),
  inPlay: flag(),
  hidden: flag(),
  description: richText(),
});

/** A challenge, or any plain pool: that is a challenge with no suspense, traits or moves. */
export class ChallengeData extends ModelWithLists<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}

const COUNTS = ["pool", "heads", "suspense", "fail.pool"];

/** While a count is still full, changing what it starts at moves it too. */
export function keepFullCountsFull(item: unknown, changes: object): void {
  if (!isChallenge(item)) return;
  const { getProperty, hasProperty, setProperty } = foundry.utils;
  for (const path of COUNTS.map((key) => `system.${key}`)) {
    const { value, max } = getProperty(item, path) as Pool;
    if (value !== max || !hasProperty(changes, `${path}.max`) || hasProperty(changes, `${path}.value`)) continue;
    setProperty(changes, `${path}.value`, getProperty(changes, `${path}.max`));
  }
}

export type ChallengeItem = Item.OfType<"challenge">;

export const isChallenge = (document: unknown): document is ChallengeItem =>
  document instanceof Item && document.type === "challenge";

export const worldChallenges = (): ChallengeItem[] => (game.items.contents as unknown[]).filter(isChallenge);

export const partsOf = (actor: Actor.Implementation): ChallengeItem[] =>
  (actor.items.contents as unknown[]).filter(isChallenge).sort((a, b) => a.sort - b.sort);

/** The other challenges that this one can be linked to. */
export function challengesBeside(challenge: ChallengeItem): ChallengeItem[] {
  const all = challenge.parent ? (challenge.parent.items.contents as unknown[]).filter(isChallenge) : worldChallenges();
  return all.filter((other) => other.id !== challenge.id);
}

/** Those of these ids that still name a challenge beside this one. */
export const linksOf = (challenge: ChallengeItem, ids: readonly string[]): ChallengeItem[] =>
  ids.map((id): unknown => id && (challenge.parent?.items ?? game.items).get(id)).filter(isChallenge);

/** It is at 0d or out of heads, or it has been and has filled up again. */
export const hasRunOut = ({ system: { pool, heads, hasRepeated } }: ChallengeItem): boolean =>
  pool.value + heads.value === 0 || hasRepeated;

/** The links that must still be emptied before this one opens. */
export const locksOn = (challenge: ChallengeItem): ChallengeItem[] =>
  linksOf(challenge, [challenge.system.follows, ...challenge.system.alsoFollows]).filter((link) => !hasRunOut(link));

export const lockingLink = (challenge: ChallengeItem): ChallengeItem | undefined => locksOn(challenge)[0];

/** The part that stores this one's fail state, which is another where they share it. */
export const failHolder = (challenge: ChallengeItem): ChallengeItem =>
  linksOf(challenge, [challenge.system.sharesFail])[0] ?? challenge;

/** A head count and a hazard have none. */
export const hasDice = ({ system: { pool } }: ChallengeItem): boolean => pool.value + pool.max > 0;

export function hasFailState(challenge: ChallengeItem): boolean {
  const { fail, suspense } = failHolder(challenge).system;
  return fail.pool.max > 0 || (fail.text !== "" && suspense.max > 0);
}

export const hasFailed = (challenge: ChallengeItem): boolean => failHolder(challenge).system.failed;

/** Its pool is empty, or the last of its heads is down. */
export function isOvercome(challenge: ChallengeItem): boolean {
  const { pool, heads } = challenge.system;
  return hasDice(challenge) ? pool.value === 0 : heads.max > 0 && heads.value === 0;
}
