import type { PathItem } from "../../data/items/path.ts";
import { t } from "../../platform/i18n.ts";
import { describedContext, itemPart } from "./item-parts.ts";
import { ListingSheet } from "./listing-sheet.ts";
import { listingsOf } from "./listings.ts";

export class PathSheet extends ListingSheet<PathItem> {
  static override DEFAULT_OPTIONS = { position: { width: 480, height: 640 } };

  static override PARTS = { header: itemPart("header"), description: itemPart("description"), path: itemPart("path") };

  protected override isBlank(): boolean {
    return !this.document.system.core && this.document.system.talents.length === 0;
  }

  protected override async contextFor(): Promise<object> {
    const lists = await listingsOf(this.document);
    return { ...(await describedContext(this.document)), ...lists, subtitle: t("Item.path") };
  }
}
