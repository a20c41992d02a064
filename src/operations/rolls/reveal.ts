import { type Card, isCard, privacyFollowing } from "../../data/messages/cards.ts";
import { allLinkedTo } from "../../data/messages/links.ts";
import { updatePaths } from "../../platform/documents.ts";
import { attempt } from "../../platform/notices.ts";
import { isLeadingTab } from "../../platform/relay/leading-tab.ts";
import { isForGmsOnly } from "../jobs/post.ts";
import { payWhenShown } from "./dues.ts";

/** When a card is revealed or hidden its linked cards follow it, and whatever waited for a blind result is paid. */
export function followPrivacyChanges(): void {
  Hooks.on("updateChatMessage", (message, changes, _, userId) => {
    if (!isCard(message) || !("whisper" in changes || "blind" in changes) || !isLeadingTab()) return;
    const follower = game.users.activeGM?.id ?? userId;
    if (follower === game.user.id) void attempt(() => follow(message));
  });
}

async function follow(card: Card): Promise<void> {
  if (isCard(card, "call") && card.system.blindAnswers && card.whisper.length === 0) {
    await updatePaths(card, { "system.blindAnswers": false });
  }
  for (const linked of allLinkedTo(card)) {
    const mayEdit = game.user.isGM || linked.isAuthor;
    if (mayEdit && !isCard(linked, "call") && !isForGmsOnly(linked))
      await updatePaths(linked, { ...privacyFollowing(card) });
  }
  await payWhenShown(card);
}
