/**
 * The book's notation, in and out. Reading has two stages: `entries.ts` reduces a paste to a list of marked entries,
 * and the `read-*.ts` files gather those into descriptions. `../paste` finds kits, monsters and notes around them.
 *
 * Some forms are ours, for what the book shows only by its layout: `# Title`, a `---` between blocks, `(in sequence)`
 * after a linked challenge's title, flags such as `(pressure, repeats)`, links, and labels such as `ENEMIES` and `Note:`.
 */
export { readPaste } from "../paste/read-paste.ts";
export { readsBackUnchanged, writeNotation } from "../paste/write.ts";
export * from "./descriptions.ts";
export { LIMITS, type Problem, type Ruling, type Rulings } from "./problems.ts";
export { type Reading, readNotation, readPoolLine } from "./read.ts";
