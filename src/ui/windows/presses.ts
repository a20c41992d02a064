/**
 * A click takes a tenth of a second, and is lost if its button is redrawn between the press and the release. That is
 * the usual case when the press takes the focus from a field, which then saves. So redrawing waits for the release.
 * It also waits while a letter is being composed from several keys, as an accent or a Japanese word is.
 */
import { closestTo } from "../../platform/html.ts";

const LONGEST_PRESS_MS = 2000;
const LONGEST_CHOICE_MS = 8000;

const presses = new WeakMap<HTMLElement, Promise<void>>();

export function watchPresses(element: HTMLElement): void {
  for (const type of ["pointerdown", "compositionstart"])
    element.addEventListener(type, (event) => presses.set(element, endOf(event, element.ownerDocument)), true);
}

/** Another press may begin as the first ends, and is waited for too. */
export async function pressEnded(element: HTMLElement | undefined): Promise<void> {
  for (let press; element && press !== presses.get(element);) await (press = presses.get(element));
}

/** A press on a drop-down lasts as long as its list is open. */
function endOf(press: Event, page: Document): Promise<void> {
  const choiceEndings =
    press.type === "compositionstart"
      ? ["compositionend"]
      : closestTo(press, "select") && ["change", "keydown", "pointerdown"];
  const endings = choiceEndings ?? ["pointerup", "pointercancel"];
  return new Promise((resolve) => {
    const watching = new AbortController();
    const end = (): void => {
      watching.abort();
      clearTimeout(limit);
      // The click comes just after the release.
      setTimeout(resolve);
    };
    const limit = setTimeout(end, choiceEndings ? LONGEST_CHOICE_MS : LONGEST_PRESS_MS);
    for (const type of endings) page.addEventListener(type, end, { capture: true, signal: watching.signal });
  });
}
