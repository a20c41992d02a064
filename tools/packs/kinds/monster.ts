import { z } from "zod";
import { full, keyed, phrases } from "../../../src/convert/documents/index.ts";
import { monsterOf } from "../../../src/convert/documents/quick-monster.ts";
import { MAX_DICE } from "../../../src/rules/dice/faces.ts";
import { TIERS } from "../../../src/rules/opposition.ts";
import { describedFields, GMS_ONLY, type Kind, line } from "./kind.ts";
import { idsFor, toDraft } from "./opposition.ts";

const dice = z.int().min(1).max(MAX_DICE);
const phrase = line.default("");

const schema = z.strictObject({
  ...describedFields,
  tier: z.enum(TIERS),
  role: phrase.describe("Free text. A role's key or name brings its reactions."),
  dice: dice.optional().describe("The size of its pool."),
  count: z.int().min(1).optional().describe("A head count, in place of a pool."),
  traits: z.array(line).default([]),
  moves: z.array(line).default([]),
  fail: z.strictObject({ text: line, dice: dice.optional() }).optional().describe("Its fail state."),
  wants: phrase,
  avoids: phrase,
  colors: phrase,
  sights: phrase,
  sounds: phrase,
  smells: phrase,
  tables: z.array(z.strictObject({ name: line, results: z.array(line).min(1) })).default([]),
});

export const monster: Kind<z.infer<typeof schema>> = {
  name: "monster",
  pack: { name: "monsters", label: "Bestiary", type: "Actor", ownership: GMS_ONLY },
  schema,
  toDocuments(entry, context) {
    const { wants, avoids, colors, sights, sounds, smells, fail } = entry;
    if (entry.dice && entry.count)
      context.report({ at: ["count"], message: 'This monster has both "dice" and "count".', fix: "Remove one." });
    const details = {
      traits: phrases(entry.traits),
      moves: phrases(entry.moves),
      fail: { text: fail?.text ?? "", pool: full(fail?.dice ?? 0) },
    };
    const source = monsterOf(entry, details, idsFor(context));
    const tables = keyed(entry.tables.map(({ name, results }) => ({ name, results: results.join("\n") })));
    const system = { ...source.system, wants, avoids, senses: { colors, sights, sounds, smells }, tables };
    return [toDraft({ ...source, system }, entry, context)];
  },
};
