/** The operations that opening a sheet and rolling do not need. Code that loads at start-up calls them through here. */
import { onDemand } from "../platform/on-demand.ts";

export const { chooseEnding, inflict, respondToVex } = onDemand(() => import("./characters/damage.ts"));
export const { addStoryDetail, resolveArc, tangle } = onDemand(() => import("./characters/spark-and-story.ts"));
export const { downtime, endSession, newScene, rest, startSession } = onDemand(
  () => import("./gm/scenes-and-sessions.ts"),
);
export const { changeSuspense, makeChallengeMove, payForInterrupt } = onDemand(() => import("./gm/suspense.ts"));
export const { rollPool } = onDemand(() => import("./pools/roll-pool.ts"));
export const { addOutsideHelp, assist } = onDemand(() => import("./rolls/assist.ts"));
export const { addPotentEffect, pickBonus } = onDemand(() => import("./rolls/critical.ts"));
export const { rollShorthand } = onDemand(() => import("./rolls/shorthand.ts"));
export const { addItem, removeItem } = onDemand(() => import("./talents/items.ts"));
export const { undo } = onDemand(() => import("./undo.ts"));
