/** A user's own roll is drawn while the server stores it, so that it is ready when the log asks for it. */
import { type Card, cardById } from "../../data/messages/cards.ts";
import { pause } from "../../platform/queue.ts";
import { restoreState } from "./kept-state.ts";
import { markupOf, threadView } from "./thread-view.ts";

export interface DrawnAhead {
  id: string;
  /** Its view, as JSON. */
  shows: string;
  holder: HTMLElement;
}

let latest: DrawnAhead | undefined;

/** A roll that answers another card is not drawn ahead, since how it looks depends on the messages around it. */
export async function drawAhead(unstored: Card<"roll">): Promise<void> {
  const { id, system } = unstored;
  if (!id || system.linkedTo) return;
  // The card is sent first.
  await pause(0);
  if (cardById(id) || !unstored.isContentVisible) return;
  const { view } = await threadView([unstored], unstored, 0);
  const holder = document.createElement("div");
  holder.innerHTML = await markupOf(view);
  restoreState(holder, id);
  if (!cardById(id)) latest = { id, shows: JSON.stringify(view), holder };
}

/** A drawing serves once, for the first place that shows its card. */
export function takeDrawnAhead(id: string): DrawnAhead | undefined {
  const found = latest?.id === id ? latest : undefined;
  if (found) latest = undefined;
  return found;
}
