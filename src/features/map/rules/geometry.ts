/** Distances, crossings and curves on the paper. A trace is a run of spots, joined by straight lines. */
import { isClosed, type Mark, type Spot } from "./marks.ts";

export type Trace = readonly Spot[];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const distance = ([ax, ay]: Spot, [bx, by]: Spot): number => Math.hypot(bx - ax, by - ay);

export const between = ([ax, ay]: Spot, [bx, by]: Spot, share: number): Spot => [
  ax + (bx - ax) * share,
  ay + (by - ay) * share,
];

export const shifted = ([x, y]: Spot, [byX, byY]: Spot): Spot => [x + byX, y + byY];

/** An angle of 0 is to the right, and it turns clockwise. */
export const toward = ([x, y]: Spot, angle: number, length: number): Spot => [
  x + Math.cos(angle) * length,
  y + Math.sin(angle) * length,
];

export const angleOf = ([ax, ay]: Spot, [bx, by]: Spot): number => Math.atan2(by - ay, bx - ax);

export const segmentsOf = (trace: Trace): [Spot, Spot][] => trace.slice(1).map((end, at) => [trace[at] ?? end, end]);

export const lengthOf = (trace: Trace): number => segmentsOf(trace).reduce((sum, [a, b]) => sum + distance(a, b), 0);

export function boxOf(spots: Trace, margin = 0): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y] of spots) {
    box.left = Math.min(box.left, x - margin);
    box.right = Math.max(box.right, x + margin);
    box.top = Math.min(box.top, y - margin);
    box.bottom = Math.max(box.bottom, y + margin);
  }
  return box;
}

export const overlap = (a: Box, b: Box): boolean =>
  a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;

export interface Station {
  spot: Spot;
  angle: number;
}

/** The places at these lengths along a trace, which must be in rising order. */
export function stationsOn(trace: Trace, lengths: readonly number[]): Station[] {
  const segments = segmentsOf(trace);
  let [at, passed] = [0, 0];
  return lengths.flatMap((length) => {
    for (let segment = segments[at]; segment; segment = segments[++at]) {
      const span = distance(...segment);
      if (passed + span >= length || at === segments.length - 1)
        return { spot: between(...segment, Math.min(1, (length - passed) / (span || 1))), angle: angleOf(...segment) };
      passed += span;
    }
    return [];
  });
}

export const stationAt = (trace: Trace, share: number): Station =>
  stationsOn(trace, [lengthOf(trace) * share])[0] ?? { spot: trace[0] ?? [0, 0], angle: 0 };

/** The part of a trace between two shares of its length. */
export function stretchOf(trace: Trace, start: number, end: number): Trace {
  const length = lengthOf(trace);
  let passed = 0;
  const bends = segmentsOf(trace).flatMap(([a, b]) => {
    passed += distance(a, b);
    return passed > length * start && passed < length * end ? [b] : [];
  });
  return [stationAt(trace, start).spot, ...bends, stationAt(trace, end).spot];
}

/** From end to end, about `gap` apart. */
export function stationsEvery(trace: Trace, gap: number): Station[] {
  const length = lengthOf(trace);
  const count = Math.max(1, Math.round(length / gap));
  return stationsOn(
    trace,
    Array.from({ length: count + 1 }, (_, at) => (length * at) / count),
  );
}

/** How far a spot is from a trace, and how far along that is, from 0 to 1. */
export function nearestOn(trace: Trace, spot: Spot): { gap: number; share: number } {
  let [gap, along, passed] = [distance(trace[0] ?? spot, spot), 0, 0];
  for (const [a, b] of segmentsOf(trace)) {
    const span = distance(a, b);
    const reach = ((spot[0] - a[0]) * (b[0] - a[0]) + (spot[1] - a[1]) * (b[1] - a[1])) / (span * span || 1);
    const share = Math.max(0, Math.min(1, reach));
    const own = distance(between(a, b, share), spot);
    if (own < gap) [gap, along] = [own, passed + span * share];
    passed += span;
  }
  return { gap, share: along / (passed || 1) };
}

export function crossingsOf(one: Trace, other: Trace): Spot[] {
  if (!overlap(boxOf(one), boxOf(other))) return [];
  const others = segmentsOf(other);
  return segmentsOf(one).flatMap(([a, b]) =>
    others.flatMap(([c, d]) => {
      const side = ([px, py]: Spot, [qx, qy]: Spot, [x, y]: Spot): number =>
        (qx - px) * (y - py) - (qy - py) * (x - px);
      const [before, after] = [side(c, d, a), side(c, d, b)];
      const isCrossing = before > 0 !== after > 0 && side(a, b, c) > 0 !== side(a, b, d) > 0;
      return isCrossing ? [between(a, b, before / (before - after))] : [];
    }),
  );
}

/** The trace must end where it starts. */
export const isInside = (ring: Trace, [x, y]: Spot): boolean =>
  segmentsOf(ring).filter(([[ax, ay], [bx, by]]) => ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax))
    .length %
    2 ===
  1;

const STEPS_PER_BEND = 8;

/** A Catmull-Rom curve through the spots. */
export function curveThrough(spots: Trace, isRing = false): Trace {
  const { length } = spots;
  const spotAt = (at: number): Spot =>
    spots[isRing ? (at + length) % length : Math.max(0, Math.min(length - 1, at))] ?? [0, 0];
  const bends = isRing ? length : length - 1;
  return Array.from({ length: bends * STEPS_PER_BEND + 1 }, (_, step): Spot => {
    const [at, t] = [Math.floor(step / STEPS_PER_BEND), (step % STEPS_PER_BEND) / STEPS_PER_BEND];
    const along = (axis: 0 | 1): number => {
      const [a = 0, b = 0, c = 0, d = 0] = [-1, 0, 1, 2].map((near) => spotAt(at + near)[axis]);
      return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    };
    return [along(0), along(1)];
  });
}

const traces = new WeakMap<Trace, Trace>();

/** The line that a mark follows. A town's outline keeps its corners, and all else is rounded. */
export function traceOf({ kind, spots }: Pick<Mark, "kind" | "spots">): Trace {
  if (kind === "outline") return [...spots, ...spots.slice(0, 1)];
  if (spots.length < 3) return spots;
  const trace = traces.get(spots) ?? curveThrough(spots, isClosed(kind));
  traces.set(spots, trace);
  return trace;
}

/** A quarter of a turn, in radians. */
export const QUARTER = Math.PI / 2;
