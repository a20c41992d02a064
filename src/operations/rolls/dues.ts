/**
 * The changes that follow from a card's dice. Most are paid with the roll. One is still due afterwards if its switch
 * is off, if it would give away a blind result or dice still in the air, or if an assist or a talent has changed the outcome.
 */
import { characterAt, myCharacters } from "../../data/actors/character.ts";
import { type Card, cardById, isCard, parentOf } from "../../data/messages/cards.ts";
import { DUES_SLOT, isUndone } from "../../data/messages/links.ts";
import { amendedBy } from "../../data/messages/results.ts";
import { findPool, type StoredPool } from "../../data/pools.ts";
import { diceToLand } from "../../platform/dice.ts";
import { owns } from "../../platform/documents.ts";
import { type AutomaticChange, isOn } from "../../platform/settings.ts";
import { diceFrom, facesOf } from "../../rules/dice/record.ts";
import { Refusal } from "../../rules/refusal.ts";
import { perform } from "../jobs/job.ts";
import type { Step } from "../jobs/request.ts";
import { mayThrow, throwStep } from "../pools/pool-requests.ts";
import { duesId, paidOn, type RollDues, rollDuesOf, rollDuesStep } from "./roll-dues.ts";

const SWITCH_OF = {
  spend: "autoSpend",
  mark: "autoClearMark",
  disaster: "autoDisasterSpark",
  drops: "autoDropDice",
} as const satisfies Record<string, AutomaticChange>;

export type DueKind = keyof typeof SWITCH_OF;

export const automaticDues = (): DueKind[] =>
  (Object.keys(SWITCH_OF) as DueKind[]).filter((due) => isOn(SWITCH_OF[due]));

export const givesResultAway = (due: DueKind): boolean => due === "disaster" || due === "drops";

export function partOf(dues: RollDues, kinds: readonly DueKind[]): RollDues {
  return Object.fromEntries(Object.entries(dues).filter(([kind]) => kinds.includes(kind as DueKind)));
}

/** The pool that a card threw, if its drops are not paid yet and the card's author had the right to throw it. */
function poolWithDropsDue(card: Card): StoredPool | undefined {
  if (!card.author || paidOn(card).some(({ type }) => type === "poolThrown")) return undefined;
  const pool = findPool(isCard(card, "roll") ? card.system.powerPool : isCard(card, "pool") ? card.system.pool : "");
  return pool && mayThrow(card.author, pool, parentOf(card)) ? pool : undefined;
}

/** What is still due on a card. */
export function duesOf(card: Card): DueKind[] {
  if (isUndone(card)) return [];
  const roller = characterAt(card.system.actor);
  const isGenuine = isCard(card, "roll") && roller && card.author && owns(card.author, roller);
  const dues = isGenuine ? (Object.keys(rollDuesOf(card)) as DueKind[]) : [];
  return poolWithDropsDue(card) ? [...dues, "drops"] : dues;
}

/** Pays those of `wanted` that are still due. */
export async function payDues(card: Card, wanted: readonly DueKind[]): Promise<void> {
  const dues = duesOf(card).filter((due) => wanted.includes(due));
  const actor = characterAt(card.system.actor);
  const steps: Step[] = [];
  if (actor && isCard(card, "roll") && dues.some((due) => due !== "drops")) {
    steps.push(rollDuesStep(actor, { ...partOf(rollDuesOf(card), dues), card: card.id }));
  }
  const pool = dues.includes("drops") ? poolWithDropsDue(card) : undefined;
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

/** Pays what follows by itself, once a card's result is out in the open. Whatever cannot be stays as a button. */
export async function payWhenShown(card: Card, thrownOn: Card = card): Promise<void> {
  await diceToLand(thrownOn.id);
  if (card.blind || !cardById(card.id)) return;
  try {
    await payDues(card, automaticDues().filter(givesResultAway));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** After a card that changes its parent's outcome has been posted or undone. */
export async function payParentsDues(card: Card): Promise<void> {
  const amended = amendedBy(card);
  if (amended) await payWhenShown(amended, card);
}
