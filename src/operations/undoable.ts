import { type Card, isCard } from "../data/messages/cards.ts";
import { isUndone, UNDO_SLOT } from "../data/messages/links.ts";
import { owns } from "../platform/documents.ts";
import { inOrder } from "../rules/keyed-list.ts";
import { findStore } from "./requests/store.ts";

export function mayUndo(card: Card): boolean {
  if (card.system.slot === UNDO_SLOT || isUndone(card)) return false;
  // These only tell of something, so there is nothing to take back.
  if (isCard(card, "note") && ["welcome", "treasureFound", "arcanaForged"].includes(card.system.topic)) return false;
  if (game.user.isGM) return true;
  const mayTakeBack = inOrder(card.system.effects).every(({ id, address }) => {
    const store = findStore(address);
    return !store || owns(game.user, store.document) || store.ledger[id]?.by === game.user.id;
  });
  return card.isAuthor && mayTakeBack;
}
