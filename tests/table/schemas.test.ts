/** Holds the JSON Schemas that creators write to, and what the compiler makes of them, to the data models. */
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { KINDS } from "../../tools/packs/index.ts";
import { examplesIn } from "../../tools/packs/module/starter.ts";
import { recordsIn } from "../packs/module.ts";
import { sharedTable } from "./support/game.ts";
import { forEachGeneration } from "./support/index.ts";

const FILLED_IN_PLAY = ["state", "notes", "way", "ticks", "tokens"];

forEachGeneration((generation) => {
  const at = sharedTable(generation, []);

  it.each(KINDS.filter(({ pack }) => ["Item", "Actor"].includes(pack.type)))(
    "the schema of a $name fits its model",
    async ({ name, pack }) => {
      const { properties, required } = JSON.parse(readFileSync(`dist/schemas/${name}.json`, "utf8"));
      const record = recordsIn(examplesIn(readFileSync("docs/creating.md", "utf8"))).find(({ type }) => type === name);
      const { fields, stored } = await at.gm.evaluate(
        ([documentName, source]) => {
          const all = Object.entries(CONFIG[documentName].dataModels[source.type].schema.fields);
          const fields = Object.fromEntries(all.map(([key, { choices, min, max }]) => [key, { choices, min, max }]));
          return { fields, stored: new CONFIG[documentName].documentClass(source).toObject().system };
        },
        [pack.type, record],
      );

      expect(stored).toMatchObject(record.system);
      // The compiler leaves out an optional field that the entry does not have.
      const isAuthored = (field) => field in record.system || (field in properties && !required.includes(field));
      expect(Object.keys(fields).filter((field) => !isAuthored(field) && !FILLED_IN_PLAY.includes(field))).toEqual([]);
      for (const [field, written] of Object.entries(properties).filter(([each]) => each in fields)) {
        expect({ field, choices: written.enum }).toEqual({ field, choices: fields[field].choices });
        if (written.type === "integer")
          expect([field, written.minimum, written.maximum]).toEqual([field, fields[field].min, fields[field].max]);
      }
    },
  );
});
