import * as z from "zod/mini";
import { type Card, isCard, parentOf } from "../../data/messages/cards.ts";
import { findPool } from "../../data/pools.ts";
import { owns } from "../../platform/documents.ts";
import { randomId } from "../../platform/ids.ts";
import { attempt } from "../../platform/refusal.ts";
import { isLeadingTab } from "../../platform/relay/leading-tab.ts";
import { defineRequest, stepIdOf } from "./request.ts";
import { send } from "./send.ts";
import { findStore } from "./store.ts";

const forgetStep = defineRequest({
  name: "forget",
  payload: z.string(),
  cancels: (stepId) => [stepId],
  apply: () => [],
});

/**
 * Deleting the answer to a card's question opens the question again, and keeps what the answer changed. Its receipts
 * must go, or the next answer would be taken for a repeat of it.
 */
export function forgetDeletedAnswers(): void {
  Hooks.on("deleteChatMessage", (message, _, userId) => {
    const isMine = (game.users.activeGM?.id ?? userId) === game.user.id && isLeadingTab();
    if (isMine && isCard(message) && message.system.slot && parentOf(message)) void attempt(() => forget(message));
  });
}

async function forget(card: Card): Promise<void> {
  const pool = [card, parentOf(card)]
    .map((one) => (isCard(one, "pool") ? findPool(one.system.pool) : undefined))
    .find(Boolean);
  const changed = Object.values(card.system.effects).map(({ address }) => address);
  for (const address of new Set([...changed, card.system.actor, pool?.document.uuid ?? ""])) {
    const [store, stepId] = [findStore(address), stepIdOf(card.id, address)];
    if (!store?.ledger[stepId] || !owns(game.user, store.document)) continue;
    await send({ ...forgetStep(address, stepId), jobId: randomId(), ticket: card.id });
  }
}
