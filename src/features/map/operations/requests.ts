/** The requests that change a map. Its one writer applies them in turn, so no token is ever spent twice. */
import * as v from "valibot";
import { type Change, revert } from "../../../operations/jobs/changes.ts";
import { defineRequest, type RequestContext, type Step } from "../../../operations/jobs/request.ts";
import type { Draft } from "../../../operations/jobs/store.ts";
import { t } from "../../../platform/i18n.ts";
import type { GameEvent } from "../../../rules/events.ts";
import { isSameJson } from "../../../rules/json.ts";
import { Refusal, refuse } from "../../../rules/refusal.ts";
import { wholeNumber } from "../../../rules/schemas.ts";
import { isMap, type MapActor } from "../data/map.ts";
import {
  costOf,
  detailsSchema,
  isForGms,
  isPointKind,
  isWay,
  type Kind,
  KINDS_ON,
  leastSpots,
  LIMITS,
  type Mark,
  markKindSchema,
  MOST_FOR_A_DISCOVERY,
  mostSpots,
  NOTCH_KINDS,
  readMark,
  spotOf,
  TOKENS_PER_ROUND,
} from "../rules/marks.ts";
import { freeSpot } from "../rules/paper.ts";

type MapDraft = MapActor["system"];

function defineMapRequest<Payload>(
  name: string,
  payload: v.GenericSchema<unknown, Payload>,
  apply: (system: MapDraft, payload: Payload, context: RequestContext & { draft: Draft }) => GameEvent[],
): (map: MapActor, payload: Payload) => Step {
  const step = defineRequest<Payload>({
    name: `map.${name}`,
    payload,
    apply: (draft, given, context) =>
      isMap(context.store.document)
        ? apply(draft.system as MapDraft, given, { ...context, draft })
        : refuse("BadRequest"),
  });
  return ({ uuid }, given) => step(uuid, given);
}

const idSchema = v.pipe(v.string(), v.regex(/^[\w-]+$/));
const changesSchema = v.partial(detailsSchema);
export type Changes = v.InferOutput<typeof changesSchema>;

const listFor = (system: MapDraft, kind: Kind): MapDraft["points"] =>
  isPointKind(kind) ? system.points : system.lines;

/** A player is told no more of a hidden mark than of one that is gone. */
function markIn(system: MapDraft, id: string, sender: User): Mark {
  const mark = readMark(id, system.points[id] ?? system.lines[id]);
  return mark && (sender.isGM || !mark.hidden) ? mark : refuse("MarkGone");
}

function change(system: MapDraft, { id, kind }: Mark, changes: Changes): GameEvent[] {
  Object.assign(listFor(system, kind)[id] ?? {}, changes);
  return [];
}

function checkKind({ scale }: MapDraft, kind: Kind, sender: User): void {
  if (!KINDS_ON[scale].includes(kind)) throw new Refusal("NotOnThisMap", { what: t(`Map.kind.${kind}`) });
  if (isForGms(kind) && !sender.isGM) throw new Refusal("GmOnly");
}

function checkDetails(kind: Kind, { spots, hidden, gmNote }: Changes, sender: User): void {
  if (!sender.isGM && (hidden !== undefined || gmNote !== undefined)) throw new Refusal("GmOnly");
  if (spots && spots.length < leastSpots(kind)) throw new Refusal("TooFewSpots", { count: leastSpots(kind) });
  if (spots && spots.length > mostSpots(kind)) throw new Refusal("BadRequest");
}

function pay({ tokens }: MapDraft, userId: string, cost: number, what: string): void {
  const has = tokens[userId] ?? 0;
  if (has < cost) throw new Refusal("TooFewTokens", { what, count: cost, has, name: nameOf(userId) });
  if (cost !== 0) tokens[userId] = has - cost;
}

const nameOf = (userId: string): string => game.users.get(userId)?.name ?? "";

export const drawStep = defineMapRequest(
  "draw",
  v.object({ id: idSchema, kind: markKindSchema, details: changesSchema, isFree: v.boolean() }),
  (system, { id, kind, details, isFree }, { sender }) => {
    checkKind(system, kind, sender);
    checkDetails(kind, details, sender);
    const all = [...Object.keys(system.points), ...Object.keys(system.lines)];
    if (all.includes(id) || !(details.spots ?? isPointKind(kind))) throw new Refusal("BadRequest");
    if (all.length >= LIMITS.marks) throw new Refusal("MapFull", { count: LIMITS.marks });

    const by = sender.id ?? "";
    const cost = isFree && sender.isGM ? 0 : costOf({ ...details, kind }, sender.isGM);
    pay(system, by, cost, t(`Map.kind.${kind}`));
    const taken = (): Mark["spots"] => Object.values(system.points).flatMap((each) => (each as Changes).spots ?? []);
    listFor(system, kind)[id] = { label: "", ...details, spots: details.spots ?? [freeSpot(taken())], kind, by, cost };
    return [];
  },
);

export const changeStep = defineMapRequest(
  "change",
  v.object({ id: idSchema, changes: v.omit(changesSchema, ["size", "notches", "holds"]) }),
  (system, { id, changes }, { sender }) => {
    const mark = markIn(system, id, sender);
    checkDetails(mark.kind, changes, sender);
    return change(system, mark, changes);
  },
);

/** The tokens go back to whoever paid them. The paths that led to a point stay, and run off into blank map. */
export const eraseStep = defineMapRequest("erase", idSchema, (system, id, { sender }) => {
  const mark = markIn(system, id, sender);
  if (!sender.isGM && mark.by !== sender.id) throw new Refusal("NotYourMark");
  pay(system, mark.by, -mark.cost, "");
  Reflect.deleteProperty(listFor(system, mark.kind), id);
  if (system.party === id) system.party = "";
  for (const [lineId, stored] of Object.entries<Changes>(system.lines)) {
    const line = (stored.from === id || stored.to === id) && readMark(lineId, stored);
    if (line) change(system, line, { spots: line.spots.with(line.from === id ? 0 : -1, spotOf(mark)) });
  }
  return [];
});

const notchSchema = v.object({ kind: v.picklist(NOTCH_KINDS), at: v.pipe(v.number(), v.minValue(0), v.maxValue(1)) });

export const notchStep = defineMapRequest(
  "notch",
  v.object({ id: idSchema, notch: notchSchema, isThere: v.boolean() }),
  (system, { id, notch, isThere }, { sender }) => {
    const way = markIn(system, id, sender);
    checkKind(system, notch.kind, sender);
    if (!isWay(way.kind)) throw new Refusal("NotOnAPath");
    const notches = [...way.notches.filter((other) => !isSameJson(other, notch)), ...(isThere ? [notch] : [])];
    if (notches.length > LIMITS.notches) throw new Refusal("MarkFull", { count: LIMITS.notches });
    return change(system, way, { notches });
  },
);

export const holdStep = defineMapRequest(
  "hold",
  v.object({ id: idSchema, uuid: v.string(), isThere: v.boolean() }),
  (system, { id, uuid, isThere }, { sender }) => {
    if (!sender.isGM) throw new Refusal("GmOnly");
    const mark = markIn(system, id, sender);
    const holds = [...mark.holds.filter((other) => other !== uuid), ...(isThere ? [uuid] : [])];
    if (holds.length > LIMITS.holdings) throw new Refusal("MarkFull", { count: LIMITS.holdings });
    return change(system, mark, { holds });
  },
);

export const partyStep = defineMapRequest("party", idSchema, (system, id, { sender }) => {
  if (!isPointKind(markIn(system, id, sender).kind)) throw new Refusal("BadRequest");
  if (system.party === id) throw new Refusal("AlreadyDone");
  system.party = id;
  return [];
});

/** No token carries over from the round before. */
export const expandStep = defineMapRequest("expand", v.array(idSchema), ({ tokens }, userIds, { sender }) => {
  if (!sender.isGM) throw new Refusal("GmOnly");
  for (const id of Object.keys(tokens)) tokens[id] = 0;
  for (const id of userIds) tokens[id] = TOKENS_PER_ROUND;
  return [];
});

export const gainStep = defineMapRequest(
  "gain",
  v.object({ userId: idSchema, count: wholeNumber(1, MOST_FOR_A_DISCOVERY) }),
  (system, { userId, count }) => {
    pay(system, userId, -count, "");
    return [{ type: "tokensGained", user: nameOf(userId), count, to: system.tokens[userId] ?? 0 }];
  },
);

export const isOfTokens = ({ path }: Change): boolean => path.startsWith("system.tokens.");

/** Unlike a card's undo, this moves tokens by as much as the change did, however many have come or gone since. */
export const takeBackStep = defineMapRequest("takeBack", idSchema, (system, id, { store, sender, draft }) => {
  const receipt = Object.hasOwn(store.receipts, id) ? store.receipts[id] : undefined;
  if (!receipt || receipt.by !== sender.id) throw new Refusal("AlreadyDone");
  for (const made of receipt.changes) {
    const gained = Number(made.after ?? 0) - Number(made.before ?? 0);
    if (isOfTokens(made)) pay(system, made.path.split(".").at(-1) ?? "", gained, t("Map.undo"));
    else if (!revert(draft, made)) throw new Refusal("UndoOvertaken", { names: store.name });
  }
  draft.receipts[id] = undefined;
  return [];
});
