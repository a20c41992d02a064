/** The drawing rules. Breaking one is the table's business, so each gives a warning and refuses nothing. */
import { crossingsOf, distance, isInside, nearestOn, stationAt, traceOf } from "./geometry.ts";
import { isRoomKind, isWay, type Mark, type Spot, spotOf } from "./marks.ts";

export type Warning =
  "unlabelled" | "needsPass" | "looseRoad" | "onRoad" | "sharedBlock" | "outsideTown" | "twoWords" | "secondRoom";

const PASS_REACH = 45;
const TOUCHING = 22;

const isBarrier = ({ kind, terrain }: Mark): boolean =>
  kind === "barrier" || (kind === "outline" && terrain === "wall");

/** Where a path or a road meets a barrier. A road that only ends at one does not cross it. */
export function barrierCrossings(way: Mark, marks: readonly Mark[]): Spot[] {
  const ends = [spotOf(way), ...way.spots.slice(-1)];
  return marks
    .filter(isBarrier)
    .flatMap((barrier) => crossingsOf(traceOf(way), traceOf(barrier)))
    .filter((crossing) => ends.every((end) => distance(end, crossing) > TOUCHING));
}

function lacksPass(way: Mark, marks: readonly Mark[]): boolean {
  const passes = way.notches.filter(({ kind }) => kind === "pass").map(({ at }) => stationAt(traceOf(way), at).spot);
  return barrierCrossings(way, marks).some((spot) => passes.every((pass) => distance(pass, spot) > PASS_REACH));
}

function townWarnings(mark: Mark, others: readonly Mark[]): (Warning | false)[] {
  if (mark.kind !== "road" && mark.kind !== "building") return [];
  const lines = others.filter(({ spots }) => spots.length > 1);
  const isOnALine = (spot: Spot): boolean => lines.some((line) => nearestOn(traceOf(line), spot).gap <= TOUCHING);
  if (mark.kind === "road") return [!mark.spots.every(isOnALine) && "looseRoad"];

  const spot = spotOf(mark);
  const isParted = (other: Mark): boolean =>
    lines.some((line) => crossingsOf([spot, spotOf(other)], traceOf(line)).length > 0);
  const outlines = lines.filter(({ kind }) => kind === "outline");
  return [
    isOnALine(spot) && "onRoad",
    !others.filter(({ kind }) => kind === "building").every(isParted) && "sharedBlock",
    outlines.length > 0 && !outlines.some((outline) => isInside(traceOf(outline), spot)) && "outsideTown",
  ];
}

export function warningsFor(mark: Mark, marks: readonly Mark[]): Warning[] {
  const { id, kind, label, room } = mark;
  const others = marks.filter((other) => other.id !== id);
  const warnings: (Warning | false)[] = [
    !label && kind !== "outline" && "unlabelled",
    isWay(kind) && kind !== "roughPath" && lacksPass(mark, others) && "needsPass",
    ...townWarnings(mark, others),
    isRoomKind(kind) && label !== "" && label.split(/\s+/).length !== 2 && "twoWords",
    room !== "" && others.some((other) => other.room === room) && "secondRoom",
  ];
  return warnings.filter((warning) => warning !== false);
}
