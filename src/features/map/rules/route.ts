/** How paths join, and the ways along them. A path ends at a point, at a fork in another path, or in the unknown. */
import { type Box, boxOf, lengthOf, nearestOn, overlap, stretchOf, type Trace, traceOf } from "./geometry.ts";
import { isPath, type Mark, type Spot, spotOf } from "./marks.ts";

export interface Length {
  days: number;
  /** It takes a rough path that has no waypoints, so nobody knows how much longer it is. */
  isUncertain: boolean;
}

export interface Route extends Length {
  traces: Trace[];
}

/** Where a path's end lies on another path, and how far along that one, from 0 to 1. */
export interface Fork {
  path: Mark;
  share: number;
}

/** The part of a path between two stops, each of which is a point, a fork or a loose end. */
interface Leg extends Length {
  path: Mark;
  stops: [string, string];
  shares: [number, number];
}

const FORK_REACH = 18;
const reaches = new WeakMap<Mark, Box>();

function reachOf(path: Mark): Box {
  const box = reaches.get(path) ?? boxOf(traceOf(path), FORK_REACH);
  reaches.set(path, box);
  return box;
}

/** On the nearest path that the spot touches, other than the one whose end it is. */
export function forkAt(marks: readonly Mark[], spot: Spot, ownId = ""): Fork | undefined {
  const here = boxOf([spot]);
  return marks
    .filter((mark) => isPath(mark.kind) && mark.id !== ownId && overlap(here, reachOf(mark)))
    .map((path) => ({ path, ...nearestOn(traceOf(path), spot) }))
    .filter(({ gap }) => gap <= FORK_REACH)
    .sort((a, b) => a.gap - b.gap)[0];
}

export const endsOf = (path: Mark): { pointId: string; spot: Spot }[] => [
  { pointId: path.from, spot: spotOf(path) },
  { pointId: path.to, spot: path.spots.at(-1) ?? spotOf(path) },
];

const waypointsOn = ({ notches }: Mark): number[] => notches.flatMap(({ kind, at }) => (kind === "waypoint" ? at : []));

/** Each waypoint is a day's ride. */
export const daysOn = (path: Mark): number => waypointsOn(path).length;

function legsOf(marks: readonly Mark[]): Leg[] {
  const ids = new Set(marks.map(({ id }) => id));
  const paths = marks.filter(({ kind }) => isPath(kind));
  const stopsOn = new Map(paths.map((path) => [path, [] as { id: string; share: number }[]]));
  for (const path of paths)
    for (const [share, { pointId, spot }] of endsOf(path).entries()) {
      const id = ids.has(pointId) ? pointId : `${path.id} ${share}`;
      stopsOn.get(path)?.push({ id, share });
      const fork = id === pointId ? undefined : forkAt(paths, spot, path.id);
      if (fork) stopsOn.get(fork.path)?.push({ id, share: fork.share });
    }

  return [...stopsOn].flatMap(([path, stops]) => {
    const waypoints = waypointsOn(path);
    const isUncertain = path.kind === "roughPath" && waypoints.length === 0;
    const daysTo = (share: number): number => waypoints.filter((at) => at < share || share === 1).length;
    stops.sort((a, b) => a.share - b.share);
    return stops.slice(1).map((end, at): Leg => {
      const start = stops[at] ?? end;
      const days = daysTo(end.share) - daysTo(start.share);
      return { path, days, isUncertain, stops: [start.id, end.id], shares: [start.share, end.share] };
    });
  });
}

/** A way whose days are known comes first, then the fewest days, and then the shortest on paper. */
const effortOf = ({ path, days, isUncertain, shares: [start, end] }: Leg): number =>
  Number(isUncertain) * 1e12 + days * 1e6 + lengthOf(path.spots) * (end - start);

const routeAlong = (legs: readonly Leg[]): Route => ({
  traces: legs.map(({ path, shares }) => stretchOf(traceOf(path), ...shares)),
  days: legs.reduce((sum, { days }) => sum + days, 0),
  isUncertain: legs.some(({ isUncertain }) => isUncertain),
});

/** The best way along paths from one point to another, by Dijkstra's method. */
export function routeBetween(marks: readonly Mark[], start: string, end: string): Route | undefined {
  if (!marks.some(({ from, to }) => from === end || to === end)) return undefined;
  const exits = new Map<string, Leg[]>();
  for (const leg of legsOf(marks)) for (const id of leg.stops) exits.set(id, [...(exits.get(id) ?? []), leg]);

  const open = new Map([[start, { effort: 0, legs: [] as Leg[] }]]);
  const reached = new Set<string>();
  while (open.size > 0) {
    const [here, { effort, legs }] = [...open].reduce((best, next) => (next[1].effort < best[1].effort ? next : best));
    if (here === end) return routeAlong(legs);
    open.delete(here);
    reached.add(here);
    for (const leg of exits.get(here) ?? []) {
      const [there, total] = [leg.stops[leg.stops[0] === here ? 1 : 0], effort + effortOf(leg)];
      if (!reached.has(there) && total < (open.get(there)?.effort ?? Infinity))
        open.set(there, { effort: total, legs: [...legs, leg] });
    }
  }
  return undefined;
}
