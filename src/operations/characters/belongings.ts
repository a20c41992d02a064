/** Treasure and arcana are things in the story, so each is in one place. Handing one over moves it. */
import * as v from "valibot";
import { isCharacter } from "../../data/actors/character.ts";
import { isArcana } from "../../data/items/arcana.ts";
import { isTreasure } from "../../data/items/treasure.ts";
import type { Card } from "../../data/messages/cards.ts";
import { bearerOf } from "../../data/talents.ts";
import { assertInWorld } from "../../platform/documents.ts";
import { randomId } from "../../platform/ids.ts";
import { isSameJson } from "../../rules/json.ts";
import { Refusal } from "../../rules/refusal.ts";
import { unshift } from "../../rules/talents/index.ts";
import { createIn, deleteFrom, type DocumentData, documentKey, heldDocument } from "../jobs/held-documents.ts";
import { note } from "../jobs/note.ts";
import { defineRequest, type Step } from "../jobs/request.ts";
import { documentSchema } from "../jobs/world-requests.ts";
import { addLentTalents, copyToCarry, nextItemSort } from "../talents/items.ts";

const isBelonging = (item: unknown): boolean => isArcana(item) || isTreasure(item);

const addRequest = defineRequest({
  name: "addItem",
  payload: v.object({ source: documentSchema, isMove: v.boolean() }),
  apply(draft, { source, isMove }, { store }) {
    if (!(store.document instanceof Actor)) throw new Refusal("BadRequest");
    createIn(draft, "Item", source, isMove);
    return isMove ? [{ type: "itemReceived", item: source.name }] : [];
  },
});

/** The item's data travels with the job, so it is given up only if it is still as the sender saw it. */
const giveUpRequest = defineRequest({
  name: "giveUpItem",
  payload: v.object({ id: v.string(), name: v.string(), system: v.unknown() }),
  apply(draft, { id, name, system }, { store }) {
    const item = heldDocument(store, documentKey("Item", id));
    if (!item) throw new Refusal("ItemGone", { name, holder: store.name });
    if (!isSameJson(item.toObject().system, system)) throw new Refusal("SheetChanged", { name });
    if (isCharacter(store.document) && draft.items?.[id]?.state.form)
      unshift(bearerOf(store.document, { system: draft.system }));
    deleteFrom(draft, "Item", id, true);
    return [];
  },
});

export const addItemStep = (actor: Actor.Implementation, source: Omit<DocumentData, "_id">, isMove = false): Step =>
  addRequest(actor.uuid, { source: v.parse(documentSchema, { ...source, _id: randomId() }), isMove });

/** Moves an item from the actor who has it to another. Of two who take it at once, the second is refused. */
export async function handOver(item: Item.Implementation, taker: Actor.Implementation): Promise<Card<"note">> {
  const giver = item.parent;
  if (!giver) throw new Refusal("Deleted");
  for (const actor of [giver, taker]) {
    assertInWorld(actor);
    if (!actor.isOwner) throw new Refusal("NotAllowed", { name: actor.name });
  }
  const giveUp = giveUpRequest(giver.uuid, { id: item.id ?? "", name: item.name, system: item.toObject().system });
  const source = { ...copyToCarry(item), sort: nextItemSort(taker) };
  const card = await note("handedOver", [giveUp, addItemStep(taker, source, true)], { actor: giver });
  if (isCharacter(taker)) await addLentTalents(taker);
  return card;
}

/** Whether dropping an item on an actor should move it, and not copy it. */
export const changesHands = (item: Item.Implementation, taker: Actor.Implementation): boolean =>
  isBelonging(item) && item.parent !== null && item.parent !== taker && !item.pack && !taker.pack;
