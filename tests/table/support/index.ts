export { userIdOf } from "../../../tools/practice-table/server/index.ts";
export { scriptDice, takeUnrolledDice } from "./dice.ts";
export { forBothGenerations, forEachGeneration, openTable, reload } from "./table.ts";
