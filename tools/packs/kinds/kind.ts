import { z } from "zod";
import { EDITION_IDS, type EditionId } from "../../../src/rules/editions.ts";
import type { Catalog, Facts } from "../catalog.ts";
import type { FieldPath, Problem } from "../fault.ts";
import { KEY_PATTERN } from "../keys.ts";
import type { DocumentType, Draft } from "../output/records.ts";

/** What a kind is handed to turn one entry into documents. Each method reports its own faults, at the field given. */
export interface EntryContext {
  /** The name of the entry's kind. */
  kind: string;
  key: string;
  /** The id of the entry's document, or of another that the entry defines under `key`. */
  id(key?: string): string;
  html(markdown: string, at: FieldPath): string;
  /** The served path of a game-icons name or a picture. */
  picture(written: string, at: FieldPath): string;
  /** Checks that a key names an entry, in this package or in the system, and gives the key back. */
  refer(kind: string, key: string, at: FieldPath): string;
  /** Everything that this package and the system define for the entry's editions. */
  catalog: Catalog;
  report(problem: Problem): void;
}

/** A key that an entry defines. */
export interface Definition {
  key: string;
  name: string;
  /** The key of the document that a link opens, if that is another. */
  opens?: string;
  /** The key of a page within that document. */
  page?: string;
}

export interface EntryBase {
  name: string;
  key?: string | undefined;
  editions?: EditionId[] | undefined;
}

/** The ownership of a compendium that players cannot browse. */
export const GMS_ONLY = { PLAYER: "NONE", TRUSTED: "NONE", ASSISTANT: "OWNER" } as const;

/** One kind of entry: how it is written, and what it becomes. */
export interface Kind<Entry extends EntryBase = EntryBase> {
  /** The word for it in links and messages, and the type of its Item or Actor. */
  name: string;
  /** Its compendium. The pack's name is also the name of its source folder. */
  pack: { name: string; label: string; type: DocumentType; ownership?: typeof GMS_ONLY };
  schema: z.ZodType<Entry>;
  /** Every key that the entry defines, if it defines more than its own. */
  defines?(entry: Entry, key: string): Definition[];
  facts?(entry: Entry): Facts;
  toDocuments(entry: Entry, context: EntryContext): Draft[];
}

export const words = z
  .string()
  .trim()
  .min(1)
  .refine((text) => !/[^\P{Control}\n\r\t]/u.test(text), "It holds an invisible control character. Type it again.");

/** A name or a short phrase. */
export const line = words.overwrite((text) => text.replace(/\s+/g, " "));

export const key = z
  .string()
  .trim()
  .regex(KEY_PATTERN, "A key holds only lower-case letters, digits and single hyphens.");

/** YAML reads an unquoted 5.3 as a number. */
const numberedEditions = EDITION_IDS.map(Number).filter(Number.isFinite);

export const editions = z
  .array(z.literal([...EDITION_IDS, ...numberedEditions]).transform((id) => String(id) as EditionId))
  .min(1)
  .optional()
  .describe("The editions that it is for. Without it, it is for all of them.");

/** The fields that every entry has. */
export const baseFields = {
  name: line.describe("The name that people see."),
  key: key.optional().describe("The stable key. Without it, the file's name is the key."),
  editions,
};

/** The fields of an entry with a picture and a description. */
export const describedFields = {
  ...baseFields,
  icon: words.describe("A name from game-icons.net, or the path of a picture."),
  text: words.describe("The description, in Markdown."),
};

export function referAll(context: EntryContext, kind: string, keys: string[], field: string): string[] {
  const seen = new Set<string>();
  return keys.map((each, index) => {
    const at = [field, index];
    if (seen.has(each)) context.report({ at, message: `"${each}" is listed twice.`, fix: "Remove one." });
    seen.add(each);
    return context.refer(kind, each, at);
  });
}
