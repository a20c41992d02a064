/**
 * The changes that follow from a card's dice. Most are booked with the roll. One is still due afterwards if its switch
 * is off, if it would give away a blind result or dice still in the air, or if an assist or a talent has changed the outcome.
 */
import { characterAt, myCharacters } from "../../data/actors/character.ts";
import { type Card, cardById, isCard, parentOf } from "../../data/messages/cards.ts";
import { isUndone } from "../../data/messages/links.ts";
import { findPool, type StoredPool } from "../../data/pools.ts";
import { diceToLand } from "../../platform/dice.ts";
import { owns } from "../../platform/documents.ts";
import { Refusal } from "../../platform/refusal.ts";
import { type AutomaticChange, isOn } from "../../platform/settings.ts";
import { diceFrom, facesOf } from "../../rules/dice/record.ts";
import { mayThrow, throwStep } from "../pools/pool-requests.ts";
import { perform } from "../requests/job.ts";
import type { Step } from "../requests/request.ts";
import { type Bill, billOf, billStep, bookedFor, DUES_SLOT, duesId } from "./bill.ts";

const SWITCH_OF = {
  spend: "autoSpend",
  mark: "autoClearMark",
  disaster: "autoDisasterSpark",
  drops: "autoDropDice",
} as const satisfies Record<string, AutomaticChange>;

export type Due = keyof typeof SWITCH_OF;

export const automaticDues = (): Due[] => (Object.keys(SWITCH_OF) as Due[]).filter((due) => isOn(SWITCH_OF[due]));

export const givesResultAway = (due: Due): boolean => due === "disaster" || due === "drops";

export function partOf(bill: Bill, dues: readonly Due[]): Bill {
  return Object.fromEntries(Object.entries(bill).filter(([due]) => dues.includes(due as Due)));
}

/** The pool that a card threw, if its drops are not booked yet and the card's author had the right to throw it. */
function unbookedPool(card: Card): StoredPool | undefined {
  if (!card.author || bookedFor(card).some(({ type }) => type === "poolThrown")) return undefined;
  const pool = findPool(isCard(card, "roll") ? card.system.powerPool : isCard(card, "pool") ? card.system.pool : "");
  return pool && mayThrow(card.author, pool, parentOf(card)) ? pool : undefined;
}

/** What is still due on a card. */
export function duesOf(card: Card): Due[] {
  if (isUndone(card)) return [];
  const roller = characterAt(card.system.actor);
  const isBillable = isCard(card, "roll") && roller && card.author && owns(card.author, roller);
  const dues = isBillable ? (Object.keys(billOf(card)) as Due[]) : [];
  return unbookedPool(card) ? [...dues, "drops"] : dues;
}

/** Books those of `wanted` that are still due. */
export async function settle(card: Card, wanted: readonly Due[]): Promise<void> {
  const dues = duesOf(card).filter((due) => wanted.includes(due));
  const actor = characterAt(card.system.actor);
  const steps: Step[] = [];
  if (actor && isCard(card, "roll") && dues.some((due) => due !== "drops")) {
    steps.push(billStep(actor, { ...partOf(billOf(card), dues), card: card.id }));
  }
  const pool = dues.includes("drops") ? unbookedPool(card) : undefined;
  if (pool && isCard(card, "roll")) {
    steps.push(
      throwStep(pool, { faces: facesOf(diceFrom(card.system.dice, "pool")), dropFirst: 0, thrownOn: card.id }),
    );
  } else if (pool && isCard(card, "pool")) {
    steps.push(throwStep(pool, { faces: card.system.faces, dropFirst: card.system.dropFirst, thrownOn: card.id }));
  }
  if (steps.length === 0) return;

  const speaker = actor?.isOwner ? actor : myCharacters()[0];
  const draft = { type: "note", system: { topic: "dues" }, actor: speaker, link: { card, slot: DUES_SLOT } } as const;
  await perform(steps, draft, { id: duesId(card), into: game.user.isGM || card.isAuthor ? card : undefined });
}

/** Books what follows by itself, once a card's result is out in the open. Whatever cannot be stays as a button. */
export async function settleWhenShown(card: Card, thrownOn: Card = card): Promise<void> {
  await diceToLand(thrownOn.id);
  if (card.blind || !cardById(card.id)) return;
  try {
    await settle(card, automaticDues().filter(givesResultAway));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** After a card that changes its parent's outcome has been posted or undone. */
export async function settleParent(card: Card): Promise<void> {
  const parent = parentOf(card);
  if ((isCard(card, "assist") || isCard(card, "offer")) && parent) await settleWhenShown(parent, card);
}
