/** All that the map's window shows around the paper. */
import { myCharacters } from "../../../data/actors/character.ts";
import { enrich } from "../../../platform/html.ts";
import { t } from "../../../platform/i18n.ts";
import { type Option, optionsOf } from "../../../ui/wording.ts";
import {
  holdingAt,
  innerMapsOf,
  isHoldingKnown,
  isHoldingSecret,
  isSecretMap,
  outerMapOf,
  purseOf,
} from "../data/contents.ts";
import { isMap, type MapActor } from "../data/map.ts";
import { hasCrucible, lastOwnChange } from "../operations/drawing.ts";
import {
  costOf,
  hasSizes,
  isForGms,
  isNotchKind,
  isPath,
  isPointKind,
  isRoomKind,
  type Kind,
  KINDS_ON,
  leastSpots,
  LIMITS,
  type Mark,
  missingRooms,
  REALITIES,
  ROOMS,
  SCALES,
  SIZES,
  TERRAINS,
} from "../rules/marks.ts";
import { warningsFor } from "../rules/warnings.ts";
import { describeMark, journeyTo } from "./describing.ts";
import { type Desk, deskOf } from "./desk.ts";
import { sampleOf } from "./ink/frame.ts";
import type { MapSheet } from "./sheet.ts";

const priceOf = (kind: Kind, { size, room, isFree }: Desk): number =>
  isFree ? 0 : costOf({ kind, size, room }, game.user.isGM);

const orNone = (label: string, options: Option[]): Option[] => [{ value: "", label }, ...options];

const roomOptions = (): Option[] =>
  orNone(
    t("Map.none"),
    optionsOf(ROOMS, (room) => `Map.room.${room}`),
  );

function toolsOf(map: MapActor, desk: Desk): object[] {
  return KINDS_ON[map.system.scale]
    .filter((kind) => game.user.isGM || !isForGms(kind))
    .map((kind) => {
      const [label, count] = [t(`Map.kind.${kind}`), priceOf(kind, desk)];
      return {
        ...{ kind, label, price: count, isInHand: kind === desk.tool, isDear: count > purseOf(map, game.user) },
        fullLabel: count > 0 ? t("Map.priced", { label, count }) : t("Map.free", { label }),
        sample: sampleOf(kind, [19, 14], desk.size),
      };
    });
}

function howToDraw(kind: Kind): string {
  if (isPointKind(kind)) return t("Map.how.point");
  if (isNotchKind(kind)) return t("Map.how.notch");
  return t(
    isPath(kind)
      ? "Map.how.path"
      : kind === "road"
        ? "Map.how.road"
        : kind === "barrier"
          ? "Map.how.line"
          : "Map.how.shape",
  );
}

function toolPanel(map: MapActor, desk: Desk, kind: Kind): object {
  const [what, count, has] = [t(`Map.kind.${kind}`), priceOf(kind, desk), purseOf(map, game.user)];
  return {
    name: hasSizes(kind) ? t(`Map.sized.${desk.size}`, { kind: what.toLocaleLowerCase() }) : what,
    meaning: t(`Map.meaning.${kind}`),
    how: howToDraw(kind),
    shortfall: count > has && t("Refusal.TooFewTokens", { what, count, has, name: game.user.name }),
    rooms: isRoomKind(kind) && roomOptions(),
    room: desk.room,
    canFinish: desk.draft.length >= leastSpots(kind),
  };
}

async function holdingsOf({ holds }: Mark): Promise<object[]> {
  const found = await Promise.all(holds.map(async (uuid) => ({ uuid, holding: await holdingAt(uuid) })));
  return found.flatMap(({ uuid, holding }) => {
    if (holding ? !isHoldingKnown(holding) : !game.user.isGM) return [];
    const name = holding?.name ?? t("Map.deleted");
    const isSecret = game.user.isGM && holding !== undefined && isHoldingSecret(holding);
    const tags = [isMap(holding) && t("Map.name"), isSecret && t("Map.secret")].filter(Boolean).join(" · ");
    return { uuid, name, tags, isLink: holding?.visible === true, remove: t("Map.takeAway", { name }) };
  });
}

function terrainOptions({ kind }: Mark): Option[] | false {
  if (kind === "outline") return orNone(t("Map.terrain.plain"), [{ value: "wall", label: t("Map.terrain.wall") }]);
  const all = optionsOf(TERRAINS, (terrain) => `Map.terrain.${terrain}`);
  return (kind === "area" || kind === "barrier") && orNone(t("Map.byLabel"), all);
}

async function markPanel(map: MapActor, mark: Mark, marks: readonly Mark[]): Promise<object> {
  const { kind, by, cost } = mark;
  const { isGM, id: userId } = game.user;
  const author = game.users.get(by)?.name;
  return {
    ...mark,
    ...describeMark(map, mark, marks),
    gmNote: isGM ? mark.gmNote : "",
    hasCrucible: hasCrucible(mark),
    warnings: warningsFor(mark, marks).map((warning) => t(`Map.warning.${warning}`)),
    rooms: isRoomKind(kind) && roomOptions(),
    terrains: terrainOptions(mark),
    realities: orNone(
      t("Map.none"),
      optionsOf(REALITIES, (reality) => `Map.reality.${reality}`),
    ),
    journey: journeyTo(map, mark, marks),
    takesParty: isPointKind(kind) && map.system.party !== mark.id,
    holdings: await holdingsOf(mark),
    lacksMap: isGM && isPointKind(kind) && innerMapsOf(mark).length === 0,
    author: author && t("Map.drawnBy", { name: author }),
    erase: (isGM || by === userId) && (cost > 0 ? t("Map.eraseFor", { count: cost }) : t("Map.erase")),
  };
}

function checklistOf(marks: readonly Mark[]): object {
  const missing = missingRooms(marks);
  return {
    heading: t("Map.rooms", { done: ROOMS.length - missing.length, all: ROOMS.length }),
    rooms: ROOMS.map((room) => {
      const mark = marks.find((each) => each.room === room);
      return {
        room,
        name: t(`Map.room.${room}`),
        isDone: mark !== undefined,
        label: mark?.label ?? t(`Map.roomHint.${room}`),
      };
    }),
  };
}

/** Those who are here, and anyone who has left with tokens unspent. */
function pursesOf(map: MapActor): object[] {
  return game.users
    .filter((user) => user.active || purseOf(map, user) > 0)
    .map((user) => {
      const [{ id, name }, count] = [user, purseOf(map, user)];
      return { id, name, count, isMine: user === game.user, label: t("Map.purse", { name, count }) };
    });
}

export async function mapContext(sheet: MapSheet): Promise<object> {
  const [map, desk] = [sheet.document, deskOf(sheet)];
  desk.refresh();
  const { marks, picked, tool, showsList, isFree, isHidden } = desk;
  const { scale, description } = map.system;
  const canDraw = sheet.isEditable && !map.pack;
  const outer = map.pack ? undefined : outerMapOf(map);
  return {
    ...{ canDraw, showsList, isFree, isHidden, scale, description, limits: LIMITS },
    isGm: game.user.isGM,
    isSecret: !map.pack && isSecretMap(map),
    outer: outer && { uuid: outer.uuid, name: outer.name },
    purses: map.pack ? [] : pursesOf(map),
    canBuy: myCharacters().length > 0,
    canUndo: canDraw && lastOwnChange(map) !== undefined,
    sizes: SIZES.map((size) => ({ size, label: t(`Map.size.${size}`), isChosen: size === desk.size })),
    tools: canDraw ? toolsOf(map, desk) : [],
    tool: tool && toolPanel(map, desk, tool),
    mark: picked && (await markPanel(map, picked, marks)),
    checklist: scale === "site" && checklistOf(marks),
    isBare: marks.length === 0,
    scales: optionsOf(SCALES, (each) => `Map.scale.${each}`),
    start: t(`Map.start.${scale}`),
    enriched: tool || picked ? "" : await enrich(description, map),
    list: showsList ? marks.toReversed().map((mark) => ({ id: mark.id, ...describeMark(map, mark, marks) })) : [],
  };
}
