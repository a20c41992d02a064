import { lengthOf } from "./geometry.ts";
import { isPath, type Mark } from "./marks.ts";

export interface Route {
  paths: Mark[];
  days: number;
  /** It takes a rough path that has no waypoints, so nobody knows how much longer it is. */
  isUncertain: boolean;
}

/** Each waypoint is a day's ride. */
export const daysOn = ({ notches }: Mark): number => notches.filter(({ kind }) => kind === "waypoint").length;

const isUnmeasured = (path: Mark): boolean => path.kind === "roughPath" && daysOn(path) === 0;

/** A way whose days are known comes first, then the fewest days, and then the shortest on paper. */
const effortOf = (path: Mark): number => Number(isUnmeasured(path)) * 1e12 + daysOn(path) * 1e6 + lengthOf(path.spots);

/** The best way along paths from one point to another, by Dijkstra's method. */
export function routeBetween(marks: readonly Mark[], start: string, end: string): Route | undefined {
  const ids = new Set(marks.map(({ id }) => id));
  const exits = new Map<string, Mark[]>();
  for (const path of marks.filter(({ kind, from, to }) => isPath(kind) && ids.has(from) && ids.has(to)))
    for (const id of [path.from, path.to]) exits.set(id, [...(exits.get(id) ?? []), path]);

  const open = new Map([[start, { effort: 0, paths: [] as Mark[] }]]);
  const reached = new Set<string>();
  while (open.size > 0) {
    const [here, { effort, paths }] = [...open].reduce((best, next) => (next[1].effort < best[1].effort ? next : best));
    if (here === end)
      return { paths, days: paths.reduce((sum, path) => sum + daysOn(path), 0), isUncertain: paths.some(isUnmeasured) };
    open.delete(here);
    reached.add(here);
    for (const path of exits.get(here) ?? []) {
      const [there, total] = [path.from === here ? path.to : path.from, effort + effortOf(path)];
      if (!reached.has(there) && total < (open.get(there)?.effort ?? Infinity))
        open.set(there, { effort: total, paths: [...paths, path] });
    }
  }
  return undefined;
}
