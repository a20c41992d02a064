/** What Foreshadow, Reveal and Hint leave open: an impact move that costs nothing if the players let the danger come. */
import { type Card, isCard } from "../../data/messages/cards.ts";
import { inSlot, isUndone } from "../../data/messages/links.ts";
import { impactLink } from "./impact.ts";

const WARNINGS: readonly string[] = ["foreshadow", "reveal", "hint"];

export const isOpenWarning = (card: unknown): card is Card<"note"> =>
  isCard(card, "note") &&
  WARNINGS.includes(card.system.topic) &&
  !isUndone(card) &&
  !inSlot(card, impactLink(card, "").slot);
