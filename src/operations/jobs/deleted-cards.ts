import { type Card, isCard, parentOf } from "../../data/messages/cards.ts";
import { isGenuine, leavesSomething, UNDO_SLOT } from "../../data/messages/links.ts";
import { owns, updatePaths } from "../../platform/documents.ts";
import { randomId } from "../../platform/ids.ts";
import { attempt } from "../../platform/notices.ts";
import { isLeadingTab } from "../../platform/relay/leading-tab.ts";
import { receiptIdOf } from "./receipts.ts";
import { send } from "./send.ts";
import { findStore } from "./store.ts";
import { forgetStep } from "./take-back.ts";

/** Deleting a card keeps what it changed. */
export function followDeletedCards(): void {
  Hooks.on("deleteChatMessage", (message, _, userId) => {
    const isMine = (game.users.activeGM?.id ?? userId) === game.user.id && isLeadingTab();
    if (!isMine || !isCard(message) || !message.system.slot) return;
    const parent = parentOf(message);
    if (parent) void attempt(() => (message.system.slot === UNDO_SLOT ? keepUndone(parent, message) : forget(message)));
  });
}

/** An undo from before cards had a mark of their own is recorded only in its note. */
async function keepUndone(card: Card, undoNote: Card): Promise<void> {
  if (!card.system.undone && (game.user.isGM || card.isAuthor) && isGenuine(undoNote, card))
    await updatePaths(card, { "system.undone": leavesSomething(undoNote) ? "partly" : "wholly" });
}

/** The question that it answered is open again. Its receipts must go, or the next answer would be taken for a repeat. */
async function forget(card: Card): Promise<void> {
  for (const address of new Set([
    ...Object.values(card.system.effects).map(({ address }) => address),
    card.system.actor,
  ])) {
    const [store, id] = [findStore(address), receiptIdOf(card.id, address)];
    if (store?.receipts[id] && owns(game.user, store.document))
      await send({ cardId: randomId(), ticket: card.id, address, steps: [forgetStep(address, id)] });
  }
}
