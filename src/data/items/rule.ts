import type { TalentState } from "../../rules/talents/index.ts";
import { json, list, richText, text } from "../fields.ts";

/** `RuleContent` says what each field means. */
const schema = () => ({
  key: text(),
  description: richText(),
  editions: list(text()),
  rules: json<Record<string, unknown>>(),
  withTalent: json<Record<string, unknown>>(),
  state: json<TalentState>(),
  notes: text(),
});

/** A house rule that gives every character trackers and offers, as a talent gives one. */
export class RuleData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}

export type RuleItem = Item.OfType<"rule">;

export const isRule = (document: unknown): document is RuleItem => document instanceof Item && document.type === "rule";
