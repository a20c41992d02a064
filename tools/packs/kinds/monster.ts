import { z } from "zod";
import { full } from "../../../src/convert/documents/index.ts";
import { withBlock } from "../../../src/convert/documents/monster-block.ts";
import { monsterOf } from "../../../src/convert/documents/quick-monster.ts";
import { sortValue } from "../../../src/convert/stored.ts";
import { MAX_DICE } from "../../../src/rules/dice/faces.ts";
import { MOST_TABLE_ROLLS, TIERS } from "../../../src/rules/opposition.ts";
import { describedFields, GMS_ONLY, type Kind, line } from "./kind.ts";
import { idsFor, toDraft } from "./opposition.ts";
import { partsField, toParts, writtenAt } from "./parts.ts";

const dice = z.int().min(1).max(MAX_DICE);
const phrase = line.default("");

const table = z.strictObject({
  name: line,
  results: z
    .array(z.union([line, z.array(line).min(2)]))
    .min(1)
    .describe("A row that is a list has a cell for each column."),
  times: z.int().min(1).max(MOST_TABLE_ROLLS).default(1).describe("How often one press rolls it."),
});

const schema = z.strictObject({
  ...describedFields,
  tier: z.enum(TIERS).optional().describe("Without it, the GM picks one as the monster comes into play."),
  family: phrase.describe("What the bestiary groups it under."),
  role: phrase.describe("Free text. A role's key or name brings its reactions."),
  dice: dice.optional().describe("The size of its pool."),
  count: z.int().min(1).optional().describe("A head count, in place of a pool."),
  traits: z.array(line).default([]),
  moves: z.array(line).default([]),
  fail: z.strictObject({ text: line, dice: dice.optional() }).optional().describe("Its fail state."),
  parts: partsField.describe("Its further parts. Without `dice`, `count`, `traits`, `moves` or `fail`, its only ones."),
  wants: phrase,
  avoids: phrase,
  colors: z
    .union([line, z.array(line)])
    .default([])
    .describe('Its palette. A name may give its shade, as in "Rust (#b7410e)".'),
  sights: phrase,
  sounds: phrase,
  smells: phrase,
  tables: z.array(table).default([]),
});

export const monster: Kind<z.infer<typeof schema>> = {
  name: "monster",
  pack: { name: "monsters", label: "Bestiary", type: "Actor", ownership: GMS_ONLY },
  schema,
  toDocuments(entry, context) {
    const { fail, tier = "" } = entry;
    if (entry.dice && entry.count)
      context.report({ at: ["count"], message: 'This monster has both "dice" and "count".', fix: "Remove one." });
    const details = { fail: { text: fail?.text ?? "", pool: full(fail?.dice ?? 0) } };
    const tables = entry.tables.map(({ results, ...rest }, index) => {
      const rows = results.map((row) => [row].flat());
      const odd = rows.findIndex((row) => row.length !== rows[0]?.length);
      if (odd > 0)
        context.report({
          at: ["tables", index, "results", odd],
          message: "This row has another number of columns than the first.",
          fix: "Give every row as many.",
        });
      return { ...rest, rows };
    });
    const block = { ...entry, palette: [entry.colors].flat(), tables };
    const whole = withBlock(monsterOf({ ...entry, tier }, details, idsFor(context)), block);
    const hasOwnPart =
      entry.parts.length === 0 || [entry.dice, entry.count, entry.traits[0], entry.moves[0], fail].some(Boolean);
    // A part's id follows from its place, however the first one is written.
    const newId = idsFor(context);
    const own = hasOwnPart ? whole.items.map((part) => ({ ...part, _id: newId() })) : [];
    const parts = [...own, ...toParts(writtenAt(entry.parts, "parts"), newId, context)];
    return [toDraft({ ...whole, items: parts.map((part, at) => ({ ...part, sort: sortValue(at) })) }, entry, context)];
  },
};
