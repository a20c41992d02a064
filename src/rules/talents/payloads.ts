/** The shapes of what travels to a writer about offers. Whether an answer is allowed is the engine's to say. */
import * as v from "valibot";
import { CONDITION_DURATIONS } from "../character/character.ts";
import { consequenceSchema } from "../character/consequence-schema.ts";
import { STATS } from "../character/stats.ts";
import { DIE_SIDES } from "../dice/faces.ts";
import { DIE_SOURCES, ROLL_KINDS, THORN_SOURCES } from "../dice/record.ts";
import { wholeNumber } from "../schemas.ts";
import type { SheetChange } from "./damage.ts";
import type { AnsweredOffer, OfferInput } from "./input.ts";
import type { TalentPlan } from "./moment.ts";
import { DAMAGE } from "./schema.ts";

const stat = v.picklist(STATS);
const damage = v.picklist(DAMAGE);
const texts = v.array(v.string());
/** An empty or faulty box reaches the engine as `null`, which refuses it by name. */
const number = v.pipe(
  v.nullable(v.number()),
  v.transform((value) => value ?? NaN),
);
const offerRef = { talent: v.string(), offer: v.string(), pick: v.optional(v.string()), ally: v.optional(v.string()) };
const slot = v.object({ talent: v.string(), tracker: v.string(), pool: v.optional(v.string()) });

const inputSchema: v.GenericSchema<unknown, OfferInput> = v.partial(
  v.object({
    push: stat,
    entry: v.string(),
    damage,
    stat,
    condition: v.object({
      name: v.string(),
      duration: v.picklist(CONDITION_DURATIONS),
      dice: number,
      fate: v.string(),
    }),
    characters: texts,
    marks: v.record(v.string(), stat),
    die: v.string(),
    face: number,
    thorns: number,
    times: number,
    burn: texts,
    arcana: v.string(),
    name: v.string(),
    entries: texts,
    form: v.object({
      name: v.string(),
      stats: v.optional(v.object({ brawn: number, agility: number, wits: number, presence: number })),
      borrowed: v.optional(texts),
      setAside: v.optional(texts),
    }),
  }),
);

export const answeredOfferSchema: v.GenericSchema<unknown, AnsweredOffer> = v.object({
  ...offerRef,
  input: v.optional(inputSchema),
});

export const sheetChangeSchema: v.GenericSchema<unknown, SheetChange> = v.union([
  v.object({ type: v.literal("spark"), n: wholeNumber() }),
  v.object({ type: v.literal("clear"), damage, stat: v.optional(stat), condition: v.optional(v.string()) }),
  v.object({ type: v.literal("diminish"), pool: slot, faces: v.array(wholeNumber(1, DIE_SIDES)) }),
  v.object({ type: v.literal("take"), consequence: consequenceSchema }),
  v.object({ type: v.literal("setup"), label: v.string() }),
]);

const flag = v.optional(v.boolean());
const rollType = { kind: v.picklist(ROLL_KINDS), tags: texts };

const takenSchema = v.object({
  ...offerRef,
  owner: v.string(),
  name: v.string(),
  label: v.string(),
  dice: v.optional(v.array(wholeNumber())),
  pool: v.optional(slot),
  sixIsCritical: flag,
});

const planSchema: v.GenericSchema<unknown, TalentPlan> = v.object({
  ...rollType,
  stat: v.nullable(stat),
  dice: v.array(v.object({ source: v.picklist(DIE_SOURCES), label: v.string() })),
  thorns: v.array(v.object({ source: v.picklist(THORN_SOURCES), label: v.string() })),
  clearsMark: v.boolean(),
  setups: texts,
  talents: v.object({ taken: v.optional(v.array(takenSchema)), swing: flag, fives: flag, split: flag, marked: flag }),
});

/** A roll's plan, with the offers that were taken for it. */
export const plannedOffersSchema = v.object({
  plan: planSchema,
  start: v.optional(answeredOfferSchema),
  ticks: v.optional(v.pipe(v.array(answeredOfferSchema), v.readonly())),
  assisting: v.optional(v.object(rollType)),
});
