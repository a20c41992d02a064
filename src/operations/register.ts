import { startRelay } from "../platform/relay/relay.ts";
import { api } from "./api.ts";
import { greetNewWorld } from "./campaign/greeting.ts";
import { registerStatusIcons } from "./characters/status-icons.ts";
import { forgetDeletedAnswers } from "./requests/deleted-cards.ts";
import { resumeJobs } from "./requests/job.ts";
import { applyRequest, requestLoaders } from "./requests/request.ts";
import { followPrivacyChanges } from "./rolls/reveal.ts";

export function registerOperations(): void {
  Object.assign(game.system, { api });
  registerStatusIcons();
  followPrivacyChanges();
  forgetDeletedAnswers();
  requestLoaders.set("", () => import("./all-requests.ts"));
}

/** From here on this tab applies other users' requests, and finishes whatever a reload cut short. */
export function joinTable(): void {
  startRelay(applyRequest);
  void resumeJobs();
  void greetNewWorld();
}
