import { startRelay } from "../platform/relay/relay.ts";
import { api } from "./api.ts";
import { greetNewWorld } from "./campaign/greeting.ts";
import { registerStatusIcons } from "./characters/status-icons.ts";
import { followDeletedCards } from "./jobs/deleted-cards.ts";
import { watchForAbandonedJobs } from "./jobs/recovery.ts";
import { applyEnvelope } from "./jobs/writer.ts";
import { followPrivacyChanges } from "./rolls/reveal.ts";

export function registerOperations(publicRules: object): void {
  Object.assign(game.system, { api: { rules: publicRules, ...api } });
  registerStatusIcons();
  followPrivacyChanges();
  followDeletedCards();
}

/** From here on this tab applies other users' requests, and sees to any job that was cut short. */
export function joinTable(): void {
  startRelay(applyEnvelope);
  watchForAbandonedJobs();
  void greetNewWorld();
}
