export { userIdOf } from "../../../tools/practice-table/server/index.ts";
export { scriptDice, takeUnrolledDice } from "./dice.ts";
export { forEachGeneration, openTable, reload } from "./table.ts";
