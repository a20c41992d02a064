import type { RoleItem } from "../../data/items/role.ts";
import { withPhrases } from "./phrase-lists.ts";
import { type SheetBody, SystemItemSheet } from "./system-sheet.ts";
import { sheetPart } from "./widgets.ts";

export class RoleSheet extends SystemItemSheet<RoleItem> {
  static override DEFAULT_OPTIONS = { classes: ["gw-item"], position: { width: 440, height: 480 } };

  static override PARTS = {
    header: sheetPart("items/header"),
    role: withPhrases("items/role"),
    description: sheetPart("items/description"),
  };

  protected override isBlank(): boolean {
    return Object.keys(this.document.system.moves).length === 0;
  }

  protected override async loadBodies(): Promise<SheetBody[]> {
    return [(await import("./item-bodies/role.ts")).roleBody];
  }
}
