import { listTables } from "../../data/tables.ts";
import type { RoleItem } from "../../data/items/role.ts";
import { enrich } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import { phraseLists, withPhrases } from "./phrase-lists.ts";
import { type SheetBasics, SystemItemSheet } from "./system-sheet.ts";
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

  protected override async contextFor({ isEditing }: SheetBasics): Promise<object> {
    const { system } = this.document;
    return {
      system: system.toObject(),
      subtitle: t("Role.name"),
      lists: phraseLists(system),
      tables: isEditing ? await listTables() : [],
      description: await enrich(system.description, this.document),
    };
  }
}
