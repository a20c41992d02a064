/** A player's windows keep clear of the bar. Their sheet also avoids the chat log, and the hotbar if there is room. */
import { textGrowth } from "../windows/text-size.ts";

/** In pixels. The left one is for the scene controls. */
const MARGIN = { top: 6, bottom: 70, left: 100, right: 326 };
const LOWEST = 600;

const bar = (): Element | null => document.querySelector(".gw-bar");

const belowBar = (): number => Math.round(bar()?.getBoundingClientRect().bottom ?? 0) + MARGIN.top;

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

/** Moves a window down if it opens over the bar, or the bar grows under it. It gives the way to stop. */
export function keepBelowBar(window: foundry.applications.api.ApplicationV2.Any): () => void {
  const watcher = new ResizeObserver(() => {
    const top = belowBar();
    const { height } = window.position;
    if (window.rendered && window.element.ownerDocument === document && window.position.top < top)
      window.setPosition({ top, ...(typeof height === "number" && { height: Math.min(height, innerHeight - top) }) });
  });
  const element = bar();
  if (element) watcher.observe(element);
  return () => watcher.disconnect();
}
