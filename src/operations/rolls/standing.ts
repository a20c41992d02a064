/** Whether a roll can still change, and who may still join it. */
import type { CharacterActor } from "../../data/actors/character.ts";
import { type Card, isCard, parentOf } from "../../data/messages/cards.ts";
import { DUES_SLOT, inSlot, isUndone, linkedTo, slotFor } from "../../data/messages/links.ts";
import { answerSlot, answersTo, assistsOf, atRiskOn } from "../../data/messages/results.ts";
import { isOn } from "../../platform/settings.ts";

export const ENDING_SLOT = "ending";

function quarrelOf(side: Card<"roll">): Card<"call"> | undefined {
  const parent = parentOf(side);
  return isCard(parent, "call") && parent.system.kind === "quarrel" ? parent : undefined;
}

export const isQuarrelOver = (quarrel: Card<"call">): boolean => inSlot(quarrel, ENDING_SLOT) !== undefined;

function takesPartIn(call: Card<"call">, { uuid }: CharacterActor): boolean {
  const pledged = linkedTo(call, "assist").map(({ system }) => system.actor);
  const asked = call.system.targets.map((target) => target.uuid);
  return [...asked, ...pledged, ...answersTo(call).flatMap(atRiskOn)].includes(uuid);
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

/** Whether a character can add a die to a finished roll, for help that was declared aloud before it. */
export function mayAssist(card: Card<"roll">, actor: CharacterActor): boolean {
  const quarrel = quarrelOf(card);
  if (!isOn("lateAssists") || (quarrel && takesPartIn(quarrel, actor))) return false;
  return isOpen(card) && [card, ...assistsOf(card)].every(({ system }) => system.actor !== actor.uuid);
}

/** The uuids of those on a call whom a character can still pledge to assist. A blank one is whoever answers first. */
export function leadersToAssist(call: Card<"call">, actor: CharacterActor): string[] {
  const { kind, verdict, targets } = call.system;
  const takesHelp = !verdict && kind !== "montage" && kind !== "dropped" && !isUndone(call) && !isQuarrelOver(call);
  if (!takesHelp || takesPartIn(call, actor)) return [];
  if (targets.length === 0) return answersTo(call).length === 0 ? [""] : [];
  return targets.map(({ uuid }) => uuid).filter((uuid) => !inSlot(call, answerSlot(uuid)));
}
