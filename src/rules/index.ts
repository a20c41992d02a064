/** The public rules core: `grimwild-community/rules` in Node, and `game.system.api.rules` in Foundry. */
export { levelFor, xpForLevel } from "./character/level.ts";
export { type Stat, STATS } from "./character/stats.ts";
export { type ActionResult, resolveAction } from "./dice/action.ts";
export { actionOdds } from "./dice/odds.ts";
export { type Outcome, OUTCOMES } from "./dice/outcome.ts";
export { expectedRolls, resolvePool } from "./dice/pool.ts";
export { resolveMove } from "./moves/resolve.ts";
