import { closest, element, fromMarkup, iconButton } from "../applications/dom.ts";
import { GENERATION, localize } from "../applications/host.ts";
import { deprecated } from "../strict.ts";

type Test = boolean | ((row: HTMLElement) => boolean);

/** v13 reads `name`, `condition` and `callback`. v14 reads `label`, `visible` and `onClick`. */
export interface MenuEntry {
  name?: string;
  condition?: Test;
  callback?: (row: HTMLElement) => unknown;
  label?: string;
  visible?: Test;
  onClick?: (event: Event, row: HTMLElement) => unknown;
  icon?: string;
}

/** An entry in the shape of the running generation. */
export function menuEntry(label: string, visible: Test, act: (row: HTMLElement) => unknown): MenuEntry {
  if (GENERATION < 14) return { name: label, condition: visible, callback: act };
  return { label, visible, onClick: (_event, row) => act(row) };
}

/** Opens a row's menu for those who have no right mouse button. */
export function menuButton(name: string): HTMLElement {
  return iconButton("openMenu", `Options for ${name}`, "fa-solid fa-ellipsis-vertical", "host-control");
}

function read(entry: MenuEntry): Pick<MenuEntry, "label" | "visible" | "onClick"> {
  const old = {
    label: entry.name,
    visible: entry.condition,
    onClick: (_: Event, row: HTMLElement) => entry.callback?.(row),
  };
  if (entry.name) deprecated("A menu entry's name, condition and callback", 14, "label, visible and onClick");
  return GENERATION < 14 ? old : { ...old, ...entry };
}

function open(row: HTMLElement, entries: MenuEntry[], x: number, y: number): void {
  const page = row.ownerDocument;
  page.getElementById("context-menu")?.remove();
  const menu = element("nav", { id: "context-menu", popover: "auto", "aria-label": "Options" });
  for (const { label = "", visible = true, onClick } of entries.map(read)) {
    if (!(typeof visible === "function" ? visible(row) : visible)) continue;
    const item = fromMarkup("button", { type: "button", class: "context-item host-control" }, localize(label));
    item.addEventListener("click", (event) => {
      menu.hidePopover();
      onClick?.(event, row);
    });
    menu.append(item);
  }
  if (!menu.hasChildNodes()) return;
  page.body.append(menu);
  menu.showPopover();
  const { clientWidth, clientHeight } = page.documentElement;
  menu.style.left = `${Math.min(x, clientWidth - menu.offsetWidth - 4)}px`;
  menu.style.top = `${Math.min(y, clientHeight - menu.offsetHeight - 4)}px`;
  menu.querySelector("button")?.focus();
}

export function attachMenu(container: HTMLElement, rowSelector: string, entries: MenuEntry[]): void {
  container.addEventListener("click", (event) => {
    const opener = closest(event, "[data-action=openMenu]")?.getBoundingClientRect();
    const row = closest(event, rowSelector);
    if (opener && row) open(row, entries, opener.left, opener.bottom);
  });
  container.addEventListener("contextmenu", (event) => {
    if (closest(event, rowSelector)) event.preventDefault();
  });
  // The release of the button would dismiss a menu that had opened on the press.
  container.addEventListener("auxclick", (event) => {
    const row = closest(event, rowSelector);
    if (row && event.button === 2) open(row, entries, event.clientX, event.clientY);
  });
}
