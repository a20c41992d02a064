/** A sheet that lists talents or tables by key: a path's, or a background's. */
import { closestTo } from "../../platform/html.ts";
import { attempt } from "../../platform/notices.ts";
import type { ListingItem } from "./listings.ts";
import { type RenderOptions, SystemItemSheet } from "./system-sheet.ts";

export abstract class ListingSheet<Document extends ListingItem> extends SystemItemSheet<Document> {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: ["gw-item"],
  };

  /** An item's sheet has no drag and drop of its own in v13. */
  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    element.addEventListener("dragstart", (event) => {
      const uuid = closestTo(event, "[data-drag-item]")?.dataset.uuid;
      if (uuid) event.dataTransfer?.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
    });
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      if (!this.isEditable || closestTo(event, "prose-mirror")) return;
      const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: unknown };
      if (typeof uuid !== "string") return;
      event.preventDefault();
      void attempt(async () => (await import("./listings.ts")).addDropped(this.document, uuid));
    });
  }
}
