/** What a user has unfolded or typed on a card. It outlasts each redrawing, and the card's move down the log. */
import { closestTo } from "../../platform/html.ts";

/** By message, and then by control. */
const kept = new Map<string, Map<string, string | boolean>>();

export const forgetState = (id: string): boolean => kept.delete(id);

const stepOf = (control: HTMLElement): string => control.closest<HTMLElement>("[data-card]")?.dataset.card ?? "";

export const keyOf = (control: HTMLElement): string => `${stepOf(control)} ${control.dataset.key ?? ""}`;

function keep(id: string, key: string, value: string | boolean): void {
  kept.set(id, (kept.get(id) ?? new Map<string, string | boolean>()).set(key, value));
}

/** Gives a freshly drawn card its state. `id` is of the message that shows it. */
export function restoreState(element: HTMLElement, id: string): void {
  const valueOf = (control: HTMLElement) => kept.get(stepOf(control))?.get(keyOf(control));
  for (const box of element.querySelectorAll<HTMLInputElement>("[type=text]")) box.value = String(valueOf(box) ?? "");
  for (const section of element.querySelectorAll("details")) section.open = valueOf(section) === true;

  const isUnfolded = kept.get(id)?.get("fold") ?? element.querySelector("details[open]") !== null;
  const isDetailed = kept.get(id)?.get("more") === true;
  const thread = element.querySelector(".gw-thread");
  thread?.classList.toggle("gw-folded", element.querySelector(".gw-gist") !== null && !isUnfolded);
  thread?.classList.toggle("gw-detailed", isDetailed);
  element.querySelector("[data-toggle=more]")?.setAttribute("aria-expanded", String(isDetailed));
}

export function keepState(element: HTMLElement, id: string): void {
  const note = (event: Event): void => {
    const control = closestTo(event, "details, [type=text]") as HTMLInputElement | HTMLDetailsElement | null;
    if (control?.isConnected) keep(stepOf(control), keyOf(control), "open" in control ? control.open : control.value);
  };
  element.addEventListener("toggle", note, true);
  element.addEventListener("input", note);
  element.addEventListener("click", (event) => {
    // What opens at the end of the log would otherwise open out of sight.
    const opened = closestTo(event, "summary")?.parentElement ?? (closestTo(event, "[data-toggle]") && element);
    if (opened) setTimeout(() => opened.scrollIntoView({ block: "nearest" }));
    const toggle = closestTo(event, "[data-toggle]");
    if (!toggle) return;
    const opens = toggle.ariaExpanded !== "true";
    keep(id, toggle.dataset.toggle ?? "", opens);
    restoreState(element, id);
    if (!toggle.checkVisibility()) element.querySelector<HTMLElement>(opens ? ".gw-thread" : ".gw-gist")?.focus();
  });
}

/** Empties a box whose text has been used. */
export function clearBox(box: HTMLInputElement): void {
  keep(stepOf(box), keyOf(box), "");
}
