/** What a card and the cards linked to it add up to. */
import { worldDocument } from "../../platform/documents.ts";
import type { Stakes } from "../../rules/character/stakes.ts";
import { bestOutcome, type Outcome } from "../../rules/dice/outcome.ts";
import { quarrelLeaders } from "../../rules/dice/quarrel.ts";
import { type Die, facesOf } from "../../rules/dice/record.ts";
import {
  type AmendedRoll,
  type Amendment,
  type PoolCard,
  resolveAmended,
  type RollCard,
} from "../../rules/talents/index.ts";
import type { CharacterActor } from "../actors/character.ts";
import type { PoolRef } from "../pools.ts";
import { type Card, type CardData, isCard, parentOf } from "./cards.ts";
import { inSlot, isUndone, linkedTo, slotFor } from "./links.ts";
import { protectedBy } from "./protecting.ts";

/** The assists that were pledged on a roll's call and thrown with it. */
function pledgesIn(card: Card<"roll">): Card<"assist">[] {
  const call = card.system.help.length > 0 ? parentOf(card) : undefined;
  return (call ? linkedTo(call, "assist") : []).filter(({ id }) => card.system.help.some((help) => help.id === id));
}

/** Every amendment that a roll had as it was thrown. */
export const thrownWith = (card: Card<"roll">): Amendment[] =>
  pledgesIn(card).map((pledge) => amendmentBy(pledge, card.system.help));

export const assistsOf = (card: Card<"roll">): Card<"assist">[] => [...pledgesIn(card), ...linkedTo(card, "assist")];

/** The roll that a pledge was thrown with, once there is one. */
export function rollWith(pledge: Card<"assist">): Card<"roll"> | undefined {
  const call = parentOf(pledge);
  return isCard(call, "call") ? answersTo(call).find((answer) => pledgesIn(answer).includes(pledge)) : undefined;
}

export const isAmendment = (card: Card): boolean => isCard(card, "assist") || isCard(card, "offer");

/** The card whose result an assist or an offer changes. For a pledge, that is the roll that it was thrown with. */
export function amendedBy(card: Card): Card | undefined {
  if (!isAmendment(card)) return undefined;
  return (isCard(card, "assist") ? rollWith(card) : undefined) ?? parentOf(card);
}

/** The pledges that would be thrown with this character's answer. */
export const pledgesFor = (call: Card<"call">, uuid: string): Card<"assist">[] =>
  linkedTo(call, "assist").filter((pledge) => [uuid, ""].includes(pledge.system.leader) && !rollWith(pledge));

/** What an assist adds to a roll, which holds the faces of any dice that were only promised. */
export function amendmentBy(
  { id, system }: Card<"assist">,
  help: CardData<"roll">["help"],
): Amendment & { dice: Die[] } {
  const faces = help.find((each) => each.id === id)?.faces ?? [];
  const promised = system.promised.map((die, place) => ({ ...die, face: faces[place] ?? 1 }));
  return { ...system.talents, id, dice: [...system.dice, ...promised] };
}

const helpFor = (card: Card<"roll">): Die[] =>
  assistsOf(card).flatMap((assist) => amendmentBy(assist, card.system.help).dice);

/** Whatever has changed a card's own dice: helpers' dice, and the offers taken on it. */
function amendmentsOf(card: Card): Amendment[] {
  const later = linkedTo(card).flatMap((linked): Amendment[] => {
    if (isCard(linked, "assist")) return [amendmentBy(linked, [])];
    return isCard(linked, "offer") && !linked.system.hit ? [linked.system.amendment] : [];
  });
  return isCard(card, "roll") ? [...thrownWith(card), ...later] : later;
}

export const rollCardOf = (card: Card<"roll">): RollCard => ({
  roller: card.system.actor || null,
  record: card.system.record,
  amendments: amendmentsOf(card),
});

export const poolCardOf = (card: Card<"pool">): PoolCard => ({
  roller: card.system.actor || null,
  kind: card.system.kind,
  faces: card.system.faces,
  amendments: amendmentsOf(card),
});

export const resultOf = (card: Card<"roll">): AmendedRoll => resolveAmended(rollCardOf(card));

/** The cards of those who share a roll's risk, by assisting or through a talent. */
export const riskSharersOn = (card: Card<"roll">): Card[] => [
  ...assistsOf(card).filter(({ system }) => system.sharesRisk),
  ...linkedTo(card, "offer").filter(({ system }) => system.amendment.dice?.some(({ source }) => source === "assist")),
];

/** The uuids of the roller and of each character who shares the risk. */
export function atRiskOn(card: Card<"roll">): string[] {
  return [...new Set([card, ...riskSharersOn(card)].map(({ system }) => system.actor))];
}

export const answerSlot = (uuid: string): string => slotFor("answer", uuid);

export const answersTo = (call: Card<"call">): Card<"roll">[] =>
  linkedTo(call, "roll").filter(({ system }) => system.slot === answerSlot(system.actor));

export function isAnswered(call: Card<"call">): boolean {
  const { targets } = call.system;
  return (
    answersTo(call).length > 0 && targets.every(({ uuid }) => inSlot(call, answerSlot(uuid)) ?? !worldDocument(uuid))
  );
}

/** The winning side of a quarrel, or the sides that tie. */
export function leadersOf(quarrel: Card<"call">): Card<"roll">[] {
  const sides = answersTo(quarrel).map((card) => ({ card, faces: facesOf([...card.system.dice, ...helpFor(card)]) }));
  return quarrelLeaders(sides).map(({ card }) => card);
}

/** The uuids of all who rolled or assisted in a quarrel, in this round or a tied one before it. */
export function quarrellersOf(quarrel: Card<"call">): string[] {
  const earlier = parentOf(quarrel);
  const isRematch = isCard(earlier, "call") && quarrel.system.slot !== "" && earlier.timestamp < quarrel.timestamp;
  const before = isRematch ? quarrellersOf(earlier) : [];
  return [...new Set([...before, ...answersTo(quarrel).flatMap(atRiskOn)])].filter(Boolean).sort();
}

/** An outcome that consequences follow from: one roll's, or a whole montage's. */
export interface Resolution {
  card: Card<"roll" | "call">;
  outcome: Outcome;
  /** Uuids, the leader's first. A roll that no character made has one blank entry. */
  atRisk: string[];
  stakes: Stakes;
  pool: PoolRef;
}

export function resolutionOf(card: Card | undefined): Resolution | undefined {
  if (!card || isUndone(card)) return undefined;
  if (isCard(card, "roll")) {
    const { stakes, pool } = card.system;
    return {
      card,
      outcome: resultOf(card).outcome,
      atRisk: [...new Set(atRiskOn(card).concat(protectedBy(card) || []))],
      stakes,
      pool,
    };
  }
  if (!isCard(card, "call") || card.system.kind !== "montage") return undefined;
  const answers = answersTo(card);
  const outcome = bestOutcome(answers.map((answer) => resultOf(answer).outcome));
  if (!outcome || !isAnswered(card)) return undefined;
  const { stakes, pool } = card.system;
  return { card, outcome, atRisk: [...new Set(answers.flatMap(atRiskOn))], stakes, pool };
}

export const vexSlot = (actor: CharacterActor): string => slotFor("vex", actor.uuid);

export const fateSlot = (actor: CharacterActor): string => slotFor("fate", actor.uuid);
