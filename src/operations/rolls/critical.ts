import * as z from "zod/mini";
import { type CharacterActor, characterAt } from "../../data/actors/character.ts";
import { type Card, cardById } from "../../data/messages/cards.ts";
import { inSlot, slotId } from "../../data/messages/links.ts";
import { resolutionOf } from "../../data/messages/results.ts";
import { owns } from "../../platform/documents.ts";
import { Refusal } from "../../platform/refusal.ts";
import { isAction, usesStat } from "../../rules/dice/record.ts";
import { nextSort } from "../../rules/keyed-list.ts";
import { defineCharacterRequest } from "../characters/character-request.ts";
import { sparkStep } from "../characters/spark-and-story.ts";
import { answerFor } from "../requests/note.ts";
import type { Step } from "../requests/request.ts";

export const CRITICAL_BONUSES = ["greaterEffect", "secondaryEffect", "setup", "criticalSpark"] as const;
export type CriticalBonus = (typeof CRITICAL_BONUSES)[number];

const CRITICAL_SLOT = "critical";

export const hasGreaterEffect = (card: Card): boolean =>
  inSlot(card, CRITICAL_SLOT, "note")?.system.topic === "greaterEffect";

export function isBonusOwed(card: Card<"roll">): boolean {
  const { kind, record } = card.system;
  const earnsOne = isAction(record) || usesStat(kind) || kind === "montage";
  return earnsOne && resolutionOf(card)?.outcome === "critical" && !inSlot(card, CRITICAL_SLOT);
}

export const mayPickBonus = (user: User, card: Card<"roll">): boolean =>
  isBonusOwed(card) && owns(user, characterAt(card.system.actor));

const setupStep = defineCharacterRequest({
  name: "gainSetup",
  payload: z.object({ label: z.string(), lastsScene: z.boolean(), earnedOn: z.string() }),
  allowsOthers({ earnedOn }, { sender, jobId }) {
    const card = cardById(earnedOn, "roll");
    return card !== undefined && mayPickBonus(sender, card) && jobId === slotId(card, CRITICAL_SLOT);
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
  if (!mayPickBonus(game.user, card)) throw new Refusal("AlreadyDone");
  const actor = characterAt(card.system.actor);
  const steps: Step[] = [];
  if (bonus === "criticalSpark" && actor) steps.push(sparkStep(actor, null));
  if (bonus === "setup") {
    if (!setup?.actors.length) throw new Refusal("NobodyChosen");
    const { label, lastsScene } = setup;
    steps.push(...setup.actors.map((holder) => setupStep(holder, { label, lastsScene, earnedOn: card.id })));
  }
  return answerFor(bonus, steps, { actor, link: { card, slot: CRITICAL_SLOT } });
}
