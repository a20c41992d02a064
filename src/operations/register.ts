import { fromFeatures } from "../feature.ts";
import { startRelay } from "../platform/relay/relay.ts";
import { api } from "./api.ts";
import { greetNewWorld } from "./campaign/greeting.ts";
import { keepBondsLinked } from "./creation/bonds.ts";
import { followDeletedCards } from "./jobs/deleted-cards.ts";
import { watchForAbandonedJobs } from "./jobs/recovery.ts";
import { onUnknownRequest } from "./jobs/request.ts";
import { applyEnvelope } from "./jobs/writer.ts";
import { mendBrokenChains } from "./pools/broken-chains.ts";
import { followEmptiedPools } from "./pools/by-hand.ts";
import { followPrivacyChanges } from "./rolls/reveal.ts";
import { registerTokenDefaults } from "./tokens/defaults.ts";
import { keepLikenesses } from "./tokens/likeness.ts";
import { registerStatusIcons } from "./tokens/status-icons.ts";

export function registerOperations(publicRules: object): void {
  Object.assign(game.system, { api: { rules: publicRules, ...api, ...fromFeatures((feature) => feature.api) } });
  registerTokenDefaults();
  registerStatusIcons();
  keepLikenesses();
  keepBondsLinked();
  followEmptiedPools();
  mendBrokenChains();
  followPrivacyChanges();
  followDeletedCards();
}

const loadSeldomRequests = (): Promise<unknown> => import("./seldom-requests.ts");

/** A GM writes to whatever no player does, and so keeps no sender waiting for a download. */
async function joinAsGm(): Promise<void> {
  const [{ followMonsterTokens }] = await Promise.all([import("./tokens/monster-tokens.ts"), loadSeldomRequests()]);
  followMonsterTokens();
}

/** From here on this tab applies other users' requests, and sees to any job that was cut short. */
export function joinTable(): void {
  onUnknownRequest(loadSeldomRequests);
  startRelay(applyEnvelope);
  watchForAbandonedJobs();
  if (game.user.isGM) void joinAsGm();
  void greetNewWorld();
}
