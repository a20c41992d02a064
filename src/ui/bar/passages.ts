/** The passages of time on the GM's bar. The one that is most likely next has a button, and the menu has the others. */
import { isCard } from "../../data/messages/cards.ts";
import { isUndone, sceneOpening } from "../../data/messages/links.ts";
import { type Passage, passagesOnOffer } from "../../operations/campaign/time-requests.ts";
import { fullKey } from "../../platform/i18n.ts";

const ICONS: Record<Passage, string> = {
  sessionStart: "fa-sun",
  newScene: "fa-clapperboard",
  rest: "fa-campground",
  refill: "fa-arrows-rotate",
  downtime: "fa-calendar-days",
  sessionEnd: "fa-moon",
};

/** A table that has opened no scene for this long has gone home, whether or not it ended its session. */
const LONGEST_SCENE_MS = 8 * 60 * 60 * 1000;

function isSessionOn(): boolean {
  const opening = sceneOpening();
  if (!opening || Date.now() - opening.timestamp > LONGEST_SCENE_MS) return false;
  const messages: unknown[] = game.messages.contents;
  const isEnd = (card: unknown): boolean =>
    isCard(card, "note") && card.system.topic === "sessionEnd" && !card.system.actor && !isUndone(card);
  return messages.findLast((card) => card === opening || isEnd(card)) === opening;
}

export function passageButtons(): object {
  const next = isSessionOn() ? "newScene" : "sessionStart";
  const all = passagesOnOffer().map((passage) => ({
    passage,
    icon: ICONS[passage],
    label: fullKey(`Time.${passage}.label`),
  }));
  return { next: all.find(({ passage }) => passage === next), passages: all.filter(({ passage }) => passage !== next) };
}
