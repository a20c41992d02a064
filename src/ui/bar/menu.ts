/** The bar's menu is a popover, so that it opens over any window, and closes on Escape or a click elsewhere. */
import { closestTo } from "../../platform/html.ts";
import { rememberFocus } from "../windows/keyboard-focus.ts";

const GAP = 8;

const menuIn = (bar: HTMLElement): HTMLElement | null => bar.querySelector(".gw-menu");

export function runMenu(bar: HTMLElement): void {
  const place = (): void => {
    const opener = bar.querySelector(".gw-opens-menu")?.getBoundingClientRect();
    const style = menuIn(bar)?.style;
    if (opener && style)
      Object.assign(style, { top: `${opener.bottom + GAP}px`, right: `${innerWidth - opener.right - GAP}px` });
  };
  bar.addEventListener("beforetoggle", place, true);
  bar.addEventListener("click", (event) => closestTo(event, ".gw-menu button") && menuIn(bar)?.hidePopover(), true);
  const closeOnEscape = (event: KeyboardEvent): void => {
    const menu = event.key === "Escape" && menuIn(bar);
    if (!menu || !menu.matches(":popover-open")) return;
    // Foundry's own Escape would close every window.
    event.stopImmediatePropagation();
    menu.hidePopover();
  };
  addEventListener("keydown", closeOnEscape, true);
}

/** Gives the function that opens the menu again after a redrawing, if it is open now. */
export function rememberMenu(bar: HTMLElement): () => void {
  const wasOpen = menuIn(bar)?.matches(":popover-open");
  const restoreFocus = rememberFocus(bar.ownerDocument);
  return () => {
    if (!wasOpen) return;
    menuIn(bar)?.showPopover();
    if (bar.querySelector(".gw-bar-row:focus")) bar.querySelector<HTMLElement>(".gw-bar-row")?.blur();
    restoreFocus();
  };
}
