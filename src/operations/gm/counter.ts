import { type Card, isCard } from "../../data/messages/cards.ts";
import { DUES_SLOT, isUndone, linkedTo } from "../../data/messages/links.ts";
import { assistsOf, resultOf } from "../../data/messages/results.ts";
import { isAction } from "../../rules/dice/record.ts";
import type { Step } from "../jobs/request.ts";
import { findStore } from "../jobs/store.ts";
import { isCost, refundStep } from "./gm-requests.ts";

/** Counter never stops a defense or a critical. */
export const mayCounter = (card: Card): card is Card<"roll"> =>
  isCard(card, "roll") && isAction(card.system) && !isUndone(card) && resultOf(card).outcome !== "critical";

/** The steps that give back what a roll and its assists cost. There are none if it was free. */
export function refundFor(card: Card<"roll">): Step[] {
  const paid = [card, ...assistsOf(card), ...linkedTo(card).filter(({ system }) => system.slot === DUES_SLOT)];
  const costly = paid
    .flatMap(({ system }) => Object.entries(system.effects))
    .filter(([id, { address }]) => findStore(address)?.receipts[id]?.changes.some(isCost));
  return [...new Set(costly.map(([, { address }]) => address))].map((store) =>
    refundStep(
      store,
      costly.flatMap(([id, { address }]) => (address === store ? id : [])),
    ),
  );
}
