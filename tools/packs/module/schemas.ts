/** JSON Schemas for editors, made from the definitions that validate. */
import { KINDS } from "../kinds/index.ts";
import { jsonSchemaOf } from "../source/fields.ts";
import { folderSchema } from "../source/pack-source.ts";
import { detailsSchema } from "./details.ts";

/** The text of files, by their paths. */
export type Files = Record<string, string>;

export const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

export function schemaFiles(): Files {
  const all = [...KINDS, { name: "module", schema: detailsSchema }, { name: "folder", schema: folderSchema }];
  return Object.fromEntries(
    all.map(({ name, schema }) => {
      const described = jsonSchemaOf(schema);
      // A JSON file names its schema in this field, which the compiler skips.
      const properties = described.properties && { ...described.properties, $schema: { type: "string" } };
      return [`${name}.json`, asJson({ ...described, properties })];
    }),
  );
}
