import { instances } from "../applications/api/application.ts";
import { closest, element } from "../applications/dom.ts";
import { host, localize } from "../applications/host.ts";
import { cleanHTML } from "../applications/ux/clean-html.ts";
import { setDragData } from "../applications/ux/drag-drop.ts";
import { postRoll } from "./chat/commands.ts";

const TOOLTIP_DELAY_MS = 500;

/** `data-tooltip` is a translation key or markup; only `data-tooltip-text` is safe for a user's words. */
function showTooltip(target: HTMLElement): HTMLElement | undefined {
  const { tooltip, tooltipText, tooltipHtml } = target.dataset;
  const tip = element("aside", { id: "tooltip", role: "tooltip", popover: "manual" });
  if (tooltipText ?? !(tooltipHtml ?? tooltip)) tip.textContent = tooltipText ?? target.ariaLabel;
  else tip.innerHTML = cleanHTML(tooltipHtml ?? localize(tooltip ?? ""));
  if (!target.isConnected || !tip.hasChildNodes()) return undefined;

  const page = target.ownerDocument;
  page.body.append(tip);
  tip.showPopover();
  const { left, top, bottom, width } = target.getBoundingClientRect();
  const { clientWidth, clientHeight } = page.documentElement;
  const fitsBelow = bottom + tip.offsetHeight + 8 < clientHeight;
  tip.style.top = `${fitsBelow ? bottom + 4 : top - tip.offsetHeight - 4}px`;
  tip.style.left = `${Math.max(0, Math.min(left + (width - tip.offsetWidth) / 2, clientWidth - tip.offsetWidth))}px`;
  return tip;
}

function listenForTooltips(page: Document): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let tip: HTMLElement | undefined;
  const hide = () => {
    clearTimeout(timer);
    tip?.remove();
  };
  page.addEventListener("pointerover", (event) => {
    hide();
    const target = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    if (target) timer = setTimeout(() => (tip = showTooltip(target)), TOOLTIP_DELAY_MS);
  });
  for (const type of ["pointerdown", "keydown"]) page.addEventListener(type, hide);
}

async function followLink(event: Event): Promise<void> {
  const uuid = closest(event, "a[data-link]")?.dataset.uuid;
  if (uuid) await (await host.fromUuid(uuid))?.sheet?.render({ force: true });
  const { mode, formula, flavor } = closest(event, "a.inline-roll.roll")?.dataset ?? {};
  if (mode && formula) await postRoll(mode, formula, flavor);
}

function dragLink(event: DragEvent): void {
  const { type, uuid } = closest(event, "a[data-link]")?.dataset ?? {};
  if (uuid) setDragData(event, { type, uuid });
}

export function isTyping(event: Event): boolean {
  return closest(event, "input, textarea, select, [contenteditable]") !== null;
}

/** As in Foundry, Escape closes every window at once. */
function dismiss(event: KeyboardEvent, page: Document): void {
  if (event.key !== "Escape" || event.defaultPrevented || isTyping(event)) return;
  if (page.querySelector("#context-menu:popover-open")) return;
  for (const app of instances.values()) {
    if (app.hasFrame && app.element.ownerDocument === page) void app.close({ closeKey: true });
  }
}

export function listenToPage(page: Document): void {
  listenForTooltips(page);
  page.addEventListener("click", (event) => void followLink(event));
  page.addEventListener("dragstart", dragLink);
  page.addEventListener("keydown", (event) => dismiss(event, page));
}
