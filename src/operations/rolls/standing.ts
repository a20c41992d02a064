/** Whether a roll can still change, and who may still join it. */
import type { CharacterActor } from "../../data/actors/character.ts";
import { type Card, isCard, parentOf } from "../../data/messages/cards.ts";
import { DUES_SLOT, inSlot, isUndone, linkedTo, slotFor } from "../../data/messages/links.ts";
import { answersTo, atRiskOn } from "../../data/messages/results.ts";

export const ENDING_SLOT = "ending";

function quarrelOf(side: Card<"roll">): Card<"call"> | undefined {
  const parent = parentOf(side);
  return isCard(parent, "call") && parent.system.kind === "quarrel" ? parent : undefined;
}

export const isQuarrelOver = (quarrel: Card<"call">): boolean => inSlot(quarrel, ENDING_SLOT) !== undefined;

function takesPartIn(quarrel: Card<"call">, { uuid }: CharacterActor): boolean {
  return (
    quarrel.system.targets.some((target) => target.uuid === uuid) || answersTo(quarrel).flatMap(atRiskOn).includes(uuid)
  );
}

export const assistSlot = (actor: CharacterActor): string => slotFor("assist", actor.uuid);

/** A roll is open until something has followed from its outcome. Some kinds are open to talents and never to help. */
export function isOpen(card: Card<"roll">, { toHelp = true } = {}): boolean {
  const { kind } = card.system;
  if (isUndone(card) || (toHelp && (kind === "montage" || kind === "dropped"))) return false;
  const quarrel = quarrelOf(card);
  if (quarrel && isQuarrelOver(quarrel)) return false;
  return linkedTo(card).every(
    (linked) => linked.type === "assist" || linked.type === "offer" || [DUES_SLOT, ""].includes(linked.system.slot),
  );
}

export function mayAssist(card: Card<"roll">, actor: CharacterActor): boolean {
  const quarrel = quarrelOf(card);
  if (quarrel && takesPartIn(quarrel, actor)) return false;
  return isOpen(card) && actor.uuid !== card.system.actor && !inSlot(card, assistSlot(actor));
}
