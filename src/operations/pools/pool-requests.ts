/** The requests that change a pool, and who may send them. */
import * as v from "valibot";
import { characterAt } from "../../data/actors/character.ts";
import { type Card, cardById, isCard, parentOf } from "../../data/messages/cards.ts";
import { inSlot, slotId } from "../../data/messages/links.ts";
import { resolutionOf } from "../../data/messages/results.ts";
import { findPool, type PoolRef, type StoredPool } from "../../data/pools.ts";
import { owns } from "../../platform/documents.ts";
import { DIE_SIDES, MAX_DICE } from "../../rules/dice/faces.ts";
import { isSuccess } from "../../rules/dice/outcome.ts";
import { resolvePool } from "../../rules/dice/pool.ts";
import type { GameEvent } from "../../rules/events.ts";
import { Refusal, refuse } from "../../rules/refusal.ts";
import { wholeNumber } from "../../rules/schemas.ts";
import { defineRequest, type RequestContext, type RequestDefinition, type Step } from "../jobs/request.ts";
import type { Draft } from "../jobs/store.ts";
import { greaterEffectsOn, hasPotencyLeft } from "../rolls/earned.ts";
import { duesId } from "../rolls/roll-dues.ts";

export const PROGRESS_SLOT = "progress";

export function requirePool(ref: PoolRef): StoredPool {
  const pool = findPool(ref);
  if (!pool) throw new Refusal("PoolGone");
  return pool;
}

export function throwablePool(ref: PoolRef): StoredPool {
  const pool = requirePool(ref);
  if (pool.dice === 0) throw new Refusal("PoolEmpty", { name: pool.name });
  if (pool.lockedBy) throw new Refusal("PoolLocked", { name: pool.name, previous: pool.lockedBy });
  return pool;
}

/** An owner may throw a pool. So may a player whose success was against it, while the GM has it in play. */
export function mayThrow(user: User, pool: StoredPool, earnedOn?: Card): boolean {
  if (owns(user, pool.document)) return true;
  const resolution = resolutionOf(earnedOn);
  if (!resolution || resolution.pool !== pool.ref || pool.isSecret) return false;
  return isSuccess(resolution.outcome) && resolution.atRisk.some((uuid) => owns(user, characterAt(uuid)));
}

/** The most dice that a success can drop before the throw: one for each greater effect, and one for potency. */
export function dropsEarnedOn(card: Card<"roll" | "call">): { certain: number; optional: number } {
  return { certain: greaterEffectsOn(card), optional: Number(hasPotencyLeft(card)) };
}

interface PoolRequest<Payload> {
  name: string;
  payload: RequestDefinition<Payload>["payload"];
  allowsOthers(pool: StoredPool, payload: Payload, context: RequestContext): boolean;
  apply(draft: Draft, pool: StoredPool, payload: Payload): GameEvent[];
}

export function definePoolRequest<Payload>(
  definition: PoolRequest<Payload>,
): (pool: StoredPool, payload: Payload) => Step {
  const poolOf = (ref: PoolRef, { store }: RequestContext): StoredPool => {
    const pool = requirePool(ref);
    if (pool.document !== store.document) throw new Refusal("BadRequest");
    return pool;
  };
  const step = defineRequest<{ ref: PoolRef; details: Payload }>({
    name: definition.name,
    payload: v.object({ ref: v.string(), details: definition.payload }),
    allowsOthers: ({ ref, details }, context) => definition.allowsOthers(poolOf(ref, context), details, context),
    apply: (draft, { ref, details }, context) => definition.apply(draft, poolOf(ref, context), details),
  });
  return (pool, details) => step(pool.document.uuid, { ref: pool.ref, details });
}

export function changePool(
  draft: Draft,
  pool: StoredPool,
  by: number,
  type: "poolThrown" | "poolChanged",
): GameEvent[] {
  const counter = pool.counterIn(draft) ?? refuse("PoolGone");
  const from = counter.value;
  const to = Math.min(MAX_DICE, Math.max(0, from + by));
  counter.store(to);
  return [{ type, pool: pool.name, from, to }, ...(to === 0 && from > 0 ? pool.emptied(draft) : [])];
}

export const throwStep = definePoolRequest({
  name: "throwPool",
  payload: v.object({
    faces: v.array(wholeNumber(1, DIE_SIDES)),
    dropFirst: wholeNumber(0),
    /** The success that earned the throw. */
    earnedOn: v.optional(v.string()),
    /** Only checks the throw. Its drops are paid later. */
    held: v.optional(v.boolean()),
    /** The posted card whose held drops these are. */
    thrownOn: v.optional(v.string()),
  }),
  allowsOthers(pool, { faces, dropFirst, earnedOn = "", thrownOn = "" }, { sender, cardId }) {
    const thrown = cardById(thrownOn, "pool");
    const success = resolutionOf(thrown ? parentOf(thrown) : cardById(earnedOn))?.card;
    if (!success || !mayThrow(sender, pool, success)) return false;
    const { certain, optional } = dropsEarnedOn(success);
    if (dropFirst > (pool.ticks ? 1 : certain + optional)) return false;
    if (!thrownOn) return cardId === slotId(success, PROGRESS_SLOT);
    const isThatThrow = isCard(thrown, "pool") && String(thrown.system.faces) === String(faces);
    return isThatThrow && inSlot(success, PROGRESS_SLOT) === thrown && cardId === duesId(thrown);
  },
  apply(draft, pool, { faces, dropFirst, held, thrownOn }) {
    if (!thrownOn && faces.length !== (throwablePool(pool.ref).ticks ? 0 : Math.max(0, pool.dice - dropFirst))) {
      throw new Refusal("PoolChanged", { name: pool.name });
    }
    return held ? [] : changePool(draft, pool, -(dropFirst + resolvePool(faces).dropped), "poolThrown");
  },
});
