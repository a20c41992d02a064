/** What is on a map, and how much of that this user may know. */
import { isOpposition } from "../../../data/actors/opposition.ts";
import { isChallenge } from "../../../data/items/challenge.ts";
import { isKnown, isSecret } from "../../../data/secrets.ts";
import { worldDocument } from "../../../platform/documents.ts";
import { joinedUp, type Mark, readMark } from "../rules/marks.ts";
import { isMap, type MapActor, visibleMaps } from "./map.ts";

interface Reading {
  stored: string;
  mark: Mark | undefined;
}

const readings = new WeakMap<MapActor, Map<string, Reading>>();

/** A mark that has not changed is not read again. */
export function marksOn(map: MapActor): Mark[] {
  const earlier = readings.get(map);
  const latest = new Map<string, Reading>();
  for (const [id, entry] of [...Object.entries(map.system.lines), ...Object.entries(map.system.points)]) {
    const [stored, known] = [JSON.stringify(entry), earlier?.get(id)];
    latest.set(id, known?.stored === stored ? known : { stored, mark: readMark(id, entry) });
  }
  readings.set(map, latest);
  return joinedUp([...latest.values()].flatMap(({ mark }) => mark ?? []));
}

export const openMarksOn = (map: MapActor): Mark[] => marksOn(map).filter(({ hidden }) => !hidden);

export const knownMarksOn = (map: MapActor): Mark[] => (game.user.isGM ? marksOn(map) : openMarksOn(map));

export const purseOf = (map: MapActor, { id }: { id: string | null }): number => map.system.tokens[id ?? ""] ?? 0;

/** No player can open it. */
export const isSecretMap = (map: MapActor): boolean =>
  !game.users.some((user) => !user.isGM && map.testUserPermission(user, "OBSERVER")) &&
  map.ownership.default === CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;

/** A map that came from a compendium names things there. The world's own copy of one, made by an import, comes first. */
export const inWorld = (uuid: string): string => uuid.replace(/^Compendium\.[^.]+\.[^.]+\./, "");

export interface Holding {
  uuid: string;
  name: string;
  sheet: unknown;
  visible: boolean;
  pack: string | null;
  parent: Holding | null;
  testUserPermission(user: User.Implementation, level: "OBSERVER"): boolean;
}

export async function holdingAt(uuid: string): Promise<Holding | undefined> {
  for (const candidate of new Set([inWorld(uuid), uuid])) {
    const found: unknown = await fromUuid(candidate).catch(() => null);
    if (found) return found as Holding;
  }
  return undefined;
}

/** A page can be kept from those who may open its journal, and needs its journal to be opened in. */
const mayOpen = (user: User.Implementation, holding: Holding): boolean =>
  holding.testUserPermission(user, "OBSERVER") && (!holding.parent || mayOpen(user, holding.parent));

/** A foe, a faction or a pool is named once it is on the players' board, and anything else once they may open it. */
export function isHoldingKnown(holding: Holding): boolean {
  if (game.user.isGM) return true;
  if (holding.pack) return false;
  return isOpposition(holding) || isChallenge(holding) ? isKnown(holding) : mayOpen(game.user, holding);
}

/** No player is told of it. */
export function isHoldingSecret(holding: Holding): boolean {
  if (holding.pack) return true;
  if (isOpposition(holding) || isChallenge(holding)) return isSecret(holding);
  return !game.users.some((user) => !user.isGM && mayOpen(user, holding));
}

export const innerMapsOf = ({ holds }: Mark): MapActor[] =>
  holds.map((uuid): unknown => worldDocument(inWorld(uuid))).filter(isMap);

/** The map on which this one is a point. */
export const outerMapOf = (map: MapActor): MapActor | undefined =>
  visibleMaps().find((other) => other !== map && knownMarksOn(other).some((mark) => innerMapsOf(mark).includes(map)));
