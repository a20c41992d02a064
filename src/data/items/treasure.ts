import { TREASURE_TIERS } from "../../rules/content.ts";
import { choice, list, richText, text } from "../fields.ts";

const schema = () => ({
  key: text(),
  description: richText(),
  editions: list(text()),
  tier: choice(TREASURE_TIERS, "minor"),
});

export class TreasureData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}

export type TreasureItem = Item.OfType<"treasure">;

export const isTreasure = (document: unknown): document is TreasureItem =>
  document instanceof Item && document.type === "treasure";
