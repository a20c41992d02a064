/** The dialogs that opening a sheet and rolling do not need. Code that loads at start-up opens them through here. */
import { onDemand } from "../platform/on-demand.ts";

export const { openCallDialog } = onDemand(() => import("./dialogs/call-dialog.ts"));
export const { askForSetup, askHowToAssist, askToChangeBond, askToQuarrel, askToTreat } = onDemand(
  () => import("./dialogs/character-dialogs.ts"),
);
export const { openHitHard, openTakeDamage } = onDemand(() => import("./dialogs/damage-dialog.ts"));
export const { askToRollPool, askToStartPool } = onDemand(() => import("./dialogs/pool-dialogs.ts"));
export const { askForChoice, pressOffer } = onDemand(() => import("./talents/dialogs.ts"));
