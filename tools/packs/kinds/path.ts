import { z } from "zod";
import type { PathContent } from "../../../src/rules/content.ts";
import { itemKind } from "./item.ts";
import { describedFields, type EntryContext, key, referAll, words } from "./kind.ts";

const schema = z.strictObject({
  ...describedFields,
  core: key.describe("The key of its core talent."),
  talents: z.array(key).describe("The keys of its other talents."),
  growth: words.describe("How the core talent grows with levels, in plain text."),
  magical: z.boolean().default(false).describe("Whether it is a magic user's even if its core talent casts no spell."),
  hue: z.int().min(0).max(360).optional().describe("Its colour on sheets and cards: 120 is green, 240 blue, 360 red."),
  tables: z.array(key).default([]).describe("The keys of optional tables and crucibles for building a character."),
});

type PathEntry = z.infer<typeof schema>;

function checkCore({ core, talents }: PathEntry, context: EntryContext): void {
  if (context.catalog.find("talent", core)?.facts?.core === false) {
    const fix = `Add "core: true" and "path: ${context.key}" to that talent.`;
    context.report({ at: ["core"], message: `"${core}" is not a core talent.`, fix });
  }
  if (talents.includes(core)) {
    const at = ["talents", talents.indexOf(core)];
    context.report({ at, message: `"${core}" is already the core talent.`, fix: "Remove it from this list." });
  }
}

export const path = itemKind<PathEntry, PathContent>({
  name: "path",
  pack: { name: "paths", label: "Paths" },
  schema,
  toSystem(entry, context) {
    checkCore(entry, context);
    return {
      core: context.refer("talent", entry.core, ["core"]),
      talents: referAll(context, "talent", entry.talents, "talents"),
      growth: entry.growth,
      ...(entry.magical && { magical: true }),
      ...(entry.hue && { hue: entry.hue }),
      tables: referAll(context, "table", entry.tables, "tables"),
    };
  },
});
