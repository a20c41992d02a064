import { z } from "zod";
import { sortValue } from "../../../src/convert/stored.ts";
import { idFor, keyFromName } from "../keys.ts";
import { SYSTEM_ID } from "../package.ts";
import { baseFields, editions, key, type Kind, line, words } from "./kind.ts";

const HTML_FORMAT = 1;
const INHERITED_OWNERSHIP = -1;

const page = z.strictObject({
  name: line,
  key: key.optional().describe("The page's stable key. Without it, the key comes from the name."),
  editions,
  level: z.int().min(1).max(3).default(1).describe("How far the page is indented in the table of contents."),
  text: words.describe("The page, in Markdown."),
});

export const journalSchema = z.strictObject({ ...baseFields, pages: z.array(page).min(1) });

const pageKey = ({ key, name }: z.infer<typeof page>): string => key ?? keyFromName(name);

export const journal: Kind<z.infer<typeof journalSchema>> = {
  name: "journal",
  pack: { name: "journals", label: "Journals", type: "JournalEntry" },
  schema: journalSchema,
  defines: ({ name, pages }, key) => [
    { key, name },
    ...pages.map((each) => {
      const fullKey = `${key}#${pageKey(each)}`;
      return { key: fullKey, name: each.name, opens: key, page: fullKey };
    }),
  ],
  toDocuments: ({ name, pages }, context) => [
    {
      _id: context.id(),
      name,
      flags: { [SYSTEM_ID]: { key: context.key } },
      categories: [],
      pages: pages.map((each, index) => ({
        // It is the same in every edition, so that a link to a page can be turned to another edition's journal.
        _id: idFor(context.kind, `${context.key}#${pageKey(each)}`),
        name: each.name,
        type: "text",
        title: { show: true, level: each.level },
        text: { format: HTML_FORMAT, content: context.html(each.text, ["pages", index, "text"]) },
        sort: sortValue(index),
        ownership: { default: INHERITED_OWNERSHIP },
        flags: { [SYSTEM_ID]: { key: pageKey(each), ...(each.editions && { editions: each.editions }) } },
      })),
    },
  ],
};
