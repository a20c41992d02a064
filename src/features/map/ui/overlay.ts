/** What is pencilled over a map for one user: their pick, the line that they are drawing, and the keyboard's cursor. */
import { type Trace, traceOf } from "../rules/geometry.ts";
import { isPointKind, type Mark, type Spot, spotOf } from "../rules/marks.ts";
import type { Route } from "../rules/route.ts";
import { band, COLOURS, dot, pathOf, ring } from "./ink/pen.ts";
import { radiusOf } from "./ink/points.ts";

const PENCIL = "#1d5fa8";

const pencilled = (trace: Trace): string =>
  `<path d="${pathOf(trace)}" fill="none" stroke="${PENCIL}" stroke-width="2" stroke-dasharray="6 4" vector-effect="non-scaling-stroke"/>`;

export function outlineOf(mark: Pick<Mark, "kind" | "size" | "spots">): string {
  if (mark.spots.length === 0) return "";
  if (isPointKind(mark.kind)) return pencilled(ring(spotOf(mark), 24, () => radiusOf(mark) * 1.4 + 8));
  const handles = mark.spots.map((spot) => dot(spot, 7, PENCIL) + dot(spot, 4, COLOURS.paper));
  return pencilled(traceOf(mark)) + handles.join("");
}

export const cursorAt = ([x, y]: Spot): string =>
  `<path d="M${x - 22} ${y}h16m12 0h16M${x} ${y - 22}v16m0 12v16" stroke="${PENCIL}" stroke-width="3" vector-effect="non-scaling-stroke"/>`;

export const routeOf = ({ traces }: Route): string => traces.map((trace) => band(trace, 18, PENCIL, 0.22)).join("");
