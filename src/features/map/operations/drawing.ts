/** Drawing on a map. Everyone sees it there, so none of this posts a card, and the map has an undo of its own. */
import { checkArgument, checkOneOf, checkOptions } from "../../../operations/checks.ts";
import { messageData } from "../../../operations/jobs/post.ts";
import type { Receipt } from "../../../operations/jobs/receipts.ts";
import type { Step } from "../../../operations/jobs/request.ts";
import { runJob } from "../../../operations/jobs/run-job.ts";
import { openStore } from "../../../operations/jobs/store.ts";
import { crucibleCalled, drawAll } from "../../../operations/tables/drawing.ts";
import { assertInWorld } from "../../../platform/documents.ts";
import { randomId } from "../../../platform/ids.ts";
import { pickedWords } from "../../../rules/crucible.ts";
import { isSameJson } from "../../../rules/json.ts";
import { inOrder } from "../../../rules/keyed-list.ts";
import { Refusal, refuse } from "../../../rules/refusal.ts";
import { isMap, type MapActor } from "../data/map.ts";
import { isPointKind, KINDS_ON, LIMITS, type Mark, ROOMS, SIZES } from "../rules/marks.ts";
import {
  type Changes,
  changeStep,
  drawStep,
  eraseStep,
  holdStep,
  isOfTokens,
  notchStep,
  takeBackStep,
} from "./requests.ts";

export function checkOwnMap(map: unknown): asserts map is MapActor {
  if (!isMap(map)) throw new Refusal("NotAMap");
  assertInWorld(map);
  if (!map.isOwner) throw new Refusal("NotAllowed", { name: map.name });
}

/** A job whose card is optional, and has nothing to tell. */
async function quietly(map: MapActor, ...steps: Step[]): Promise<void> {
  checkOwnMap(map);
  const part = { cardId: randomId(), steps, message: messageData({ type: "note", system: {} }) };
  await runJob({ claims: [], parts: [{ ...part, isOptional: true }], undoes: [] }, () => true);
}

function checkLimits({ label = "", note = "", gmNote = "", spots = [] }: Changes): void {
  if (label.length > LIMITS.label) throw new Refusal("TextTooLong", { count: LIMITS.label });
  if (Math.max(note.length, gmNote.length) > LIMITS.note) throw new Refusal("TextTooLong", { count: LIMITS.note });
  if (!spots.flat().every((value) => Number.isFinite(value) && Math.abs(value) <= LIMITS.reach))
    throw new Refusal("OffThePaper", { limit: LIMITS.reach });
}

/** Gives the new mark's id. Only a GM can draw for free. */
export async function drawMark(map: MapActor, kind: Mark["kind"], details: Changes, isFree = false): Promise<string> {
  checkLimits(details);
  const id = randomId();
  await quietly(map, drawStep(map, { id, kind, details, isFree }));
  return id;
}

/** For macros. Without `x` and `y`, it goes wherever there is room. */
export async function addPoint(map: unknown, options: Record<string, unknown> = {}): Promise<string> {
  checkOwnMap(map);
  checkOptions(options);
  const { kind, size = "minor", label = "", room, x, y } = options;
  checkOneOf(kind, KINDS_ON[map.system.scale].filter(isPointKind));
  checkOneOf(size, SIZES);
  checkArgument("label", label, "text");
  const details: Changes = { size, label: String(label).trim() };
  if (room !== undefined) {
    checkOneOf(room, ROOMS);
    details.room = room;
  }
  if (x !== undefined || y !== undefined) details.spots = [[x as number, y as number]];
  return drawMark(map, kind, details);
}

export async function changeMark(map: MapActor, id: string, changes: Changes): Promise<void> {
  checkLimits(changes);
  await quietly(map, changeStep(map, { id, changes }));
}

export const eraseMark = (map: MapActor, id: string): Promise<void> => quietly(map, eraseStep(map, id));

export const setNotch = (map: MapActor, id: string, notch: Mark["notches"][number], isThere = true): Promise<void> =>
  quietly(map, notchStep(map, { id, notch, isThere }));

export const slideNotch = (map: MapActor, id: string, notch: Mark["notches"][number], at: number): Promise<void> =>
  quietly(
    map,
    notchStep(map, { id, notch, isThere: false }),
    notchStep(map, { id, notch: { ...notch, at }, isThere: true }),
  );

export const setHolding = (map: MapActor, id: string, uuid: string, isThere = true): Promise<void> =>
  quietly(map, holdStep(map, { id, uuid, isThere }));

/** The book gives an area no crucible, but the barriers' is all kinds of country. */
const CRUCIBLES: Partial<Record<Mark["kind"], string>> = {
  settlement: "settlements-crucible",
  site: "sites-crucible",
  structure: "sites-crucible",
  nature: "sites-crucible",
  danger: "dangers-crucible",
  hazard: "dangers-crucible",
  building: "buildings-crucible",
  curiosity: "curiosities-crucible",
  barrier: "barriers-crucible",
  area: "barriers-crucible",
};

export const hasCrucible = ({ kind }: Mark): boolean => kind in CRUCIBLES;

export async function rollLabel(map: MapActor, { id, kind }: Pick<Mark, "id" | "kind">): Promise<void> {
  const { draws } = await drawAll(await crucibleCalled(CRUCIBLES[kind] ?? kind));
  const words = pickedWords(draws).map(({ text }) => text);
  const label = words.join(" ").replace(/(?<=^| )./gu, (first) => first.toLocaleUpperCase());
  await changeMark(map, id, { label: label.slice(0, LIMITS.label) });
}

/** This user's latest change that nobody has drawn over. What a card tells of is undone from that card. */
export function lastOwnChange(map: MapActor): string | undefined {
  const isOfMarks = ({ path }: { path: string }): boolean => /^system\.(points|lines)\./.test(path);
  const stands = ({ changes }: Receipt): boolean =>
    changes.every((made) => isOfTokens(made) || isSameJson(foundry.utils.getProperty(map, made.path), made.after));
  return inOrder(openStore(map.uuid).receipts).findLast(
    (receipt) =>
      receipt.by === game.user.id && !receipt.cancelled && receipt.changes.some(isOfMarks) && stands(receipt),
  )?.id;
}

export const undoLastChange = async (map: MapActor): Promise<void> =>
  quietly(map, takeBackStep(map, lastOwnChange(map) ?? refuse("NothingToUndo")));
