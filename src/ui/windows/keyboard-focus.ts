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
