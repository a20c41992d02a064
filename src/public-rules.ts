/** The public rules core: `grimwild-community/rules` in Node, and `game.system.api.rules` in Foundry. */
export { levelFor, xpForLevel } from "./rules/character/level.ts";
export { type Stat, STATS } from "./rules/character/stats.ts";
export { type ActionResult, resolveAction } from "./rules/dice/action.ts";
export { actionOdds } from "./rules/dice/odds.ts";
export { type Outcome, OUTCOMES } from "./rules/dice/outcome.ts";
export { expectedRolls, resolvePool } from "./rules/dice/pool.ts";
export { moveOnFlower } from "./features/seasons/rules/flower.ts";
export { resolveMove } from "./features/moves/rules/resolve.ts";
