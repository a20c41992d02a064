/**
 * A click takes a tenth of a second, and is lost if its button is redrawn between the press and the release. That is
 * the usual case when the press takes the focus from a field, which then saves. So redrawing waits for the release.
 */
import { closestTo } from "../../platform/html.ts";

const LONGEST_PRESS_MS = 2000;
const LONGEST_OPEN_LIST_MS = 8000;

const presses = new WeakMap<HTMLElement, Promise<void>>();

export function watchPresses(element: HTMLElement): void {
  element.addEventListener("pointerdown", (event) => presses.set(element, endOf(event, element.ownerDocument)), true);
}

export const pressEnded = (element: HTMLElement | undefined): Promise<void> | undefined =>
  element && presses.get(element);

/** A press on a drop-down lasts as long as its list is open. */
function endOf(press: PointerEvent, page: Document): Promise<void> {
  const opensList = closestTo(press, "select") !== null;
  const endings = opensList ? ["change", "keydown", "pointerdown"] : ["pointerup", "pointercancel"];
  return new Promise((resolve) => {
    const watching = new AbortController();
    const end = (): void => {
      watching.abort();
      clearTimeout(limit);
      // The click comes just after the release.
      setTimeout(resolve);
    };
    const limit = setTimeout(end, opensList ? LONGEST_OPEN_LIST_MS : LONGEST_PRESS_MS);
    for (const type of endings) page.addEventListener(type, end, { capture: true, signal: watching.signal });
  });
}
