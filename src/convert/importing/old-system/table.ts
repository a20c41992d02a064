import { GRID_SIZE, type TableFlags } from "../../../rules/content.ts";
import { SYSTEM_ID } from "../../stored.ts";
import type { Context } from "../context.ts";
import { type DocumentSource } from "../documents.ts";
import { type Fields, fieldsOf, isOn, lineOf, listOf, rowsOf, textOf } from "../values.ts";
import { importedKey } from "./items.ts";
import { identityOf } from "./parts.ts";
import { richText } from "./text.ts";

const CRUCIBLE_SHEET = "grimwild.GrimwildRollTableCrucibleSheet";
const HIGHEST_RESULT = 1_000_000;

/** Foundry 12 kept a result's words in `text`. */
function resultOf(old: Fields, place: number, isGrid: boolean, context: Context): Fields {
  const number = (value: unknown, usual: number): number =>
    isGrid ? usual : context.count(value, lineOf(old.name), { most: HIGHEST_RESULT, usual });
  const [low, high] = listOf(old.range);
  const words = textOf(old.name ?? old.text);
  const isRich = old.name === undefined && /<[a-z]|@\w+\[|\[\[/i.test(words);
  const link = textOf(old.documentUuid) && `<p>@UUID[${textOf(old.documentUuid)}]{${words}}</p>`;
  if (link || old.documentId) context.note("documentResult", { name: words });
  return {
    _id: context.newId(),
    type: "text",
    name: isRich ? "" : lineOf(words),
    img: context.picture(old.img, "icons/svg/d20-black.svg"),
    description: richText((isRich ? words : "") + textOf(old.description) + link, context),
    weight: Math.max(number(old.weight, 1), 1),
    range: [number(low, place), number(high, place)],
    drawn: !isGrid && isOn(old.drawn),
  };
}

/** A crucible was read six at a time in stored order, as our d66 tables are. */
export function fromTable(old: Fields, context: Context): DocumentSource & Fields {
  const identity = identityOf(old, "icons/svg/d20-grey.svg", context);
  const results = rowsOf(old.results);
  const isGrid = fieldsOf(fieldsOf(old.flags).core).sheetClass === CRUCIBLE_SHEET && results.length === GRID_SIZE ** 2;
  const flags: TableFlags = { key: importedKey(identity.name), ...(isGrid && { d66: true }) };
  return {
    ...identity,
    description: richText(old.description, context),
    formula: (!isGrid && textOf(old.formula)) || `1d${Math.max(results.length, 1)}`,
    replacement: isGrid || isOn(old.replacement ?? true),
    displayRoll: isOn(old.displayRoll ?? true),
    results: results.map((result, index) => resultOf(result, index + 1, isGrid, context)),
    flags: { [SYSTEM_ID]: { ...flags } },
  };
}
