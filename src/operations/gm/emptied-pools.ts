/** What a pool prompts when it reaches 0d: one of its moves, for free. */
import { type ChallengeItem, isChallenge } from "../../data/items/challenge.ts";
import { type Card, isCard } from "../../data/messages/cards.ts";
import { inSlot, isUndone, slotFor } from "../../data/messages/links.ts";
import { assertGm, worldDocument } from "../../platform/documents.ts";
import { note } from "../jobs/note.ts";

/** The board looks for a prompted move among this many of the latest messages. An older one is still on its card. */
const REACH = 50;

/** The pools that a card has brought to 0d. */
export const emptiedOn = (card: Card): ChallengeItem[] =>
  Object.values(card.system.effects)
    .filter(({ events }) => events.some(({ type }) => type === "poolEmptied"))
    .map(({ address }): unknown => worldDocument(address))
    .filter(isChallenge);

const moveSlot = ({ uuid }: ChallengeItem): string => slotFor("promptedMove", uuid);

/** An emptied task is beaten, and makes no more moves. */
export const owesMove = (card: Card, pool: ChallengeItem): boolean =>
  pool.system.kind !== "task" && !isUndone(card) && !inSlot(card, moveSlot(pool));

export function cardPromptingMove(pool: ChallengeItem): Card | undefined {
  const recent: unknown[] = game.messages.contents.slice(-REACH);
  const latest = recent.filter((message) => isCard(message)).findLast((card) => emptiedOn(card).includes(pool));
  return latest && owesMove(latest, pool) ? latest : undefined;
}

export async function makePromptedMove(card: Card, pool: ChallengeItem, move: string): Promise<Card<"note">> {
  assertGm();
  return note("move", [], { label: move, about: pool, link: { card, slot: moveSlot(pool) } });
}
