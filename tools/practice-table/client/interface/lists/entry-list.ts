import { closest, element, icon } from "../../applications/dom.ts";
import type { Doc } from "../../applications/host.ts";
import { setDragData } from "../../applications/ux/drag-drop.ts";
import { menuButton } from "../context-menu.ts";

export interface Entry {
  id: string;
  uuid: string;
  name: string;
  img?: string | null;
  folder?: string | null;
  sort?: number;
}

export const ENTRY = ".directory-item[data-entry-id]";

export function entryId(node: HTMLElement): string {
  return node.closest<HTMLElement>(ENTRY)?.dataset.entryId ?? "";
}

function buildRow({ id, uuid, name, img }: Entry): HTMLElement {
  const picture = img && element("img", { class: "thumbnail", src: img, alt: "" });
  const opener = {
    type: "button",
    class: "entry-name host-control",
    "data-action": "activateEntry",
    draggable: "true",
  };
  return element(
    "li",
    { class: "directory-item entry document", "data-entry-id": id, "data-uuid": uuid, draggable: "true" },
    element("button", opener, picture, name),
    menuButton(name),
  );
}

function buildBranch(entries: Entry[], folders: Doc[], parent: string | null): HTMLElement[] {
  const byName = (a: { name: string }, b: { name: string }) => a.name.localeCompare(b.name);
  const isHere = (folder: unknown) => (folders.some(({ id }) => id === folder) ? folder : null) === parent;
  const branches = folders
    .filter(({ _source }) => isHere(_source.folder))
    .sort(byName)
    .flatMap(({ id, name }) => {
      const rows = buildBranch(entries, folders, id);
      const heading = element("summary", { class: "folder-header" }, icon("fa-solid fa-folder-open"), name);
      const body = element("details", { open: true }, heading, element("ol", { class: "subdirectory plain" }, ...rows));
      return rows.length > 0 ? [element("li", { class: "directory-item folder", "data-folder-id": id }, body)] : [];
    });
  const loose = entries.filter(({ folder }) => isHere(folder)).sort(byName);
  return [...branches, ...loose.map(buildRow)];
}

/** A list of documents, in their folders, that can be opened and dragged. */
export function buildEntryList(documentName: string, entries: Entry[], folders: Doc[], whenEmpty: string): HTMLElement {
  const rows = entries.length > 0 ? buildBranch(entries, folders, null) : [element("li", { class: "hint" }, whenEmpty)];
  const list = element("ol", { class: "directory-list plain" }, ...rows);
  list.addEventListener("dragstart", (event) => {
    setDragData(event, { type: documentName, uuid: closest(event, ENTRY)?.dataset.uuid });
  });
  return list;
}

export function buildHeader(title: string, ...actions: (HTMLElement | false)[]): HTMLElement {
  return element(
    "header",
    { class: "directory-header" },
    element("h2", { class: "host-heading" }, title),
    element("div", { class: "header-actions action-buttons flexrow" }, ...actions),
  );
}
