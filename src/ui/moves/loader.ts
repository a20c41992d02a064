/** The rest of the moves ruleset is a separate download, which only a world that has turned it on ever fetches. */
import type { Card } from "../../data/messages/cards.ts";
import { t } from "../../platform/i18n.ts";
import { movesAreOn } from "../../platform/move-settings.ts";
import { Refusal } from "../../platform/refusal.ts";
import type { CardView } from "../cards/view.ts";

export async function loadMoves(): Promise<typeof import("./ruleset.ts")> {
  if (!movesAreOn()) throw new Refusal("MovesOff");
  return import("./ruleset.ts");
}

export async function moveCardView(card: Card<"move" | "moveAnswer">): Promise<CardView> {
  return movesAreOn() ? (await loadMoves()).cardView(card) : { title: card.system.title, lines: [t("Moves.off")] };
}
