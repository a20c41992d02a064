/** The maps that points open, and keeping maps from the players. */
import { assertGm, updatePaths } from "../../../platform/documents.ts";
import { derivedId } from "../../../platform/ids.ts";
import { KeyedQueue } from "../../../platform/queue.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { holdingAt, innerMapsOf, isSecretMap, marksOn, openMarksOn } from "../data/contents.ts";
import { isMap, type MapActor } from "../data/map.ts";
import type { Mark } from "../rules/marks.ts";
import { changeMark, checkOwnMap, setHolding } from "./drawing.ts";
import { nameOfMark } from "./exploring.ts";

const creating = new KeyedQueue();

const levelFor = (isSecret: boolean): CONST.DOCUMENT_OWNERSHIP_LEVELS =>
  CONST.DOCUMENT_OWNERSHIP_LEVELS[isSecret ? "NONE" : "OWNER"];

/** Its id comes from the point's, so a second press finds the first one's map. */
export async function makeInnerMap(map: MapActor, point: Mark): Promise<MapActor> {
  assertGm();
  checkOwnMap(map);
  const [_id, name] = [derivedId(map.uuid, point.id), nameOfMark(point)];
  return creating.run(_id, async () => {
    const source = {
      ...{ _id, name, type: "map" as const, img: map.img, folder: map.folder?.id ?? null },
      system: { scale: point.kind === "settlement" ? ("settlement" as const) : ("site" as const) },
      ownership: { default: levelFor(point.hidden || isSecretMap(map)) },
    };
    const inner: unknown = game.actors.get(_id) ?? (await Actor.create(source, { keepId: true }));
    if (!isMap(inner)) throw new Refusal("NotStored", { name });
    await setHolding(map, point.id, inner.uuid);
    return inner;
  });
}

/** The maps within a secret map are secret too. They come out with it, but for those of points that are still hidden. */
export async function keepMapSecret(map: MapActor, isSecret: boolean, seen = new Set<MapActor>()): Promise<void> {
  assertGm();
  if (seen.has(map)) return;
  seen.add(map);
  const players = game.users.filter(({ id, isGM }) => !isGM && id in map.ownership).map(({ id }) => id);
  const levels = ["default", ...players].map((id) => [id, levelFor(isSecret)] as const);
  await updatePaths(map, { ownership: Object.fromEntries(levels) });
  for (const inner of (isSecret ? marksOn(map) : openMarksOn(map)).flatMap(innerMapsOf))
    await keepMapSecret(inner, isSecret, seen);
}

/** A point's own map is hidden and revealed with it. */
export async function hideMark(map: MapActor, mark: Mark, hidden: boolean): Promise<void> {
  await changeMark(map, mark.id, { hidden });
  await followPoint(map, { ...mark, hidden });
}

/** Says that something is found at a mark. A map that goes to a hidden point is hidden with it. */
export async function hold(map: MapActor, mark: Mark, uuid: string): Promise<void> {
  assertGm();
  const found = await holdingAt(uuid);
  if (!found || uuid === map.uuid) throw new Refusal("NothingToHold");
  await setHolding(map, mark.id, uuid);
  if (mark.hidden) await followPoint(map, { ...mark, holds: [uuid] });
}

async function followPoint(map: MapActor, mark: Mark): Promise<void> {
  for (const inner of innerMapsOf(mark)) await keepMapSecret(inner, mark.hidden || isSecretMap(map), new Set([map]));
}
