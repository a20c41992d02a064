/** The sheets of the items that have rules: talents, arcana and house rules. Their body comes with the editor. */
import type { ArcanaItem } from "../../data/items/arcana.ts";
import type { RuleItem } from "../../data/items/rule.ts";
import type { TalentItem } from "../../data/items/talent.ts";
import { itemPart } from "./item-parts.ts";
import { type SheetBody, SystemItemSheet } from "./system-sheet.ts";

export type RuledItem = TalentItem | ArcanaItem | RuleItem;

const partsWith = (own: string) => ({
  header: itemPart("header"),
  [own]: itemPart(own),
  description: itemPart("description"),
  rules: itemPart("rules"),
});

export abstract class RuledSheet extends SystemItemSheet<RuledItem> {
  static override DEFAULT_OPTIONS = {
    classes: ["gw-item"],
    position: { width: 500, height: 600 },
  };

  protected override isBlank(): boolean {
    return !this.document.system.description && Object.keys(this.document.system.rules).length === 0;
  }

  protected override async loadBodies(): Promise<SheetBody[]> {
    return [(await import("../talent-editor/sheet-body.ts")).ruledBody];
  }
}

export class TalentSheet extends RuledSheet {
  static override PARTS = partsWith("talent");
}

export class ArcanaSheet extends RuledSheet {
  static override PARTS = partsWith("arcana");
}

export class RuleSheet extends RuledSheet {
  static override PARTS = {
    header: itemPart("header"),
    description: itemPart("description"),
    rules: itemPart("rules"),
  };
}
