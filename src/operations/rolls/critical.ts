import * as z from "zod/mini";
import { type CharacterActor, characterAt } from "../../data/actors/character.ts";
import { type Card, cardById, isCard } from "../../data/messages/cards.ts";
import { inSlot, isUndone, linkedTo, slotId } from "../../data/messages/links.ts";
import { answersTo, resultOf } from "../../data/messages/results.ts";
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

const POTENCY_SLOT = "potency";

/** The rolls whose bonuses count for an outcome: the roll itself, or all of a montage's. */
export const rollsBehind = (card: Card<"roll" | "call">): Card<"roll">[] =>
  isCard(card, "call") ? answersTo(card) : [card];

/** How many critical bonuses went on greater effect. */
export const greaterEffectsOn = (card: Card<"roll" | "call">): number =>
  rollsBehind(card)
    .flatMap((roll) => linkedTo(roll, "note"))
    .filter(({ system }) => system.slot.startsWith(CRITICAL_SLOT) && system.topic === "greaterEffect").length;

/** The slot of the next bonus to pick. A critical earns one, and talents can buy more. */
function openBonusSlot(card: Card<"roll">): string | undefined {
  const { kind, record } = card.system;
  if (isUndone(card)) return undefined;
  const { critBonuses, outcome } = resultOf(card);
  const earnsOne = isAction(record) || usesStat(kind) || kind === "montage";
  const length = critBonuses - Number(outcome === "critical" && !earnsOne);
  const slots = Array.from({ length }, (_, place) => `${CRITICAL_SLOT}${place || ""}`);
  return slots.find((slot) => !inSlot(card, slot));
}

export const isBonusOwed = (card: Card<"roll">): boolean => openBonusSlot(card) !== undefined;

/** Potency can drop a die from the pool or add an effect, and not both. */
export const hasPotencyLeft = (card: Card<"roll" | "call">): boolean =>
  (isCard(card, "roll") ? resultOf(card) : card.system).tags.includes("potent") && !inSlot(card, POTENCY_SLOT);

export const addPotentEffect = (card: Card<"roll">): Promise<Card<"note">> =>
  answerFor("potentEffect", [], { actor: characterAt(card.system.actor), link: { card, slot: POTENCY_SLOT } });

export const mayPickBonus = (user: User, card: Card<"roll">): boolean =>
  isBonusOwed(card) && owns(user, characterAt(card.system.actor));

const setupStep = defineCharacterRequest({
  name: "gainSetup",
  payload: z.object({ label: z.string(), lastsScene: z.boolean(), earnedOn: z.string() }),
  allowsOthers({ earnedOn }, { sender, jobId }) {
    const card = cardById(earnedOn, "roll");
    return card !== undefined && mayPickBonus(sender, card) && jobId === slotId(card, openBonusSlot(card) ?? "");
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
  return answerFor(bonus, steps, { actor, link: { card, slot } });
}
