import { challengesBeside, isChallenge } from "../../data/items/challenge.ts";
import { updatePaths } from "../../platform/documents.ts";
import { attempt } from "../../platform/notices.ts";
import { isLeadingTab } from "../../platform/relay/leading-tab.ts";

/** When a link in the middle of a sequence is deleted, whatever waited for it waits for the one before it. */
export function mendBrokenChains(): void {
  Hooks.on("deleteItem", (deleted, _, userId) => {
    if (userId !== game.user.id || !isLeadingTab() || !isChallenge(deleted)) return;
    const others = challengesBeside(deleted);
    const before = others.find(({ id }) => id === deleted.system.follows);
    for (const next of others.filter(({ system }) => system.follows === deleted.id))
      if (before && before !== next) void attempt(() => updatePaths(next, { "system.follows": before.id }));
  });
}
