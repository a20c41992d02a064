import { list, richText, text } from "../fields.ts";

const schema = () => ({
  key: text(),
  description: richText(),
  editions: list(text()),
  core: text(),
  talents: list(text()),
  growth: text(),
  tables: list(text()),
});

export class PathData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}

export type PathItem = Item.OfType<"path">;

export const isPath = (document: unknown): document is PathItem => document instanceof Item && document.type === "path";
