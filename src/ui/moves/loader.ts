/** The rest of the moves ruleset is a separate download, which only a world that has turned it on ever fetches. */
import { type Card, isCard } from "../../data/messages/cards.ts";
import { t } from "../../platform/i18n.ts";
import { movesAreOn } from "../../platform/move-settings.ts";
import { Refusal } from "../../platform/refusal.ts";
import type { CardView } from "../cards/view.ts";

type Ruleset = typeof import("./ruleset.ts");

let loaded: Ruleset | undefined;

export async function loadMoves(): Promise<Ruleset> {
  if (!movesAreOn()) throw new Refusal("MovesOff");
  return (loaded ??= await import("./ruleset.ts"));
}

export async function prepareMoveCard(card: Card): Promise<void> {
  if (movesAreOn() && (isCard(card, "move") || isCard(card, "moveAnswer"))) await loadMoves();
}

export function moveCardView(card: Card<"move" | "moveAnswer">): CardView {
  return loaded?.cardView(card) ?? { title: card.system.title, lines: [t("Moves.off")] };
}
