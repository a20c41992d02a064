import { closestTo } from "../../platform/html.ts";
import { SYSTEM_ID } from "../../platform/system.ts";

/**
 * Outside a form, Foundry's keybindings take Space and Tab even from a focused button, unless it says that it has the
 * keyboard. One that was only clicked leaves the keybindings alone.
 */
export function keepKeysFromKeybindings(): void {
  document.addEventListener("focusin", (event) => {
    const control = closestTo(event, `.${SYSTEM_ID}`) && closestTo(event, "*");
    if (control?.matches(":focus-visible")) control.dataset.keyboardFocus = "true";
    else delete control?.dataset.keyboardFocus;
  });
}

const CONTROLS = "button, a, input, select, summary";

const likenessOf = ({ dataset, id, textContent }: HTMLElement): string =>
  id || JSON.stringify([Object.entries(dataset).filter(([key]) => key !== "keyboardFocus"), textContent]);

const FOLLOWING = { tries: 20, everyMs: 50 };

/** Puts a keyboard that has lost its place on an action's card, which may still be on its way down the log. */
export function followThread(page: Document, id: string, tries = FOLLOWING.tries): void {
  if (page.activeElement !== page.body) return;
  const showings = [...page.querySelectorAll<HTMLElement>(`[data-thread="${id}"]`)];
  const thread = showings.findLast((each) => each.checkVisibility());
  if (thread) thread.focus({ preventScroll: true });
  else if (tries > 0) setTimeout(() => followThread(page, id, tries - 1), FOLLOWING.everyMs);
}

/**
 * Notes the control that the keyboard is on, and gives the function that goes back to it if the focus has since been
 * lost: to its twin where it has been redrawn, and otherwise to the card or the part of a window that it was in.
 */
export function rememberFocus(page: Document): () => void {
  const control = page.querySelector<HTMLElement>(`.${SYSTEM_ID} :focus-visible`);
  const home = control?.closest(`.${SYSTEM_ID}`);
  if (!control || !home) return () => undefined;
  const part = control.closest<HTMLElement>("[data-application-part]")?.dataset.applicationPart;
  const thread = control.closest<HTMLElement>(".gw-thread")?.dataset.thread;
  return () => {
    if (page.activeElement !== page.body) return;
    const twin = [...home.querySelectorAll<HTMLElement>(CONTROLS)].find(
      (each) => likenessOf(each) === likenessOf(control),
    );
    (control.isConnected ? control : twin)?.focus();
    if (thread) followThread(page, thread);
    const around = home.querySelector<HTMLElement>(`[data-application-part="${part}"]`);
    if (!around || page.activeElement !== page.body) return;
    if (around.tabIndex < 0) around.tabIndex = -1;
    around.focus({ preventScroll: true });
  };
}
