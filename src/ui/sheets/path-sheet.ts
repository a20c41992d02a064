import type { PathItem } from "../../data/items/path.ts";
import { itemPart } from "./item-parts.ts";
import { ListingSheet } from "./listing-sheet.ts";
import type { SheetBody } from "./system-sheet.ts";

export class PathSheet extends ListingSheet<PathItem> {
  static override DEFAULT_OPTIONS = { position: { width: 480, height: 640 } };

  static override PARTS = { header: itemPart("header"), description: itemPart("description"), path: itemPart("path") };

  protected override isBlank(): boolean {
    return !this.document.system.core && this.document.system.talents.length === 0;
  }

  protected override async loadBodies(): Promise<SheetBody[]> {
    return [(await import("./item-bodies/listing.ts")).pathBody];
  }
}
