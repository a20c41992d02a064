/** Where the GM screen goes: in the room between the bar, the hotbar, the scene controls and the chat log. */
import { bar, belowBar } from "../bar/room-below.ts";
import { textGrowth } from "../windows/text-size.ts";

/** In pixels, the widths and the largest height for text of the usual size. */
const MARGIN = { bottom: 76, left: 100, right: 330 };
const NARROWEST = 700;
const LARGEST = { width: 1200, height: 860 };

/** Where large text needs more width than there is, the scene controls are covered before the chat log is. */
export function freeRoom(): Record<"top" | "left" | "width" | "height", number> {
  const [growth, top, right] = [textGrowth(), belowBar(), innerWidth - MARGIN.right];
  const width = Math.min(innerWidth, LARGEST.width * growth, Math.max(right - MARGIN.left, NARROWEST * growth));
  const height = Math.min(LARGEST.height * growth, innerHeight - top - MARGIN.bottom);
  return { top, left: Math.max(0, Math.min(MARGIN.left, right - width)), width, height };
}

/** The bar can wrap onto a second line. A screen that has not been moved from under it makes way. */
export function followBar(screen: foundry.applications.api.ApplicationV2.Any): void {
  const element = bar();
  if (!element) return;
  let lastTop = belowBar();
  new ResizeObserver(() => {
    const { top, height } = screen.position;
    const nextTop = belowBar();
    const isInPlace = screen.rendered && screen.element.ownerDocument === document && top === lastTop;
    if (isInPlace && typeof height === "number") screen.setPosition({ top: nextTop, height: height + top - nextTop });
    lastTop = nextTop;
  }).observe(element);
}
