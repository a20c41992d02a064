/** What a roll has earned and not yet used: critical bonuses, potency, and suspense for an interrupt. */
import { characterAt } from "../../data/actors/character.ts";
import { type Card, isCard } from "../../data/messages/cards.ts";
import { inSlot, isUndone, linkedTo } from "../../data/messages/links.ts";
import { answersTo, resolutionOf, resultOf } from "../../data/messages/results.ts";
import { owns } from "../../platform/documents.ts";
import { isAction, usesStat } from "../../rules/dice/record.ts";

export const CRITICAL_BONUSES = ["greaterEffect", "secondaryEffect", "setup", "criticalSpark"] as const;

export type CriticalBonus = (typeof CRITICAL_BONUSES)[number];

const CRITICAL_SLOT = "critical";

export const POTENCY_SLOT = "potency";

/** The rolls whose bonuses count for an outcome: the roll itself, or all of a montage's. */
export const rollsBehind = (card: Card<"roll" | "call">): Card<"roll">[] =>
  isCard(card, "call") ? answersTo(card) : [card];

/** How many critical bonuses went on greater effect. */
export const greaterEffectsOn = (card: Card<"roll" | "call">): number =>
  rollsBehind(card)
    .flatMap((roll) => linkedTo(roll, "note"))
    .filter(({ system }) => system.slot.startsWith(CRITICAL_SLOT) && system.topic === "greaterEffect").length;

/** The slot of the next bonus to pick. A critical earns one, and talents can buy more. */
export function openBonusSlot(card: Card<"roll">): string | undefined {
  const { kind, record } = card.system;
  if (isUndone(card)) return undefined;
  const { critBonuses, outcome } = resultOf(card);
  const earnsOne = isAction(record) || usesStat(kind) || kind === "montage";
  const length = critBonuses - Number(outcome === "critical" && !earnsOne);
  const slots = Array.from({ length }, (_, place) => `${CRITICAL_SLOT}${place || ""}`);
  return slots.find((slot) => !inSlot(card, slot));
}

export const isBonusOpen = (card: Card<"roll">): boolean => openBonusSlot(card) !== undefined;

/** Potency can drop a die from the pool or add an effect, and not both. */
export const hasPotencyLeft = (card: Card<"roll" | "call">): boolean =>
  (isCard(card, "roll") ? resultOf(card) : card.system).tags.includes("potent") && !inSlot(card, POTENCY_SLOT);

export const mayPickBonus = (user: User, card: Card<"roll">): boolean =>
  isBonusOpen(card) && owns(user, characterAt(card.system.actor));

export const INTERRUPT_SLOT = "interrupt";

/** A messy interrupt stops the move, and the GM takes suspense for it. */
export function mayPayForInterrupt(user: User, card: Card<"roll">): boolean {
  const isMissing = card.system.kind === "interrupt" && resolutionOf(card)?.outcome === "messy";
  return isMissing && !inSlot(card, INTERRUPT_SLOT) && owns(user, characterAt(card.system.actor));
}
