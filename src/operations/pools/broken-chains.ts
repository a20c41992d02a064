import { challengesBeside, isChallenge, linksOf } from "../../data/items/challenge.ts";
import { updatePaths } from "../../platform/documents.ts";
import { attempt } from "../../platform/notices.ts";
import { isLeadingTab } from "../../platform/relay/leading-tab.ts";

/** When a link in the middle of a sequence is deleted, whatever waited for it waits for the one before it. */
export function mendBrokenChains(): void {
  Hooks.on("deleteItem", (deleted, _, userId) => {
    if (userId !== game.user.id || !isLeadingTab() || !isChallenge(deleted)) return;
    const { follows, alsoFollows } = deleted.system;
    const before = linksOf(deleted, [follows, ...alsoFollows]).map(({ id }) => id ?? "");
    for (const next of challengesBeside(deleted)) {
      const locks = [next.system.follows, ...next.system.alsoFollows];
      if (!locks.includes(deleted.id ?? "") || before.length === 0) continue;
      const [first = "", ...others] = [...new Set([...locks, ...before])].filter(
        (id) => id && id !== deleted.id && id !== next.id,
      );
      void attempt(() => updatePaths(next, { "system.follows": first, "system.alsoFollows": others }));
    }
  });
}
