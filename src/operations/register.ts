// Any browser may be asked to apply this request, though only a GM's loads the rest of its folder.
import "./editions/rewrite-request.ts";
import { fromFeatures } from "../feature.ts";
import { startRelay } from "../platform/relay/relay.ts";
import { api } from "./api.ts";
import { greetNewWorld } from "./campaign/greeting.ts";
import { keepBondsLinked } from "./creation/bonds.ts";
import { followDeletedCards } from "./jobs/deleted-cards.ts";
import { watchForAbandonedJobs } from "./jobs/recovery.ts";
import { applyEnvelope } from "./jobs/writer.ts";
import { mendBrokenChains } from "./pools/broken-chains.ts";
import { followEmptiedPools } from "./pools/by-hand.ts";
import { followPrivacyChanges } from "./rolls/reveal.ts";
import { registerTokenDefaults } from "./tokens/defaults.ts";
import { keepLikenesses } from "./tokens/likeness.ts";
import { followMonsterTokens } from "./tokens/monster-tokens.ts";
import { registerStatusIcons } from "./tokens/status-icons.ts";

export function registerOperations(publicRules: object): void {
  Object.assign(game.system, { api: { rules: publicRules, ...api, ...fromFeatures((feature) => feature.api) } });
  registerTokenDefaults();
  registerStatusIcons();
  keepLikenesses();
  keepBondsLinked();
  followMonsterTokens();
  followEmptiedPools();
  mendBrokenChains();
  followPrivacyChanges();
  followDeletedCards();
}

/** From here on this tab applies other users' requests, and sees to any job that was cut short. */
export function joinTable(): void {
  startRelay(applyEnvelope);
  watchForAbandonedJobs();
  void greetNewWorld();
}
