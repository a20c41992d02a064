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
  repeats: flag(),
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

export function lockingLink(challenge: ChallengeItem): ChallengeItem | undefined {
  const { follows } = challenge.system;
  const previous: unknown = follows ? (challenge.parent?.items ?? game.items).get(follows) : undefined;
  return isChallenge(previous) && previous.system.pool.value > 0 ? previous : undefined;
}

/** A head count and a hazard have none. */
export const hasDice = ({ system: { pool } }: ChallengeItem): boolean => pool.value + pool.max > 0;

export const hasFailState = ({ system: { fail, suspense } }: ChallengeItem): boolean =>
  fail.pool.max > 0 || (fail.text !== "" && suspense.max > 0);

/** Its pool is empty, or the last of its heads is down. */
export function isOvercome(challenge: ChallengeItem): boolean {
  const { pool, heads } = challenge.system;
  return hasDice(challenge) ? pool.value === 0 : heads.max > 0 && heads.value === 0;
}
