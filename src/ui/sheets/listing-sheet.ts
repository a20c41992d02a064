/** A sheet that lists talents or tables by key: a path's, or a background's. */
import type { BackgroundItem } from "../../data/items/background.ts";
import type { PathItem } from "../../data/items/path.ts";
import { closestTo } from "../../platform/html.ts";
import { attempt } from "../../platform/notices.ts";
import { followLinkTo } from "../shortcuts/enrichers.ts";
import { handlers, onFirstClick } from "../windows/actions.ts";
import { addDropped, addTable, addTalent, makeCore, openListed, unlist } from "./listings.ts";
import { editingActions, type RenderOptions, SystemItemSheet } from "./system-sheet.ts";

export type ListingItem = PathItem | BackgroundItem;

export abstract class ListingSheet<Document extends ListingItem> extends SystemItemSheet<Document> {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: ["gw-item"],
    actions: {
      ...handlers<unknown>({
        openListed: async (_, { uuid = "" }) => openListed(uuid),
        rollListed: onFirstClick((_, { key = "" }, event) => followLinkTo("crucible", key, "", event)),
      }),
      ...editingActions<ListingSheet<ListingItem>>({
        unlist: onFirstClick(async ({ document }, { list = "", key = "" }) => unlist(document, list, key)),
        makeCore: onFirstClick(async ({ document }, { key = "" }) => makeCore(document as PathItem, key)),
      }),
    },
  };

  protected override async saveField(field: string, { value }: HTMLInputElement): Promise<unknown> {
    return value && (field === "addTalent" ? addTalent : addTable)(this.document, value);
  }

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
      void attempt(async () => addDropped(this.document, uuid));
    });
  }
}
