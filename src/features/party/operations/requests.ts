/** The requests that change a party, and that give its members the spark which it has earned. */
import * as v from "valibot";
import { isTreasure, type TreasureItem } from "../../../data/items/treasure.ts";
import { cardById } from "../../../data/messages/cards.ts";
import { slotId } from "../../../data/messages/links.ts";
import { defineCharacterRequest } from "../../../operations/characters/character-request.ts";
import { deleteFrom, documentKey, heldDocument } from "../../../operations/jobs/held-documents.ts";
import { receiptIdOf } from "../../../operations/jobs/receipts.ts";
import { defineRequest, type Step } from "../../../operations/jobs/request.ts";
import { findStore } from "../../../operations/jobs/store.ts";
import { owns } from "../../../platform/documents.ts";
import { gainSpark } from "../../../rules/character/spark.ts";
import type { GameEvent } from "../../../rules/events.ts";
import { nextSort } from "../../../rules/keyed-list.ts";
import { Refusal } from "../../../rules/refusal.ts";
import {
  isParty,
  isSpent,
  membersOf,
  saleableTreasures,
  MORNING_SLOT,
  type PartyActor,
  partyAt,
} from "../data/party.ts";

function definePartyRequest(
  name: string,
  apply: (system: PartyActor["system"], payload: string, party: PartyActor, stepId: string) => GameEvent,
) {
  return defineRequest({
    name: `party.${name}`,
    payload: v.string(),
    apply(draft, payload, { store, stepId }) {
      if (!isParty(store.document)) throw new Refusal("BadRequest");
      return [apply(draft.system as PartyActor["system"], payload, store.document, stepId)];
    },
  });
}

export const sellTreasureStep = definePartyRequest("sellTreasure", ({ spent }, id, party) => {
  const treasure = saleableTreasures(party).find((item) => item.id === id);
  if (!treasure) throw new Refusal("NoMinorTreasure");
  spent[id] = { sort: nextSort(spent) };
  return { type: "treasureSold", treasure: treasure.name };
});

const giveUpStep = defineRequest({
  name: "party.giveUpTreasure",
  payload: v.string(),
  apply(draft, id, { store }) {
    const treasure: unknown = heldDocument(store, documentKey("Item", id));
    if (!isTreasure(treasure) || (isParty(store.document) && isSpent(store.document, treasure)))
      throw new Refusal("NoTreasureToSell", { name: store.name });
    deleteFrom(draft, "Item", id);
    return [{ type: "treasureSold", treasure: treasure.name }];
  },
});

/** A treasure of any tier, whether a party or a character holds it. */
export const giveUpTreasureStep = ({ parent, id }: TreasureItem): Step => giveUpStep(parent?.uuid ?? "", id ?? "");

/** The arc travels with the request, so that of two people who resolve it at once the second is refused. */
export const resolveGroupArcStep = definePartyRequest("resolveGroupArc", (system, arc, _, stepId) => {
  if (!arc || system.arc !== arc) throw new Refusal("AlreadyDone");
  system.pastArcs[stepId] = { text: arc, sort: nextSort(system.pastArcs) };
  system.arc = "";
  return { type: "groupArcResolved" };
});

/** It is earned by an arc resolved in the same job, or by the carousing on a card. */
export const partySparkStep = defineCharacterRequest({
  name: "party.spark",
  payload: v.object({ party: v.string(), carousing: v.optional(v.string()) }),
  allowsOthers({ party: uuid, carousing = "" }, { sender, store, cardId }) {
    const party = partyAt(uuid);
    const card = cardById(carousing, "call");
    if (!party || !owns(sender, party) || !membersOf(party).some((member) => member === store.document)) return false;
    const [earned] = findStore(uuid)?.receipts[receiptIdOf(card?.id ?? cardId, uuid)]?.events ?? [];
    return card
      ? earned?.type === "treasureSold" && cardId === slotId(card, MORNING_SLOT)
      : earned?.type === "groupArcResolved";
  },
  apply: gainSpark,
});
