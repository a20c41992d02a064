import type { Card } from "../../data/messages/cards.ts";
import { inSlot } from "../../data/messages/links.ts";
import { edition } from "../../platform/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { note } from "../jobs/note.ts";

/** Whispers the GM of a world that has no actors yet a card that says where to begin. It happens once. */
export async function greetNewWorld(): Promise<void> {
  if (!game.user.isActiveGM || game.actors.size > 0 || game.settings.get(SYSTEM_ID, "greeted")) return;
  await game.settings.set(SYSTEM_ID, "greeted", true);
  await note("welcome", [], { forGmsOnly: true });
}

export const EDITION_SLOT = "edition";

/** Whether the greeting's question, of which book the GM owns, is still open. */
export const asksForEdition = (greeting: Card): boolean => !edition().isRecommended && !inSlot(greeting, EDITION_SLOT);
