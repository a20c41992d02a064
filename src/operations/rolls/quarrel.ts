import * as v from "valibot";
import { characterAt } from "../../data/actors/character.ts";
import { type Card, cardById } from "../../data/messages/cards.ts";
import { isUndone, slotId } from "../../data/messages/links.ts";
import { answersTo, isAnswered, leadersOf, quarrellersOf } from "../../data/messages/results.ts";
import { owns } from "../../platform/documents.ts";
import { gainSpark } from "../../rules/character/spark.ts";
import { Refusal } from "../../rules/refusal.ts";
import { defineCharacterRequest } from "../characters/character-request.ts";
import { note } from "../jobs/note.ts";
import { callForRoll } from "./call.ts";
import { ENDING_SLOT, isQuarrelOver } from "./standing.ts";

export function mayEndQuarrel(user: User, quarrel: Card<"call">): boolean {
  if (quarrel.system.kind !== "quarrel" || isUndone(quarrel) || isQuarrelOver(quarrel)) return false;
  const isRolled = isAnswered(quarrel) && answersTo(quarrel).length > 1;
  return isRolled && quarrellersOf(quarrel).some((uuid) => owns(user, characterAt(uuid)));
}

const quarrelSparkStep = defineCharacterRequest({
  name: "quarrelSpark",
  payload: v.string(),
  allowsOthers(id, { sender, store, cardId }) {
    const quarrel = cardById(id, "call");
    if (!quarrel || cardId !== slotId(quarrel, ENDING_SLOT)) return false;
    return mayEndQuarrel(sender, quarrel) && quarrellersOf(quarrel).includes(store.document?.uuid ?? "");
  },
  apply: gainSpark,
});

/** Ends a quarrel, in a win or a compromise. Everyone who took part gains spark, once. */
export async function settleQuarrel(quarrel: Card<"call">): Promise<Card<"note">> {
  if (!mayEndQuarrel(game.user, quarrel)) throw new Refusal("AlreadyDone");
  const everyone = quarrellersOf(quarrel).flatMap((uuid) => characterAt(uuid) ?? []);
  const steps = everyone.map((actor) => quarrelSparkStep(actor, quarrel.id));
  const actor = game.user.isGM ? undefined : everyone.find(({ isOwner }) => isOwner);
  const topic = leadersOf(quarrel).length > 1 ? "compromise" : "quarrelSettled";
  return note(topic, steps, { actor, link: { card: quarrel, slot: ENDING_SLOT } });
}

/** The sides that tied roll again. */
export function keepQuarrelling(quarrel: Card<"call">): Promise<Card<"call">> {
  const tied = leadersOf(quarrel).flatMap(({ system }) => characterAt(system.actor) ?? []);
  return callForRoll(tied, { kind: "quarrel", label: quarrel.system.label }, { card: quarrel, slot: ENDING_SLOT });
}
