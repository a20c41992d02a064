/** The sheets of the items that have rules: talents and arcana. What they show is loaded when the first one opens. */
import type { ArcanaItem } from "../../data/items/arcana.ts";
import type { TalentItem } from "../../data/items/talent.ts";
import { once } from "../windows/actions.ts";
import { describedContext, itemPart } from "./item-parts.ts";
import { editingActions, type SheetBasics, SystemItemSheet } from "./system-sheet.ts";

export type RuledItem = TalentItem | ArcanaItem;

const details = () => import("./ruled-details.ts");

const partsWith = (own: string) => ({
  header: itemPart("header"),
  [own]: itemPart(own),
  description: itemPart("description"),
  rules: itemPart("rules"),
});

abstract class RuledSheet extends SystemItemSheet<RuledItem> {
  static override DEFAULT_OPTIONS = {
    classes: ["gw-item"],
    position: { width: 500, height: 600 },
    actions: editingActions<RuledSheet>({
      editRules: once(async (sheet) =>
        (await import("../talent-editor/talent-editor.ts")).openTalentEditor(sheet.document, sheet),
      ),
      rollChoice: once(async (sheet, { key = "", crucible = "" }) =>
        (await details()).rollChoice(sheet.document, key, crucible, sheet),
      ),
      refresh: once(async (sheet) =>
        (await import("../dialogs/refresh-dialog.ts")).offerRefresh(sheet.document, sheet),
      ),
      rollTouchstones: once(async (sheet) => (await details()).rollTouchstones(sheet.document, sheet)),
    }),
  };

  protected override isBlank(): boolean {
    return !this.document.system.description && Object.keys(this.document.system.rules).length === 0;
  }

  protected override async contextFor(basics: SheetBasics): Promise<object> {
    return {
      ...(await describedContext(this.document)),
      ...(await (await details()).detailsOf(this.document, basics)),
    };
  }

  protected override async saveField(field: string, { value }: HTMLInputElement): Promise<unknown> {
    return (await details()).saveList(this.document, field, value);
  }
}

export class TalentSheet extends RuledSheet {
  static override PARTS = partsWith("talent");
}

export class ArcanaSheet extends RuledSheet {
  static override PARTS = partsWith("arcana");
}
