/** What can be done when a pool is thrown and loses no dice. */
import * as v from "valibot";
import { type CharacterActor, characterAt } from "../../data/actors/character.ts";
import { type Card, cardById, parentOf } from "../../data/messages/cards.ts";
import { inSlot, isUndone, slotId } from "../../data/messages/links.ts";
import { poolCardOf, resolutionOf } from "../../data/messages/results.ts";
import { findPool } from "../../data/pools.ts";
import { assertGm, owns } from "../../platform/documents.ts";
import type { Stat } from "../../rules/character/stats.ts";
import { Refusal } from "../../rules/refusal.ts";
import { resolvePoolCard } from "../../rules/talents/index.ts";
import { damageStep } from "../characters/damage.ts";
import { checkOwnCharacter } from "../checks.ts";
import { checkSuspense, suspenseStep } from "../gm/suspense.ts";
import { note } from "../jobs/note.ts";
import type { Step } from "../jobs/request.ts";
import { paidOn } from "../rolls/roll-dues.ts";
import { changePool, definePoolRequest, mayThrow, requirePool } from "./pool-requests.ts";

const STALLED_SLOT = "stalled";

export function isStalled(card: Card<"pool">): boolean {
  const pool = findPool(card.system.pool);
  if (!pool?.dice || !card.author || !mayThrow(card.author, pool, parentOf(card))) return false;
  const lostNothing = paidOn(card).some((event) => event.type === "poolThrown" && event.from === event.to);
  const isUnchanged = resolvePoolCard(poolCardOf(card)).remaining >= card.system.faces.length;
  return lostNothing && isUnchanged && !isUndone(card) && !inSlot(card, STALLED_SLOT);
}

/** Whoever made the effort may push or pivot. Where the GM threw the pool alone, that can be anyone. */
export function mayPush(card: Card<"pool">, actor: CharacterActor): boolean {
  const atRisk = card.system.actor ? resolutionOf(parentOf(card))?.atRisk : undefined;
  return card.system.kind === "task" && isStalled(card) && (atRisk?.includes(actor.uuid) ?? true);
}

const stalledStep = definePoolRequest({
  name: "answerStall",
  payload: v.object({ card: v.string(), actor: v.string(), dropsDie: v.boolean() }),
  allowsOthers(pool, details, { sender, cardId }) {
    const [card, actor] = [cardById(details.card, "pool"), characterAt(details.actor)];
    if (!card || !actor || card.system.pool !== pool.ref || pool.isSecret) return false;
    return owns(sender, actor) && mayPush(card, actor) && cardId === slotId(card, STALLED_SLOT);
  },
  apply: (draft, pool, { dropsDie }) => (dropsDie ? changePool(draft, pool, -1, "poolChanged") : []),
});

async function answer(
  topic: "push" | "pivot" | "force",
  card: Card<"pool">,
  price: Step[],
  actor?: CharacterActor,
): Promise<Card<"note">> {
  if (!isStalled(card)) throw new Refusal("AlreadyDone");
  const details = { card: card.id, actor: actor?.uuid ?? "", dropsDie: topic !== "pivot" };
  const steps = [stalledStep(requirePool(card.system.pool), details), ...price];
  return note(topic, steps, { actor, link: { card, slot: STALLED_SLOT } });
}

/** Takes a mark to drop a die anyway. It is never free. */
export async function push(card: Card<"pool">, actor: CharacterActor, stat: Stat): Promise<Card<"note">> {
  checkOwnCharacter(actor);
  return answer("push", card, [damageStep(actor, [{ type: "mark", stat }])], actor);
}

export async function pivot(card: Card<"pool">, actor: CharacterActor): Promise<Card<"note">> {
  checkOwnCharacter(actor);
  return answer("pivot", card, [], actor);
}

/** The GM spends suspense to drop a die anyway, from a pool that is not a task. */
export async function forceDrop(card: Card<"pool">): Promise<Card<"note">> {
  assertGm();
  checkSuspense();
  return answer("force", card, [suspenseStep(-1)]);
}
