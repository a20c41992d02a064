import { isRepeatClick } from "../../platform/html.ts";
import { attempt } from "../../platform/notices.ts";

export const ADDED = "gw-added";

/** Adds a button over one of the lists in Foundry's sidebar. */
export function addToList(list: HTMLElement, label: string, press: () => Promise<unknown>): void {
  if (list.querySelector(`.${ADDED}`)) return;
  const button = Object.assign(document.createElement("button"), { type: "button", className: ADDED });
  button.textContent = label;
  // Nothing shows while the first press fetches its window, so a user may well press again.
  let isBusy = false;
  button.addEventListener("click", (event) => {
    if (isBusy || isRepeatClick(event)) return;
    isBusy = true;
    void attempt(press).then(() => (isBusy = false));
  });
  list.querySelector(".header-actions")?.append(button);
}
