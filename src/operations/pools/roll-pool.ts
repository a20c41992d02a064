import { characterAt, isCharacter } from "../../data/actors/character.ts";
import { type Card, isCard } from "../../data/messages/cards.ts";
import { inSlot } from "../../data/messages/links.ts";
import { resolutionOf } from "../../data/messages/results.ts";
import type { PoolRef, StoredPool } from "../../data/pools.ts";
import { diceAreAnimated, throwDice } from "../../platform/dice.ts";
import { type PrivacyMode, privacyOf } from "../../platform/generation.ts";
import { KeyedQueue } from "../../platform/queue.ts";
import { Refusal } from "../../platform/refusal.ts";
import { isOn } from "../../platform/settings.ts";
import { resolvePool } from "../../rules/dice/pool.ts";
import { checkCount } from "../checks.ts";
import { perform } from "../requests/job.ts";
import { type Link, privacyFor } from "../requests/post.ts";
import { assertWriter } from "../requests/send.ts";
import { settleWhenShown } from "../rolls/dues.ts";
import { mayThrow, retryWhilePoolChanges, throwablePool, throwStep } from "./pool-requests.ts";

export interface PoolThrowOptions {
  /** Dice to drop before throwing the rest. */
  dropFirst?: number;
  link?: Link | undefined;
}

const throwing = new KeyedQueue();

/** Throws a pool once and drops the dice that show 1 to 3. Gives nothing if a `prePoolRoll` hook stopped it. */
export async function rollPool(ref: PoolRef, options: PoolThrowOptions = {}): Promise<Card<"pool"> | undefined> {
  checkCount("dropFirst", options.dropFirst ?? 0);
  return throwing.run(ref, async () => {
    const card = await retryWhilePoolChanges(() => throwAndPost(ref, options));
    if (!card) return undefined;
    await settleWhenShown(card);
    Hooks.callAll("grimwild-community.poolRoll", card, resolvePool(card.system.faces).remaining);
    return card;
  });
}

async function throwAndPost(
  ref: PoolRef,
  { dropFirst = 0, link }: PoolThrowOptions,
): Promise<Card<"pool"> | undefined> {
  if (link?.slot && inSlot(link.card, link.slot)) throw new Refusal("AlreadyDone");
  const pool = throwablePool(ref);
  if (!mayThrow(game.user, pool, link?.card)) throw new Refusal("NotAllowed", { name: pool.name });
  assertWriter(pool.document.uuid);
  if (!Hooks.call("grimwild-community.prePoolRoll", pool)) return undefined;

  const thrown = pool.dice > dropFirst ? await throwDice(pool.dice - dropFirst) : undefined;
  const faces = thrown?.dice ?? [];
  const privacy = privacyFor(link);
  const held = privacy.blind || diceAreAnimated() || !isOn("autoDropDice");
  const step = throwStep(pool, { faces, dropFirst, held, earnedOn: link?.card.id });
  const system = { label: pool.name, pool: ref, kind: pool.kind, dropFirst: Math.min(dropFirst, pool.dice), faces };
  const card: Card = await perform([step], {
    type: "pool",
    system,
    actor: throwerOf(pool, link),
    link,
    privacy,
    forGmsOnly: pool.hidden && game.user.isGM,
    roll: thrown?.roll,
  });
  return isCard(card, "pool") ? card : undefined;
}

/** The character whose effort the throw measures, or whose own pool it is. */
function throwerOf(pool: StoredPool, link?: Link): Actor.Implementation | undefined {
  if (isCharacter(pool.document)) return pool.document;
  const atRisk = link?.slot ? (resolutionOf(link.card)?.atRisk ?? []) : [];
  return atRisk.map(characterAt).find((actor) => actor?.isOwner);
}

/** Throws some dice as a pool, without changing any stored one. */
export async function rollLoosePool(size: number, label = "", mode?: PrivacyMode): Promise<Card<"pool">> {
  checkCount("pool", size, 1);
  const { roll, dice: faces } = await throwDice(size);
  return perform([], { type: "pool", system: { label, faces }, privacy: privacyOf(mode), roll });
}
