/** The kinds of chat card. Each is drawn from this data, and nothing is read back from its HTML. */
import type { Strings } from "../../platform/i18n.ts";
import type { Consequence } from "../../rules/character/damage.ts";
import { STAKES } from "../../rules/character/stakes.ts";
import { STATS } from "../../rules/character/stats.ts";
import { DIE_SIDES, MAX_DICE, THORN_SIDES } from "../../rules/dice/faces.ts";
import { POOL_KINDS } from "../../rules/dice/pool.ts";
import { DIE_SOURCES, ROLL_KINDS, THORN_SOURCES } from "../../rules/dice/record.ts";
import type { GameEvent } from "../../rules/events.ts";
import type { Amendment, RollChanges, RollStart, TalentRecord } from "../../rules/talents/index.ts";
import { choice, type ChoiceField, count, flag, group, json, keyedList, list, text } from "../fields.ts";

import TypeDataModel = foundry.abstract.TypeDataModel;

export type NoteTopic = keyof Strings["Note"];

export const VERDICTS = ["", "certain", "impossible"] as const;

const commonFields = () => ({
  /** The uuid of the character whose card it is, or blank. */
  actor: text(),
  /** The user's own words. */
  label: text(),
  /** The id of the card that this one follows from, and which of that card's questions it answers. */
  linkedTo: text(),
  slot: text(),
  alsoFills: list(text()),
  /** What it did to each store, by the id of the receipt. */
  effects: keyedList({
    address: text(),
    name: text(),
    events: list(json<GameEvent>()),
    /** There is no receipt, then. */
    changedNothing: flag(),
    /** Only the GMs are told of it. */
    isSecret: flag(),
  }),
  /** It is `partly` undone if something that it changed had been changed again, and was left. */
  undone: choice(["", "wholly", "partly"], ""),
});

export type CommonFields = ReturnType<typeof commonFields>;
/** What every kind of card stores. */
export const common = (): CommonFields => commonFields();

const dice = () => list(group({ source: choice(DIE_SOURCES, "base"), label: text(), face: count(1, DIE_SIDES) }));

/** What a roll is made for. A call hands it on to the rolls that answer it. */
const circumstances = () => ({
  kind: choice(ROLL_KINDS, "action"),
  stat: choice([...STATS, ""], ""),
  stakes: choice(STAKES, "regular"),
  /** The task pool at stake. */
  pool: text(),
  /** What a defense is against. */
  threat: list(json<Consequence>()),
  tags: list(text()),
});

const rollSchema = () => ({
  ...common(),
  ...circumstances(),
  dice: dice(),
  thorns: list(group({ source: choice(THORN_SOURCES, "difficulty"), label: text(), face: count(1, THORN_SIDES) })),
  powerPool: text(),
  clearsMark: flag(),
  setups: list(text()),
  talents: json<RollChanges>(),
  /** The assists that were pledged on its call, by the id of each one's card, with the faces thrown for it. */
  help: list(group({ id: text(), faces: list(count(1, DIE_SIDES)) })),
});

export class RollData extends TypeDataModel<ReturnType<typeof rollSchema>, ChatMessage.Implementation> {
  static override defineSchema = rollSchema;

  get record(): TalentRecord {
    const { kind, stat, dice, thorns, tags, talents } = this;
    return { kind, stat: stat || null, dice, thorns, tags, talents };
  }
}

const assistSchema = () => ({
  ...common(),
  dice: dice(),
  sharesRisk: flag(),
  talents: json<RollChanges>(),
  /** On a pledge, which is linked to a call: the dice that the leader's roll will throw. */
  promised: list(group({ source: choice(DIE_SOURCES, "assist"), label: text() })),
  /** The uuid of the character whom a pledge helps. With none, it goes to the first who answers. */
  leader: text(),
});

export class AssistData extends TypeDataModel<ReturnType<typeof assistSchema>, ChatMessage.Implementation> {
  static override defineSchema = assistSchema;
}

const callSchema = () => ({
  ...common(),
  ...circumstances(),
  /** Who is asked. With nobody named, anyone may answer. */
  targets: list(group({ uuid: text(), name: text() })),
  dice: count(2, MAX_DICE),
  thorns: count(0, MAX_DICE),
  namedThorns: list(text()),
  verdict: choice(VERDICTS, ""),
  /** The players must see a call to answer it, so it is their answers that are blind. */
  blindAnswers: flag(),
});

export class CallData extends TypeDataModel<ReturnType<typeof callSchema>, ChatMessage.Implementation> {
  static override defineSchema = callSchema;
}

const poolSchema = () => ({
  ...common(),
  /** Blank for loose dice that belong to no stored pool. */
  pool: text(),
  kind: choice(POOL_KINDS, "task"),
  dropFirst: count(),
  /** For a tick pool, which throws nothing, the dice that it had. */
  tickedFrom: count(),
  faces: list(count(1, DIE_SIDES)),
});

export class PoolData extends TypeDataModel<ReturnType<typeof poolSchema>, ChatMessage.Implementation> {
  static override defineSchema = poolSchema;
}

const noteSchema = () => ({
  ...common(),
  topic: text() as unknown as ChoiceField<NoteTopic>,
  /** The uuid of the foe, pool or item that it tells of. */
  about: text(),
  /** On a note that has no receipt for them, the uuids of the pools that it started. */
  created: list(text()),
});

export class NoteData extends TypeDataModel<ReturnType<typeof noteSchema>, ChatMessage.Implementation> {
  static override defineSchema = noteSchema;
}

const offerSchema = () => ({
  ...common(),
  /** The offer that was taken, and what it does to the card that it is linked to. */
  amendment: json<Amendment>(),
  /** The id of the hit that it answers, and whether it took that back. */
  hit: text(),
  negates: flag(),
  /** The roll that it leads to, if any. */
  starts: list(json<RollStart>()),
});

export class OfferData extends TypeDataModel<ReturnType<typeof offerSchema>, ChatMessage.Implementation> {
  static override defineSchema = offerSchema;
}

export const CARD_MODELS = {
  offer: OfferData,
  roll: RollData,
  assist: AssistData,
  call: CallData,
  pool: PoolData,
  note: NoteData,
};

type CoreModels = typeof CARD_MODELS;
/** A feature adds its own types to this by declaring it again. */
export interface CardModels extends CoreModels {}
