import type { BackgroundItem } from "../../data/items/background.ts";
import { itemPart } from "./item-parts.ts";
import { ListingSheet } from "./listing-sheet.ts";
import type { SheetBody } from "./system-sheet.ts";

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

  protected override async loadBodies(): Promise<SheetBody[]> {
    return [(await import("./item-bodies/listing.ts")).backgroundBody];
  }
}
