import { fieldsOf, textOf } from "../../../src/convert/importing/values.ts";
import { isPointKind, joinedUp, type Mark, readMark, spotOf } from "../../../src/features/map/rules/marks.ts";
import { KEY_PATTERN, keyFromName } from "../keys.ts";
import type { Reader, ToFields } from "./fields.ts";

/** A point that was drawn at a table has a random id, and takes a key from its label. */
function keysOf(points: readonly Mark[]): Map<string, string> {
  const keys = new Map(points.flatMap(({ id }) => (KEY_PATTERN.test(id) ? [[id, id]] : [])));
  const taken = new Set(keys.keys());
  for (const { id, label, kind } of points.filter((point) => !keys.has(point.id))) {
    const stem = keyFromName(label) || kind;
    let key = stem;
    for (let count = 2; taken.has(key); count++) key = `${stem}-${count}`;
    taken.add(key);
    keys.set(id, key);
  }
  return keys;
}

const withoutBlanks = (fields: object): object =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value)));

function sharedFields({ kind, label, note, gmNote, reality, hidden, holds }: Mark, reader: Reader): object {
  const references = holds.flatMap((uuid) => {
    const reference = reader.reference(uuid);
    if (!reference) reader.warn(`"${label}" holds ${uuid}, which is not in the module. It is left out.`);
    return reference ?? [];
  });
  return { kind, label, note, gmNote, reality, hidden, holds: references };
}

export const map: ToFields = ({ system, ownership }, reader) => {
  const { scale, party, points, lines } = fieldsOf(system);
  const stored = Object.entries({ ...fieldsOf(points), ...fieldsOf(lines) });
  const marks = joinedUp(stored.flatMap(([id, entry]) => readMark(id, entry) ?? []));
  const keys = keysOf(marks.filter(({ kind }) => isPointKind(kind)));

  const pointOf = (mark: Mark): object =>
    withoutBlanks({
      ...sharedFields(mark, reader),
      size: mark.size === "major" && mark.size,
      room: mark.room,
      at: spotOf(mark),
    });
  const lineOf = (mark: Mark): object => {
    const [from, to] = [keys.get(mark.from), keys.get(mark.to)];
    const placesOf = (kind: string): number[] => mark.notches.flatMap((notch) => (notch.kind === kind ? notch.at : []));
    return withoutBlanks({
      ...sharedFields(mark, reader),
      ...{ from, through: mark.spots.slice(from ? 1 : 0, to ? -1 : undefined), to, terrain: mark.terrain },
      ...{ days: placesOf("waypoint").length, passes: placesOf("pass"), slopes: placesOf("slope") },
    });
  };
  return {
    scale,
    secret: fieldsOf(ownership).default === 0,
    party: keys.get(textOf(party)),
    points: Object.fromEntries(
      marks.flatMap((mark) => (keys.has(mark.id) ? [[keys.get(mark.id) ?? "", pointOf(mark)]] : [])),
    ),
    lines: marks.filter(({ id }) => !keys.has(id)).map(lineOf),
  };
};
