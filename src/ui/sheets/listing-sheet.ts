/** A sheet that lists talents or tables by key: a path's, or a background's. */
import type { BackgroundItem } from "../../data/items/background.ts";
import type { PathItem } from "../../data/items/path.ts";
import { closestTo } from "../../platform/html.ts";
import { attempt } from "../../platform/refusal.ts";
import { handlers, once } from "../windows/actions.ts";
import type * as Listings from "./listings.ts";
import { editingActions, type RenderOptions, SystemItemSheet } from "./system-sheet.ts";

export type ListingItem = PathItem | BackgroundItem;

export const listings = (): Promise<typeof Listings> => import("./listings.ts");

export abstract class ListingSheet<Document extends ListingItem> extends SystemItemSheet<Document> {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: ["gw-item"],
    actions: {
      ...handlers<unknown>({
        openListed: async (_, { uuid = "" }) => (await listings()).openListed(uuid),
        rollListed: once(async (_, { key = "" }) =>
          (await import("../../operations/magic/crucibles.ts")).rollCrucible(key),
        ),
      }),
      ...editingActions<ListingSheet<ListingItem>>({
        unlist: once(async ({ document }, { list = "", key = "" }) => (await listings()).unlist(document, list, key)),
        makeCore: once(async ({ document }, { key = "" }) => (await listings()).makeCore(document as PathItem, key)),
      }),
    },
  };

  protected override async saveField(field: string, { value }: HTMLInputElement): Promise<unknown> {
    const { addTalent, addTable } = await listings();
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
      void attempt(async () => (await listings()).addDropped(this.document, uuid));
    });
  }
}
