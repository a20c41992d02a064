import { z } from "zod";
import { HEXES } from "../../../src/features/seasons/rules/flower.ts";
import { GRID_SIZE, type TableFlags } from "../../../src/rules/content.ts";
import type { FieldPath } from "../fault.ts";
import { SYSTEM_ID } from "../package.ts";
import { describedFields, type EntryContext, key, type Kind, line, words } from "./kind.ts";

const result = z.union([line, z.strictObject({ name: line, text: words.describe("More about it, in Markdown.") })]);

const listFields = {
  results: z.array(result).min(1).optional().describe("Equally likely results, in order."),
  grid: z.array(z.array(line).length(GRID_SIZE)).length(GRID_SIZE).optional().describe("A d66: six rows of six."),
  columns: z.array(line).length(GRID_SIZE).optional().describe("Headings for the grid's columns."),
};

const part = z.strictObject({ key, name: line, ...listFields });

const schema = z.strictObject({
  ...describedFields,
  ...listFields,
  flower: z.boolean().optional().describe("Its seven results are the hexes of a flower, from the bottom up."),
  tables: z.array(part).min(1).optional().describe("The tables of a crucible, which are rolled together."),
});

type TableEntry = z.infer<typeof schema>;

/** One RollTable: the whole of a plain entry, or one part of a crucible. */
interface Table extends z.infer<typeof part> {
  at: FieldPath;
  flower?: boolean | undefined;
  crucible?: NonNullable<TableFlags["crucible"]>;
}

function tablesOf(entry: TableEntry, entryKey: string): Table[] {
  if (!entry.tables) return [{ ...entry, key: entryKey, at: [] }];
  return entry.tables.map((table, order) => ({
    ...table,
    key: `${entryKey}-${table.key}`,
    name: `${entry.name}: ${table.name}`,
    at: ["tables", order],
    crucible: { key: entryKey, name: entry.name, order, label: table.name },
  }));
}

function checkLists(holder: Partial<TableEntry>, at: FieldPath, context: EntryContext): void {
  const fields = at.length > 0 ? (["results", "grid"] as const) : (["results", "grid", "tables"] as const);
  const given = fields.filter((field) => holder[field]);
  if (given.length !== 1) {
    const message = given.length > 0 ? `This table has both "${given.join('" and "')}".` : "This table has no results.";
    context.report({ at: [...at, ...given.slice(1, 2)], message, fix: `Give exactly one of: ${fields.join(", ")}.` });
  }
  if (holder.flower && holder.results?.length !== HEXES) {
    const message = `A hex flower has ${HEXES} results, and this has ${holder.results?.length ?? 0}.`;
    context.report({ at: [...at, "flower"], message, fix: `List ${HEXES} under "results".` });
  }
  if (holder.columns && !holder.grid) {
    context.report({ at: [...at, "columns"], message: "Only a grid has columns.", fix: 'Remove "columns".' });
  }
}

/** The first die of a d66 picks the column, so its results run down each column in turn. */
const byColumn = (grid: string[][]): string[] => grid.flatMap((_, column) => grid.map((row) => row[column] ?? ""));

function resultsOf({ key, grid, results = [], at }: Table, context: EntryContext) {
  return (grid ? byColumn(grid) : results).map((each, index) => ({
    _id: context.id(`${key}#${index + 1}`),
    type: "text",
    name: typeof each === "string" ? each : each.name,
    description: typeof each === "string" ? "" : context.html(each.text, [...at, "results", index, "text"]),
    weight: 1,
    range: [index + 1, index + 1],
    drawn: false,
  }));
}

const flagsOf = ({ key, flower, crucible, grid, columns }: Table): TableFlags => ({
  key,
  ...(crucible && { crucible }),
  ...(grid && { d66: true }),
  ...(flower && { flower }),
  ...(columns && { columns }),
});

export const table: Kind<TableEntry> = {
  name: "table",
  pack: { name: "tables", label: "Tables and Crucibles", type: "RollTable" },
  schema,
  defines(entry, entryKey) {
    const tables = tablesOf(entry, entryKey).map(({ key, name }) => ({ key, name }));
    const [first] = tables;
    return entry.tables && first ? [{ key: entryKey, name: entry.name, opens: first.key }, ...tables] : tables;
  },
  toDocuments(entry, context) {
    const img = context.picture(entry.icon, ["icon"]);
    const description = context.html(entry.text, ["text"]);
    if (entry.tables) checkLists(entry, [], context);
    return tablesOf(entry, context.key).map((each) => {
      checkLists(each, each.at, context);
      const results = resultsOf(each, context).map((fields) => ({ ...fields, img }));
      return {
        _id: context.id(each.key),
        name: each.name,
        img,
        description,
        formula: `1d${results.length}`,
        replacement: true,
        displayRoll: true,
        results,
        flags: { [SYSTEM_ID]: flagsOf(each) },
      };
    });
  },
};
