import type { TalentState } from "../../rules/talents/index.ts";
import { flag, json, list, richText, text } from "../fields.ts";

const schema = () => ({
  key: text(),
  description: richText(),
  editions: list(text()),
  path: text(),
  core: flag(),
  barred: list(text()),
  replaces: text(),
  legacy: flag(),
  /** What the author wrote. It may be faulty, so it is read through `readRules`. */
  rules: json<Record<string, unknown>>(),
  /** What the player did. */
  state: json<TalentState>(),
  notes: text(),
});

export class TalentData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}

export type TalentItem = Item.OfType<"talent">;

export const isTalent = (document: unknown): document is TalentItem =>
  document instanceof Item && document.type === "talent";
