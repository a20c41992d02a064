import { ApplicationV2, instances } from "../../applications/api/application.ts";
import type { Options } from "../../applications/api/options.ts";
import { element, icon } from "../../applications/dom.ts";
import { host, typeLabel, type Data, type Pack } from "../../applications/host.ts";
import { attachMenu, menuEntry } from "../context-menu.ts";
import { redraw } from "../redraw.ts";
import { AbstractSidebarTab } from "../sidebar.ts";
import { buildEntryList, buildHeader, ENTRY, entryId } from "./entry-list.ts";

class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory", "directory"],
    position: { top: 70, left: 120, width: 350, height: 600 },
    window: { resizable: true },
    actions: {
      async activateEntry(this: Compendium, _event: Event, target: HTMLElement) {
        await (await this.collection.getDocument(entryId(target)))?.sheet?.render({ force: true });
      },
    },
  };

  declare options: Readonly<Options & { collection: Pack }>;

  get collection(): Pack {
    return this.options.collection;
  }

  override get title(): string {
    return this.collection.title;
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const { documentName, folders } = this.collection;
    const entries = (await this.collection.getIndex()).contents.map((entry) => ({ ...entry, id: entry._id }));
    return [buildEntryList(documentName, entries, folders.contents, "This pack is empty.")];
  }

  override _replaceHTML(nodes: HTMLElement[], content: HTMLElement): void {
    redraw(content, nodes);
  }

  override _onFirstRender(): Promise<void> {
    const { documentName } = this.collection;
    const canImport = host.getDocumentClass(documentName).canUserCreate(host.game.user);
    const importEntry = async (row: HTMLElement) => {
      const imported = await host.game.collections
        .get(documentName)
        ?.importFromCompendium(this.collection, entryId(row));
      if (imported) host.ui.notifications.info("Imported {name}.", { format: { name: imported.name } });
    };
    attachMenu(this.element, ENTRY, [menuEntry("Import", canImport, importEntry)]);
    return Promise.resolve();
  }
}

function openPack(collection: Pack): Promise<ApplicationV2> {
  const id = `compendium-${collection.collection.replaceAll(".", "_")}`;
  return (instances.get(id) ?? new Compendium({ id, collection })).render({ force: true });
}

export class CompendiumDirectory extends AbstractSidebarTab {
  static override tabName = "compendium" as const;
  static override DEFAULT_OPTIONS: Data = {
    classes: ["directory"],
    actions: {
      activateEntry(_event: Event, target: HTMLElement) {
        const pack = host.game.packs.get(target.closest<HTMLElement>("[data-pack]")?.dataset.pack ?? "");
        if (pack) void openPack(pack);
      },
    },
  };

  override _renderHTML(): Promise<HTMLElement[]> {
    const opener = { type: "button", class: "entry-name host-control", "data-action": "activateEntry" };
    const rows = host.game.packs.contents
      .filter(({ visible }) => visible)
      .map(({ collection, title, documentName }) => {
        const kind = element("small", {}, typeLabel(documentName, undefined));
        const attributes = { class: "directory-item entry compendium", "data-pack": collection };
        return element("li", attributes, element("button", opener, icon("fa-solid fa-book"), title, kind));
      });
    const empty = rows.length === 0 && element("li", { class: "hint" }, "There are no packs for you to read.");
    return Promise.resolve([buildHeader(this.title), element("ol", { class: "directory-list plain" }, ...rows, empty)]);
  }
}
