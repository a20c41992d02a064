import type { BackgroundItem } from "../../data/items/background.ts";
import { updatePaths } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { describedContext, itemPart } from "./item-parts.ts";
import { ListingSheet } from "./listing-sheet.ts";
import { listingsOf } from "./listings.ts";
import { splitList } from "./widgets.ts";

export class BackgroundSheet extends ListingSheet<BackgroundItem> {
  static override DEFAULT_OPTIONS = { position: { width: 440, height: 440 } };

  static override PARTS = {
    header: itemPart("header"),
    wises: itemPart("background"),
    description: itemPart("description"),
  };

  protected override isBlank(): boolean {
    return this.document.system.wises.length === 0;
  }

  protected override async contextFor(): Promise<object> {
    const { document } = this;
    return {
      ...(await describedContext(document)),
      ...(await listingsOf(document)),
      subtitle: t("Sheet.background"),
      wises: document.system.wises.join(", "),
    };
  }

  protected override saveField(field: string, input: HTMLInputElement): Promise<unknown> {
    if (field !== "wises") return super.saveField(field, input);
    return updatePaths(this.document, { "system.wises": splitList(input.value) });
  }
}
