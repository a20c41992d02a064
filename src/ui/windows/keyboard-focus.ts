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

/**
 * Notes the control that the keyboard is on, and gives the function that goes back to it if the focus has since been
 * lost: to its twin where it has been redrawn, and otherwise to the card or the part of a window that it was in.
 */
export function rememberFocus(page: Document): () => void {
  const control = page.querySelector<HTMLElement>(`.${SYSTEM_ID} :focus-visible`);
  const home = control?.closest(`.${SYSTEM_ID}`);
  if (!control || !home) return () => undefined;
  const part = control.closest<HTMLElement>("[data-application-part]")?.dataset.applicationPart;
  return () => {
    if (page.activeElement !== page.body) return;
    const twin = [...home.querySelectorAll<HTMLElement>(CONTROLS)].find(
      (each) => likenessOf(each) === likenessOf(control),
    );
    (control.isConnected ? control : twin)?.focus();
    const around = home.querySelector<HTMLElement>(`.gw-card, [data-application-part="${part}"]`);
    if (!around || page.activeElement !== page.body) return;
    if (around.tabIndex < 0) around.tabIndex = -1;
    around.focus({ preventScroll: true });
  };
}
