import { button } from "../../applications/dom.ts";
import { host, typeLabel, type Data, type Doc, type WorldCollection } from "../../applications/host.ts";
import { DragDrop } from "../../applications/ux/drag-drop.ts";
import { TextEditor } from "../../applications/ux/text-editor.ts";
import { debounce } from "../../utils.ts";
import { attachMenu, menuEntry } from "../context-menu.ts";
import { AbstractSidebarTab } from "../sidebar.ts";
import { configureOwnership, createEntry, deleteEntry } from "./document-dialogs.ts";
import { buildEntryList, buildHeader, ENTRY, entryId } from "./entry-list.ts";

/** The changes that alter how a document is listed. */
const LISTED_KEYS = ["name", "img", "ownership", "folder", "sort"];

class DocumentDirectory extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["directory"],
    actions: {
      createEntry(this: DocumentDirectory) {
        void createEntry(this.documentName);
      },
      activateEntry(this: DocumentDirectory, _event: Event, target: HTMLElement) {
        void this.collection.get(entryId(target))?.sheet?.render({ force: true });
      },
    },
  };

  get documentName(): string {
    return this.options.collection as string;
  }

  get collection(): WorldCollection {
    return host.game.collections.get(this.documentName) as WorldCollection;
  }

  get #canCreate(): boolean {
    return host.getDocumentClass(this.documentName).canUserCreate(host.game.user);
  }

  override _renderHTML(): Promise<HTMLElement[]> {
    const visible = this.collection.contents.filter((document) => document.visible);
    const entries = visible.map(({ id, uuid, name, _source }) => ({ ..._source, id, uuid, name }));
    const folders = host.game.folders.contents.filter(({ _source }) => _source.type === this.documentName);
    const create = `Create ${typeLabel(this.documentName, undefined).toLowerCase()}`;
    const hint = this.#canCreate
      ? "Nothing here yet. Create one, or import from a pack."
      : "Nothing is shared with you.";
    return Promise.resolve([
      buildHeader(this.title, this.#canCreate && button("createEntry", create, "fa-solid fa-plus")),
      buildEntryList(this.documentName, entries, folders, hint),
    ]);
  }

  override _onFirstRender(): Promise<void> {
    const on = (use: (document: Doc) => unknown) => (row: HTMLElement) => {
      const document = this.collection.get(entryId(row));
      return Boolean(document && use(document));
    };
    const canDelete = on((document) => document.canUserModify(host.game.user, "delete"));
    const entries = [
      menuEntry("Configure ownership", host.game.user.isGM, on(configureOwnership)),
      menuEntry("Delete", canDelete, on(deleteEntry)),
    ];
    host.Hooks.callAll(`get${this.documentName}ContextOptions`, this, entries);
    attachMenu(this.element, ENTRY, entries);
    new DragDrop({ callbacks: { drop: (event) => this.#import(event) } }).bind(this.element);

    const redraw = debounce(() => this.render(), 0);
    const refresh = ({ parent }: Doc) => {
      if (!parent) redraw();
    };
    for (const name of [this.documentName, "Folder"]) {
      host.Hooks.on(`create${name}`, refresh);
      host.Hooks.on(`delete${name}`, refresh);
      host.Hooks.on(`update${name}`, (document: Doc, changes: Data) => {
        if (LISTED_KEYS.some((key) => key in changes)) refresh(document);
      });
    }
    return Promise.resolve();
  }

  async #import(event: DragEvent): Promise<void> {
    const { type, uuid } = TextEditor.getDragEventData(event);
    if (type !== this.documentName || typeof uuid !== "string" || !this.#canCreate) return;
    const dropped = await host.fromUuid(uuid);
    if (!dropped?.pack && !dropped?.parent) return;
    await host.getDocumentClass(type).create(this.collection.fromCompendium(dropped, { clearFolder: true }));
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override tabName = "actors" as const;
  static override DEFAULT_OPTIONS = { collection: "Actor" };
}

export class ItemDirectory extends DocumentDirectory {
  static override tabName = "items" as const;
  static override DEFAULT_OPTIONS = { collection: "Item" };
}

export class JournalDirectory extends DocumentDirectory {
  static override tabName = "journal" as const;
  static override DEFAULT_OPTIONS = { collection: "JournalEntry" };
}

export class RollTableDirectory extends DocumentDirectory {
  static override tabName = "tables" as const;
  static override DEFAULT_OPTIONS = { collection: "RollTable" };
}

export class MacroDirectory extends DocumentDirectory {
  static override tabName = "macros" as const;
  static override DEFAULT_OPTIONS = { collection: "Macro" };
}
