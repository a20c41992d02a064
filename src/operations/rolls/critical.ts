import * as v from "valibot";
import { type CharacterActor, characterAt } from "../../data/actors/character.ts";
import { type Card, cardById } from "../../data/messages/cards.ts";
import { slotId } from "../../data/messages/links.ts";
import { nextSort } from "../../rules/keyed-list.ts";
import { Refusal } from "../../rules/refusal.ts";
import { defineCharacterRequest } from "../characters/character-request.ts";
import { sparkStep } from "../characters/spark-and-story.ts";
import { note } from "../jobs/note.ts";
import type { Step } from "../jobs/request.ts";
import { type CriticalBonus, mayPickBonus, openBonusSlot, POTENCY_SLOT } from "./earned.ts";

export const addPotentEffect = (card: Card<"roll">): Promise<Card<"note">> =>
  note("potentEffect", [], { actor: characterAt(card.system.actor), link: { card, slot: POTENCY_SLOT } });

const setupStep = defineCharacterRequest({
  name: "gainSetup",
  payload: v.object({ label: v.string(), lastsScene: v.boolean(), earnedOn: v.string() }),
  allowsOthers({ earnedOn }, { sender, cardId }) {
    const card = cardById(earnedOn, "roll");
    return card !== undefined && mayPickBonus(sender, card) && cardId === slotId(card, openBonusSlot(card) ?? "");
  },
  apply({ setups }, { label, lastsScene }, { stepId }) {
    setups[stepId] = { label, lastsScene, sort: nextSort(setups) };
    return [{ type: "setupGained", label }];
  },
});

export interface SetupDetails {
  /** Who will have the extra die. */
  actors: CharacterActor[];
  label: string;
  lastsScene: boolean;
}

export async function pickBonus(card: Card<"roll">, bonus: CriticalBonus, setup?: SetupDetails): Promise<Card<"note">> {
  const slot = openBonusSlot(card);
  if (!slot || !mayPickBonus(game.user, card)) throw new Refusal("AlreadyDone");
  const actor = characterAt(card.system.actor);
  const steps: Step[] = [];
  if (bonus === "criticalSpark" && actor) steps.push(sparkStep(actor, null));
  if (bonus === "setup") {
    if (!setup?.actors.length) throw new Refusal("NobodyChosen");
    const { label, lastsScene } = setup;
    steps.push(...setup.actors.map((holder) => setupStep(holder, { label, lastsScene, earnedOn: card.id })));
  }
  return note(bonus, steps, { actor, link: { card, slot } });
}
