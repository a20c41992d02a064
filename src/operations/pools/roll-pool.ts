import { characterAt, isCharacter } from "../../data/actors/character.ts";
import { type Card, isCard } from "../../data/messages/cards.ts";
import { inSlot } from "../../data/messages/links.ts";
import { resolutionOf } from "../../data/messages/results.ts";
import type { PoolRef, StoredPool } from "../../data/pools.ts";
import { diceAreAnimated, throwDice } from "../../platform/dice.ts";
import { type PrivacyMode, privacyOf } from "../../platform/generation.ts";
import { KeyedQueue } from "../../platform/queue.ts";
import { isOn } from "../../platform/settings.ts";
import { resolvePool } from "../../rules/dice/pool.ts";
import { Refusal } from "../../rules/refusal.ts";
import { checkCount } from "../checks.ts";
import { type Part, perform } from "../jobs/job.ts";
import { type Link, privacyFor } from "../jobs/post.ts";
import { assertWriter } from "../jobs/send.ts";
import { throwUntilCurrent } from "../jobs/throw-again.ts";
import { payWhenShown } from "../rolls/dues.ts";
import { mayThrow, throwablePool, throwStep } from "./pool-requests.ts";

export interface PoolThrowOptions {
  /** Dice to drop before throwing the rest. */
  dropFirst?: number;
  link?: Link | undefined;
}

const throwing = new KeyedQueue();

/** Throws a pool once and drops the dice that show 1 to 3. Gives nothing if a `prePoolRoll` hook stopped it. */
export async function rollPool(ref: PoolRef, options: PoolThrowOptions = {}): Promise<Card<"pool"> | undefined> {
  checkCount("dropFirst", options.dropFirst ?? 0);
  const { link } = options;
  return throwing.run(ref, async () => {
    const card: unknown = await throwUntilCurrent(async () => {
      if (link?.slot && inSlot(link.card, link.slot)) throw new Refusal("AlreadyDone");
      const pool = throwablePool(ref);
      assertWriter(pool.document.uuid);
      const part = await throwOf(pool, options);
      return part && perform(part.steps, part.draft);
    });
    if (!isCard(card, "pool")) return undefined;
    await followPoolThrow(card);
    return card;
  });
}

/** Throws the dice, for a job that is still to be performed. Gives nothing if a `prePoolRoll` hook stopped it. */
export async function throwOf(
  pool: StoredPool,
  { dropFirst: asked = 0, link }: PoolThrowOptions,
): Promise<Part<"pool"> | undefined> {
  if (!mayThrow(game.user, pool, link?.card)) throw new Refusal("NotAllowed", { name: pool.name });
  if (!Hooks.call("grimwild-community.prePoolRoll", pool)) return undefined;

  const dropFirst = pool.ticks ? 1 : asked;
  const thrown = pool.dice > dropFirst && !pool.ticks ? await throwDice(pool.dice - dropFirst) : undefined;
  const faces = thrown?.dice ?? [];
  const privacy = privacyFor(link);
  const held = !pool.ticks && (privacy.blind || diceAreAnimated() || !isOn("autoDropDice"));
  return {
    steps: [throwStep(pool, { faces, dropFirst, held, earnedOn: link?.card.id })],
    draft: {
      type: "pool",
      system: {
        label: pool.name,
        pool: pool.ref,
        kind: pool.kind,
        dropFirst: Math.min(dropFirst, pool.dice),
        faces,
        ...(pool.ticks && { tickedFrom: pool.dice }),
      },
      actor: throwerOf(pool, link),
      link,
      privacy,
      about: pool.document,
      rolls: [thrown?.roll],
    },
  };
}

/** Call it once a throw's card is posted. */
export async function followPoolThrow(card: Card<"pool">): Promise<void> {
  await payWhenShown(card);
  Hooks.callAll(
    "grimwild-community.poolRoll",
    card,
    card.system.tickedFrom ? card.system.tickedFrom - 1 : resolvePool(card.system.faces).remaining,
  );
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
  return perform([], { type: "pool", system: { label, faces }, privacy: privacyOf(mode), rolls: [roll] });
}
