import type { TreasureItem } from "../../data/items/treasure.ts";
import { t } from "../../platform/i18n.ts";
import { TREASURE_TIERS } from "../../rules/content.ts";
import { optionsOf } from "../wording.ts";
import { describedContext, itemPart } from "./item-parts.ts";
import { SystemItemSheet } from "./system-sheet.ts";

export class TreasureSheet extends SystemItemSheet<TreasureItem> {
  static override DEFAULT_OPTIONS = { classes: ["gw-item"], position: { width: 440, height: 400 } };

  static override PARTS = {
    header: itemPart("header"),
    treasure: itemPart("treasure"),
    description: itemPart("description"),
  };

  protected override isBlank(): boolean {
    return !this.document.system.description;
  }

  protected override async contextFor(): Promise<object> {
    const { tier } = this.document.system;
    return {
      ...(await describedContext(this.document)),
      subtitle: t("Item.treasure", { tier: t(`Vocabulary.word.any.${tier}`) }),
      meaning: t(`Item.treasureMeans.${tier}`),
      tiers: optionsOf(TREASURE_TIERS, (each) => `Vocabulary.word.any.${each}`),
    };
  }
}
