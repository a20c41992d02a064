/** What waits for this player on the cards. It stays on their bar until they deal with it, put it aside, or the scene ends. */
import { type Card, cardById, isCard } from "../../data/messages/cards.ts";
import { isUndone, sceneOpening } from "../../data/messages/links.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { viewOf } from "../cards/card-view.ts";

export interface Waiting {
  cardId: string;
  label: string;
}

/** How many of the latest messages are looked through. One that has been found waiting is remembered after that. */
const REACH = 30;

let found: string[] = [];

const putAsideIds = (): string[] => game.settings.get(SYSTEM_ID, "putAside").split(" ");

export async function putAside(cardId: string): Promise<void> {
  await game.settings.set(SYSTEM_ID, "putAside", [...putAsideIds().slice(-REACH), cardId].join(" "));
}

const endsSession = (card: unknown): card is Card =>
  isCard(card, "note") && card.system.topic === "sessionEnd" && !card.system.actor && !isUndone(card);

export async function whatWaits(): Promise<Waiting[]> {
  const aside = putAsideIds();
  const latest: unknown[] = game.messages.contents.slice(-REACH);
  const since = Math.max(sceneOpening()?.timestamp ?? 0, latest.findLast(endsSession)?.timestamp ?? 0);
  const cards = [...new Set([...found.map((id) => cardById(id)), ...latest])].filter(
    (card): card is Card =>
      isCard(card) && card.isContentVisible && card.timestamp >= since && !aside.includes(card.id),
  );
  const waiting: Waiting[] = [];
  for (const card of cards) {
    const label = (await viewOf(card)).prompts?.find(({ waitsAs }) => waitsAs)?.waitsAs;
    if (label) waiting.push({ cardId: card.id, label });
  }
  found = waiting.map(({ cardId }) => cardId);
  return waiting;
}
