/** Foundry's compiler accepts malformed ids and skips records without a word, so every record is checked here. */
import { z } from "zod";
import { withFormat } from "../../../src/convert/migrations/stamp.ts";
import type { Stamp } from "../package.ts";

/** Each type of document that a pack can hold, with its collection and those embedded in it. */
const COLLECTIONS = {
  Actor: { name: "actors", embedded: ["items", "effects"] },
  Item: { name: "items", embedded: ["effects"] },
  JournalEntry: { name: "journal", embedded: ["pages", "categories"] },
  RollTable: { name: "tables", embedded: ["results"] },
} as const;

export type DocumentType = keyof typeof COLLECTIONS;

/** A document as a kind makes it, before it is filed and stamped. */
export interface Draft {
  _id: string;
  name: string;
  [field: string]: unknown;
}

export interface PackRecord extends Draft {
  _key: string;
}

const id = z.string().regex(/^[A-Za-z0-9]{16}$/);
const filled = z.string().min(1);
const stamped = z.looseObject({
  _id: id,
  name: filled,
  _stats: z.looseObject({ coreVersion: filled, systemId: filled, systemVersion: filled }),
});
const typed = stamped.extend({ type: filled, img: filled, system: z.looseObject({ key: filled }) });

const RECORD_SCHEMAS: Record<string, z.ZodType> = {
  actors: typed,
  items: typed,
  journal: stamped.extend({ pages: z.array(z.unknown()).min(1) }),
  pages: stamped.extend({
    type: z.literal("text"),
    text: z.looseObject({ format: z.literal(1), content: z.string() }),
  }),
  results: stamped.extend({ type: z.literal("text"), weight: z.int().positive() }),
  tables: stamped
    .extend({
      formula: filled,
      replacement: z.literal(true),
      results: z.array(z.looseObject({ range: z.array(z.int()) })),
    })
    .refine(
      ({ formula, results }) =>
        formula === `1d${results.length}` &&
        results.every(({ range }, index) => range.join() === `${index + 1},${index + 1}`),
      "The ranges must cover the formula.",
    ),
  folders: stamped.extend({ type: z.enum(Object.keys(COLLECTIONS)), folder: id.nullable() }),
};

const embeddedIn = (collection: string): readonly string[] =>
  Object.values(COLLECTIONS).find(({ name }) => name === collection)?.embedded ?? [];

function finish(draft: Draft, collections: string[], parentIds: string[], stamp: Stamp): PackRecord {
  const collection = collections.at(-1) ?? "";
  const ids = [...parentIds, draft._id];
  const record: PackRecord = { ...draft, _key: `!${collections.join(".")}!${ids.join(".")}`, _stats: stamp };
  for (const field of embeddedIn(collection)) {
    const children = (draft[field] ?? []) as Draft[];
    record[field] = children.map((child) => finish(child, [...collections, field], ids, stamp));
  }
  const { error } = (RECORD_SCHEMAS[collection] ?? stamped).safeParse(record);
  if (error) throw new Error(`The record for "${draft.name}" is malformed:\n${z.prettifyError(error)}`);
  return record;
}

/** Keys, stamps and checks a document and all that is embedded in it. */
export const toRecord = (draft: Draft, type: DocumentType | "Folder", stamp: Stamp): PackRecord =>
  finish(withFormat(draft), [type === "Folder" ? "folders" : COLLECTIONS[type].name], [], stamp);
