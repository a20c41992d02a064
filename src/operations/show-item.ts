import { isCharacter } from "../data/actors/character.ts";
import type { Card } from "../data/messages/cards.ts";
import { note } from "./jobs/note.ts";

/** A challenge's description is the GM's own notes. */
export const mayBeShown = (document: unknown): document is Item.Implementation =>
  document instanceof Item && document.type !== "challenge";

/** Posts an item's picture and text for the table to read. */
export function showInChat(item: Item.Implementation): Promise<Card<"note">> {
  const bearer: unknown = item.parent;
  const actor = isCharacter(bearer) && bearer.isOwner && !bearer.pack ? bearer : undefined;
  return note("shown", [], { actor, label: item.name, about: item });
}
