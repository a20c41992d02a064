import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { RenderOptions } from "../api/options.ts";
import { closest } from "../dom.ts";
import { host, type Actor, type Data, type Doc } from "../host.ts";
import { bindSheetDragDrop, setDragData } from "../ux/drag-drop.ts";
import { TextEditor } from "../ux/text-editor.ts";

const SORT_STEP = 100_000;

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document as Actor;
  }

  get token(): Doc | null {
    return this.actor.token;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    bindSheetDragDrop(this);
  }

  _canDragStart(_selector: string | null): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector: string | null): boolean {
    return this.isEditable;
  }

  _onDragStart(event: DragEvent): Promise<void> {
    const item = this.actor.items.get((event.currentTarget as HTMLElement).dataset.itemId ?? "");
    if (item && !closest(event, "[data-link]")) setDragData(event, item.toDragData());
    return Promise.resolve();
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (!host.Hooks.call("dropActorSheetData", this.actor, this, data) || typeof data.uuid !== "string") return;
    const dropped = await host.fromUuid(data.uuid);
    if (!dropped) throw new Error(`Failed to resolve a document from the dropped UUID "${data.uuid}".`);
    await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: Doc): Promise<Doc | null> {
    if (dropped.documentName === "Item") return (await this._onDropItem(event, dropped)) ?? null;
    if (dropped.documentName === "Actor") return (await this._onDropActor(event, dropped)) ?? null;
    return dropped.documentName === "Folder" ? ((await this._onDropFolder(event, dropped)) ?? null) : null;
  }

  async _onDropItem(event: DragEvent, item: Doc): Promise<Doc | null | undefined> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !this.actor.items.get(item.id);
    const [created] = await this.actor.createEmbeddedDocuments("Item", [item.toObject()], { keepId });
    return created ?? null;
  }

  _onDropActor(_event: DragEvent, _actor: Doc): Promise<Doc | null | undefined> {
    return Promise.resolve(null);
  }

  _onDropFolder(_event: DragEvent, _folder: Doc): Promise<Doc | null | undefined> {
    return Promise.resolve(null);
  }

  /** Moves an item to the place of the row that it was dropped on, among that row's siblings. */
  _onSortItem(event: DragEvent, item: Doc): Promise<Doc[]> | undefined {
    const row = closest(event, "[data-item-id]");
    const rows = [...(row?.parentElement?.children ?? [])] as HTMLElement[];
    const ids = rows.map(({ dataset }) => dataset.itemId ?? "").filter((id) => this.actor.items.get(id));
    const place = ids.indexOf(row?.dataset.itemId ?? "");
    if (place < 0 || ids[place] === item.id) return undefined;
    const order = ids.filter((id) => id !== item.id).toSpliced(place, 0, item.id);
    const changes = order.map((_id, index) => ({ _id, sort: (index + 1) * SORT_STEP }));
    return this.actor.updateEmbeddedDocuments("Item", changes);
  }
}
