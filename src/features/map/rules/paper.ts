/** The paper that a map is drawn on, which grows to hold it, and where things are on it. */
import { type Box, boxOf, distance, isInside, nearestOn, toward, traceOf } from "./geometry.ts";
import { isPointKind, type Mark, type Spot, spotOf } from "./marks.ts";

export const FIRST_SHEET = { width: 1200, height: 800 };
const GROWS_BY = 200;

/** A point needs room around it. A line may run a little way off the edge, as a sea or a river does. */
const marginOf = ({ kind }: Pick<Mark, "kind">): number => (isPointKind(kind) ? 30 : -80);

export function paperFor(marks: readonly Pick<Mark, "kind" | "spots">[]): Box {
  let [left, top, right, bottom] = [0, 0, 0, 0];
  for (const mark of marks) {
    const box = boxOf(mark.spots, marginOf(mark));
    [left, top] = [Math.min(left, box.left), Math.min(top, box.top)];
    [right, bottom] = [Math.max(right, box.right), Math.max(bottom, box.bottom)];
  }
  const growth = (past: number): number => Math.max(0, Math.ceil(past / GROWS_BY)) * GROWS_BY;
  const { width, height } = FIRST_SHEET;
  return {
    left: 0 - growth(-left),
    top: 0 - growth(-top),
    right: width + growth(right - width),
    bottom: height + growth(bottom - height),
  };
}

const ELBOW_ROOM = 110;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** For a point that was given no place: the first free one on a spiral out from the middle. */
export function freeSpot(taken: readonly Spot[]): Spot {
  for (let turn = taken.length; ; turn++) {
    const middle = [FIRST_SHEET.width / 2, FIRST_SHEET.height / 2] as const;
    const [x, y] = toward(middle, turn * GOLDEN_ANGLE, ELBOW_ROOM * Math.sqrt(turn));
    if (taken.every((other) => distance(other, [x, y]) >= ELBOW_ROOM)) return [Math.round(x), Math.round(y)];
  }
}

function closest(marks: readonly Mark[], gapTo: (mark: Mark) => number, reach: number): Mark | undefined {
  const gaps = marks.map(gapTo);
  const least = gaps.reduce((a, b) => Math.min(a, b), reach);
  return marks[gaps.lastIndexOf(least)];
}

const POINT_RADIUS = 14;

export const pointNear = (marks: readonly Mark[], spot: Spot, reach: number): Mark | undefined =>
  closest(marks, (mark) => (isPointKind(mark.kind) ? distance(spotOf(mark), spot) - POINT_RADIUS : Infinity), reach);

export const lineNear = (marks: readonly Mark[], spot: Spot, reach: number): Mark | undefined =>
  closest(marks, (mark) => (isPointKind(mark.kind) ? Infinity : nearestOn(traceOf(mark), spot).gap), reach);

/** What a press means: a point before a line, and a line before the area that it runs through. */
export const markAt = (marks: readonly Mark[], spot: Spot, reach: number): Mark | undefined =>
  pointNear(marks, spot, reach) ??
  lineNear(marks, spot, reach) ??
  marks.findLast((mark) => mark.kind === "area" && isInside(traceOf(mark), spot));
