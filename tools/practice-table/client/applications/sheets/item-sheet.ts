import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { RenderOptions } from "../api/options.ts";
import { GENERATION, host, type Data, type Doc } from "../host.ts";
import { bindSheetDragDrop, type DraggingSheet } from "../ux/drag-drop.ts";
import { TextEditor } from "../ux/text-editor.ts";

export class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item(): Doc {
    return this.document;
  }

  get actor(): Doc | null {
    return this.document.parent;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (GENERATION >= 14) bindSheetDragDrop(this as this & DraggingSheet);
  }
}

/** An item sheet has drag and drop of its own only from v14. */
const DRAG_AND_DROP = {
  _canDragStart(this: ItemSheetV2): boolean {
    return this.isEditable;
  },
  _canDragDrop(this: ItemSheetV2): boolean {
    return this.isEditable;
  },
  _onDragStart: (): Promise<void> => Promise.resolve(),
  _onDragOver(): void {},
  async _onDrop(event: DragEvent): Promise<void> {
    const { uuid } = TextEditor.getDragEventData(event);
    const dropped = typeof uuid === "string" && (await host.fromUuid(uuid));
    if (dropped) await this._onDropDocument(event, dropped);
  },
  _onDropDocument: (_event: DragEvent, _dropped: Doc): Promise<Doc | null> => Promise.resolve(null),
};

if (GENERATION >= 14) Object.assign(ItemSheetV2.prototype, DRAG_AND_DROP);
