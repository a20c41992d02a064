import { MOVE_GROUPS } from "../rules/words.ts";
import { choice, json, list, richText, text } from "../../../data/fields.ts";

const schema = () => ({
  key: text(),
  description: richText(),
  editions: list(text()),
  group: choice(MOVE_GROUPS, "special"),
  /** What the author wrote. It may be faulty, so it is read through `readMoveRules`. */
  rules: json<Record<string, unknown>>(),
  /** The one of its ways that its owner has settled on, or blank. */
  way: text(),
});

export class MoveData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}

export type MoveItem = Item.OfType<"move">;

export const isMove = (document: unknown): document is MoveItem => document instanceof Item && document.type === "move";
