import { z } from "zod";
import {
  isNotchKind,
  isPointKind,
  isWay,
  type Kind as MarkKind,
  KINDS_ON,
  leastSpots,
  LIMITS,
  LINE_KINDS,
  mostSpots,
  type NotchKind,
  POINT_KINDS,
  REALITIES,
  ROOMS,
  SCALES,
  SIZES,
  type Spot,
  TERRAINS,
} from "../../../src/features/map/rules/marks.ts";
import type { FieldPath } from "../fault.ts";
import { suggest } from "../suggest.ts";
import { describedFields, type EntryContext, GMS_ONLY, key, type Kind, line, words } from "./kind.ts";

const HOLDABLE = ["kit", "monster", "encounter", "faction", "challenge", "journal", "adventure", "map"];
const [NO_ONE, EVERYONE] = [0, 3];

const coordinate = z.number().min(-LIMITS.reach).max(LIMITS.reach);
const spot = z.tuple([coordinate, coordinate]);
const shares = z
  .array(z.number().min(0).max(1))
  .max(LIMITS.notches / 3)
  .default([]);

const markFields = {
  label: line.max(LIMITS.label).optional(),
  note: words.max(LIMITS.note).optional().describe("Plain text that everyone can read."),
  gmNote: words.max(LIMITS.note).optional().describe("Plain text for the GM."),
  reality: z.enum(REALITIES).optional(),
  hidden: z.boolean().optional().describe("The players do not see it until the GM reveals it."),
  holds: z
    .array(line.regex(new RegExp(`^(${HOLDABLE.join("|")}):`), `Write kind:key. The kinds are ${HOLDABLE.join(", ")}.`))
    .max(LIMITS.holdings)
    .default([])
    .describe("What is found there, such as kit:the-old-mill."),
};

const pointSchema = z.strictObject({
  kind: z.enum(POINT_KINDS),
  size: z.enum(SIZES).optional(),
  room: z.enum(ROOMS).optional(),
  at: spot.describe("Across and down, on paper of 1200 by 800."),
  ...markFields,
});

const lineSchema = z.strictObject({
  kind: z.enum(LINE_KINDS),
  from: key.optional().describe("The point where a path starts."),
  to: key.optional().describe("The point where a path ends."),
  through: z.array(spot).default([]).describe("Its bends or corners."),
  terrain: z.enum(TERRAINS).optional().describe("How an area or a barrier is drawn. Without it, the label decides."),
  days: z
    .int()
    .min(0)
    .max(LIMITS.notches / 3)
    .default(0)
    .describe("How many waypoints it has."),
  passes: shares.describe("How far along each pass is, from 0 to 1."),
  slopes: shares.describe("How far along each slope is, from 0 to 1."),
  ...markFields,
});

const schema = z.strictObject({
  ...describedFields,
  scale: z.enum(SCALES).default("region"),
  secret: z.boolean().default(false).describe("The players cannot open it until the GM reveals it."),
  party: key.optional().describe("The point where the party starts."),
  points: z.record(key, pointSchema).default({}),
  lines: z.array(lineSchema).max(LIMITS.marks).default([]),
});

type MapEntry = z.infer<typeof schema>;

function checkKind({ scale }: MapEntry, kind: MarkKind, at: FieldPath, context: EntryContext): void {
  if (KINDS_ON[scale].includes(kind)) return;
  const alike = KINDS_ON[scale].filter((each) => isPointKind(each) === isPointKind(kind) && !isNotchKind(each));
  const fix = isNotchKind(kind) ? "Remove it." : `Write one of: ${alike.join(", ")}.`;
  context.report({ at, message: `A ${scale}'s map has no ${kind}.`, fix });
}

function spotOfPoint({ points }: MapEntry, wanted: string | undefined, at: FieldPath, context: EntryContext): Spot[] {
  const point = wanted !== undefined && Object.hasOwn(points, wanted) ? points[wanted] : undefined;
  if (wanted !== undefined && !point)
    context.report({ at, message: `No point here is called "${wanted}".`, fix: suggest(wanted, Object.keys(points)) });
  return point ? [point.at] : [];
}

const uuidsOf = (holds: string[], at: FieldPath, context: EntryContext): string[] =>
  holds.map((written, index) => {
    const [kind = "", wanted = ""] = written.split(/:\s*/);
    return context.catalog.find(kind, context.refer(kind, wanted, [...at, "holds", index]))?.uuid ?? "";
  });

function lineOf(entry: MapEntry, written: z.infer<typeof lineSchema>, index: number, context: EntryContext): object {
  const { through, days, passes, slopes, holds, ...fields } = written;
  const [at, { kind }] = [["lines", index], fields];
  const [start = [], end = []] = (["from", "to"] as const).map((side) =>
    spotOfPoint(entry, fields[side], [...at, side], context),
  );
  const count = through.length + [fields.from, fields.to].filter(Boolean).length;
  if (count < leastSpots(kind) || count > mostSpots(kind)) {
    const message = `This ${kind} has ${count} spots, and needs ${leastSpots(kind)} to ${mostSpots(kind)}.`;
    context.report({ at, message, fix: 'Change "from", "through" or "to".' });
  }
  checkKind(entry, kind, [...at, "kind"], context);

  const waypoints = Array.from({ length: days }, (_, day) => (day + 1) / (days + 1));
  const along: [string, NotchKind, number[]][] = [
    ["days", "waypoint", waypoints],
    ["passes", "pass", passes],
    ["slopes", "slope", slopes],
  ];
  const notches = along.flatMap(([field, notch, places]) => {
    if (places.length > 0 && isWay(kind)) checkKind(entry, notch, [...at, field], context);
    else if (places.length > 0)
      context.report({ at: [...at, field], message: `Only a path or a road has ${field}.`, fix: "Remove it." });
    return places.map((share) => ({ kind: notch, at: share }));
  });
  return { ...fields, spots: [...start, ...through, ...end], notches, holds: uuidsOf(holds, at, context) };
}

export const map: Kind<MapEntry> = {
  name: "map",
  pack: { name: "maps", label: "Maps", type: "Actor", ownership: GMS_ONLY },
  schema,
  toDocuments(entry, context) {
    const { name, scale, party = "" } = entry;
    spotOfPoint(entry, entry.party, ["party"], context);
    const points = Object.entries(entry.points).map(([id, { at: place, holds, ...fields }]): [string, object] => {
      checkKind(entry, fields.kind, ["points", id, "kind"], context);
      return [id, { label: "", ...fields, spots: [place], holds: uuidsOf(holds, ["points", id], context) }];
    });
    const lines = entry.lines.map((each, index): [string, object] => [
      `line_${index + 1}`,
      lineOf(entry, each, index, context),
    ]);
    const system = {
      ...{ key: context.key, description: context.html(entry.text, ["text"]), scale, party },
      ...{ points: Object.fromEntries(points), lines: Object.fromEntries(lines) },
    };
    const [img, ownership] = [context.picture(entry.icon, ["icon"]), { default: entry.secret ? NO_ONE : EVERYONE }];
    return [{ _id: context.id(), name, type: "map", img, ownership, system }];
  },
};
