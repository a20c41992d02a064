/** What can be drawn on a map, and what it costs. A mark is a point or a line. */
import * as v from "valibot";
import { readAs, wholeNumber } from "../../../rules/schemas.ts";

export const SCALES = ["region", "settlement", "site"] as const;
export type Scale = (typeof SCALES)[number];

export const SIZES = ["minor", "major"] as const;
export type Size = (typeof SIZES)[number];

export const POINT_KINDS = [
  "settlement",
  "site",
  "danger",
  "building",
  "structure",
  "nature",
  "hazard",
  "curiosity",
] as const;
export type PointKind = (typeof POINT_KINDS)[number];

export const LINE_KINDS = ["majorPath", "minorPath", "roughPath", "road", "barrier", "area", "outline"] as const;
export type LineKind = (typeof LINE_KINDS)[number];

/** What is set along a path or a road. */
export const NOTCH_KINDS = ["pass", "waypoint", "slope"] as const;
export type NotchKind = (typeof NOTCH_KINDS)[number];

export type Kind = PointKind | LineKind | NotchKind;

export const ROOMS = ["entrance", "puzzle", "hitch", "showdown", "reward"] as const;
export type Room = (typeof ROOMS)[number];

export const REALITIES = ["remnants", "wilds", "ruins"] as const;

export const TERRAINS = ["plain", "forest", "hills", "mountains", "marsh", "water", "cliffs", "wall"] as const;
export type Terrain = (typeof TERRAINS)[number];

export const TOKENS_PER_ROUND = 3;
export const MOST_FOR_A_DISCOVERY = 3;

export const LIMITS = { marks: 2000, bends: 200, label: 80, note: 4000, reach: 10_000, notches: 60, holdings: 40 };

const ON_EVERY_MAP = ["curiosity", "barrier", "area"] as const;
const PATHS = ["majorPath", "minorPath", "roughPath"] as const;

export const KINDS_ON: Record<Scale, readonly Kind[]> = {
  region: ["settlement", "site", "danger", ...PATHS, "pass", "waypoint", ...ON_EVERY_MAP],
  settlement: ["building", "outline", "road", "pass", ...ON_EVERY_MAP],
  site: ["structure", "nature", "hazard", ...PATHS, "pass", "slope", ...ON_EVERY_MAP],
};

const isAmong =
  <Value extends Kind>(values: readonly Value[]) =>
  (kind: string): kind is Value =>
    values.some((value) => value === kind);

export const isPointKind = isAmong(POINT_KINDS);
export const isNotchKind = isAmong(NOTCH_KINDS);
export const isRoomKind = isAmong(["structure", "nature", "hazard"]);
export const isPath = isAmong(PATHS);
/** A path or a road, which passes and waypoints are set on. */
export const isWay = isAmong([...PATHS, "road"]);
export const isClosed = isAmong(["area", "outline"]);
export const isForGms = isAmong(["waypoint", "outline"]);
export const hasSizes = (kind: Kind): boolean => isPointKind(kind) && kind !== "curiosity";

const FLAT_COSTS: Partial<Record<Kind, number>> = { majorPath: 2, minorPath: 1, road: 1 };

/** In tokens. A GM pays like anyone else, but for the special locations and the reward that a site starts from. */
export function costOf({ kind, size, room }: { kind: Kind; size?: Size; room?: string }, isGm: boolean): number {
  if (isAmong(ON_EVERY_MAP)(kind)) return isGm ? 0 : 3;
  if (isGm && isRoomKind(kind) && room === "reward") return 0;
  if (hasSizes(kind)) return (kind === "building" ? 2 : 1) + Number(size === "major");
  return FLAT_COSTS[kind] ?? 0;
}

export type Spot = readonly [x: number, y: number];

const coordinate = v.pipe(v.number(), v.minValue(-LIMITS.reach), v.maxValue(LIMITS.reach));
const words = (most: number) => v.pipe(v.string(), v.maxLength(most));
const orNone = <const Values extends readonly [string, ...string[]]>(values: Values) => v.picklist(["", ...values]);

/** All that can be said of a mark. A point has one spot. */
export const detailsSchema = v.object({
  spots: v.pipe(
    v.array(v.pipe(v.strictTuple([coordinate, coordinate]), v.readonly())),
    v.minLength(1),
    v.maxLength(LIMITS.bends),
  ),
  size: v.picklist(SIZES),
  label: words(LIMITS.label),
  note: words(LIMITS.note),
  gmNote: words(LIMITS.note),
  reality: orNone(REALITIES),
  room: orNone(ROOMS),
  /** Blank leaves it to the label. */
  terrain: orNone(TERRAINS),
  /** The ids of the points that a path joins, and follows when they move. */
  from: v.string(),
  to: v.string(),
  /** `at` is how far along, from 0 to 1. */
  notches: v.pipe(
    v.array(v.object({ kind: v.picklist(NOTCH_KINDS), at: v.pipe(v.number(), v.minValue(0), v.maxValue(1)) })),
    v.maxLength(LIMITS.notches),
  ),
  /** The uuids of what is found there: its own map, kits, foes, factions and journals. */
  holds: v.pipe(v.array(v.string()), v.maxLength(LIMITS.holdings)),
  hidden: v.boolean(),
});
export type Details = v.InferOutput<typeof detailsSchema>;

export const markKindSchema = v.picklist([...POINT_KINDS, ...LINE_KINDS]);

export interface Mark extends Details {
  id: string;
  kind: PointKind | LineKind;
  /** The id of the user who drew it, and the tokens that they paid. */
  by: string;
  cost: number;
}

const BLANK: Omit<Mark, "id" | "kind"> = {
  ...{ spots: [[0, 0]], size: "minor", label: "", note: "", gmNote: "", reality: "", room: "", terrain: "" },
  ...{ from: "", to: "", notches: [], holds: [], hidden: false, by: "", cost: 0 },
};

const FIELDS: Record<string, v.GenericSchema> = { ...detailsSchema.entries, by: v.string(), cost: wholeNumber() };

/** A mark is stored without whatever is blank. Anything that a macro has stored wrongly reads as blank too. */
export function readMark(id: string, stored: unknown): Mark | undefined {
  const entries: [string, unknown][] = Object.entries(stored ?? {});
  const kind = readAs(markKindSchema, entries.find(([key]) => key === "kind")?.[1]);
  const sound = entries.filter(([key, value]) => Object.hasOwn(FIELDS, key) && v.is(FIELDS[key] ?? v.never(), value));
  return kind && { ...BLANK, ...Object.fromEntries(sound), id, kind };
}

export const leastSpots = (kind: Kind): number => (isClosed(kind) ? 3 : isPointKind(kind) ? 1 : 2);

/** A road is straight. */
export const mostSpots = (kind: Kind): number => (isPointKind(kind) ? 1 : kind === "road" ? 2 : LIMITS.bends);

export const spotOf = ({ spots }: Pick<Mark, "spots">): Spot => spots[0] ?? [0, 0];

/** Moves the ends of each path to where its points now are. An end whose point is gone stays where it was drawn. */
export function joinedUp(marks: readonly Mark[]): Mark[] {
  const points = new Map(marks.flatMap((mark) => (isPointKind(mark.kind) ? [[mark.id, spotOf(mark)]] : [])));
  return marks.map((mark) => {
    if (!mark.from && !mark.to) return mark;
    const last = mark.spots.length - 1;
    const spots = mark.spots.map((spot, at) => points.get(at === 0 ? mark.from : at === last ? mark.to : "") ?? spot);
    const hasMoved = spots.some(([x, y], at) => x !== mark.spots[at]?.[0] || y !== mark.spots[at][1]);
    return hasMoved ? { ...mark, spots } : mark;
  });
}

export const missingRooms = (marks: readonly Mark[]): Room[] =>
  ROOMS.filter((room) => !marks.some((mark) => isRoomKind(mark.kind) && mark.room === room));
