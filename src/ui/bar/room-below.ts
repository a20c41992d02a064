/** A player's windows keep clear of the bar. Their sheet also avoids the chat log, and the hotbar if there is room. */
import { SYSTEM_ID } from "../../platform/system.ts";
import { textGrowth } from "../windows/text-size.ts";

/** In pixels. The left one is for the scene controls. */
const MARGIN = { top: 6, bottom: 70, left: 100, right: 326 };
const LOWEST = 600;

export const bar = (): Element | null => document.querySelector(".gw-bar");

export const belowBar = (): number => Math.round(bar()?.getBoundingClientRect().bottom ?? 0) + MARGIN.top;

export function roomBelowBar(
  size: Record<"width" | "height", number>,
): Record<"top" | "left" | "width" | "height", number> {
  const [growth, top] = [textGrowth(), belowBar()];
  const width = Math.min(size.width * growth, innerWidth);
  const spare = innerWidth - MARGIN.right - width;
  const wanted = Math.min(size.height * growth, Math.max(LOWEST * growth, innerHeight - top - MARGIN.bottom));
  const left = Math.max(0, Math.min(spare, (spare + MARGIN.left) / 2));
  return { top, left, width, height: Math.min(wanted, innerHeight - top) };
}

/** The system's own windows always make way. Any other does so while there are pools to cover. */
function makeWay(window: foundry.applications.api.ApplicationV2.Any): void {
  if (!window.rendered || !window.hasFrame || !window.options.window.positioned) return;
  const { element, position } = window;
  const mustYield = element.classList.contains(SYSTEM_ID) || bar()?.querySelector(".gw-revealed li");
  const top = belowBar();
  if (!mustYield || element.ownerDocument !== document || position.top >= top) return;
  const isTooTall = element.offsetHeight > innerHeight - top;
  window.setPosition({ top, ...(isTooTall && typeof position.height === "number" && { height: innerHeight - top }) });
}

/** Moves a window down if it opens over the bar, or the bar grows under it. Nothing stops a user from dragging one there. */
export function keepWindowsBelow(element: HTMLElement): void {
  new ResizeObserver(() => foundry.applications.instances.forEach(makeWay)).observe(element);
  Hooks.on("renderApplicationV2", (window, _element, _context, { isFirstRender }) => {
    if (isFirstRender) requestAnimationFrame(() => makeWay(window));
  });
}
