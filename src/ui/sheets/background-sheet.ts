import type { BackgroundItem } from "../../data/items/background.ts";
import { updatePaths } from "../../platform/documents.ts";
import { enrich } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import { SystemItemSheet } from "./system-sheet.ts";
import { splitList, sheetPart } from "./widgets.ts";

export class BackgroundSheet extends SystemItemSheet<BackgroundItem> {
  static override DEFAULT_OPTIONS = { classes: ["gw-item"], position: { width: 440, height: 400 } };

  static override PARTS = {
    header: sheetPart("items/header"),
    wises: sheetPart("items/background"),
    description: sheetPart("items/description"),
  };

  protected override isBlank(): boolean {
    return this.document.system.wises.length === 0;
  }

  protected override async contextFor(): Promise<object> {
    const { system } = this.document;
    const description = await enrich(system.description, this.document);
    return {
      system: system.toObject(),
      subtitle: t("Sheet.background"),
      wises: system.wises.join(", "),
      description,
    };
  }

  protected override saveField(_: string, { value }: HTMLInputElement): Promise<unknown> {
    return updatePaths(this.document, { "system.wises": splitList(value) });
  }
}
