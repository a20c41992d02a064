import { list, richText, text } from "../fields.ts";

const schema = () => ({
  key: text(),
  description: richText(),
  editions: list(text()),
  wises: list(text()),
  talents: list(text()),
});

export class BackgroundData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}

export type BackgroundItem = Item.OfType<"background">;

export const isBackground = (document: unknown): document is BackgroundItem =>
  document instanceof Item && document.type === "background";
