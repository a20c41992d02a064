/** The shapes of what travels to a writer about offers. Whether an answer is allowed is the engine's to say. */
import * as z from "zod/mini";
import { CONDITION_DURATIONS } from "../character/character.ts";
import { consequenceSchema } from "../character/consequence-schema.ts";
import { STATS } from "../character/stats.ts";
import { DIE_SIDES } from "../dice/faces.ts";
import { DIE_SOURCES, ROLL_KINDS, THORN_SOURCES } from "../dice/record.ts";
import type { SheetChange } from "./damage.ts";
import type { AnsweredOffer, OfferInput } from "./input.ts";
import type { TalentPlan } from "./moment.ts";
import { DAMAGE } from "./schema.ts";

const stat = z.enum(STATS);
const damage = z.enum(DAMAGE);
const texts = z.array(z.string());
/** An empty or faulty box reaches the engine as `null`, which refuses it by name. */
const number = z.pipe(
  z.nullable(z.number()),
  z.transform((value) => value ?? NaN),
);
const offerRef = { talent: z.string(), offer: z.string(), pick: z.optional(z.string()), ally: z.optional(z.string()) };
const slot = z.object({ talent: z.string(), tracker: z.string(), pool: z.optional(z.string()) });

const inputSchema: z.ZodMiniType<OfferInput> = z.partial(
  z.object({
    push: stat,
    entry: z.string(),
    damage,
    stat,
    condition: z.object({ name: z.string(), duration: z.enum(CONDITION_DURATIONS), dice: number, fate: z.string() }),
    characters: texts,
    marks: z.record(z.string(), stat),
    die: z.string(),
    face: number,
    thorns: number,
    times: number,
    burn: texts,
    arcana: z.string(),
    name: z.string(),
    entries: texts,
    form: z.object({
      name: z.string(),
      stats: z.optional(z.record(stat, number)),
      borrowed: z.optional(texts),
      setAside: z.optional(texts),
    }),
  }),
);

export const answeredOfferSchema: z.ZodMiniType<AnsweredOffer> = z.object({
  ...offerRef,
  input: z.optional(inputSchema),
});

export const sheetChangeSchema: z.ZodMiniType<SheetChange> = z.union([
  z.object({ type: z.literal("spark"), n: z.int() }),
  z.object({ type: z.literal("clear"), damage, stat: z.optional(stat), condition: z.optional(z.string()) }),
  z.object({ type: z.literal("diminish"), pool: slot, faces: z.array(z.int().check(z.gte(1), z.lte(DIE_SIDES))) }),
  z.object({ type: z.literal("take"), consequence: consequenceSchema }),
  z.object({ type: z.literal("setup"), label: z.string() }),
]);

const flag = z.optional(z.boolean());
const rollType = { kind: z.enum(ROLL_KINDS), tags: texts };

const takenSchema = z.object({
  ...offerRef,
  owner: z.string(),
  name: z.string(),
  label: z.string(),
  dice: z.optional(z.array(z.int())),
  pool: z.optional(slot),
  sixIsCritical: flag,
});

const planSchema: z.ZodMiniType<TalentPlan> = z.object({
  ...rollType,
  stat: z.nullable(stat),
  dice: z.array(z.object({ source: z.enum(DIE_SOURCES), label: z.string() })),
  thorns: z.array(z.object({ source: z.enum(THORN_SOURCES), label: z.string() })),
  clearsMark: z.boolean(),
  setups: texts,
  talents: z.object({ taken: z.optional(z.array(takenSchema)), swing: flag, fives: flag, split: flag, marked: flag }),
});

/** A roll's plan, with the offers that were taken for it. */
export const plannedOffersSchema = z.object({
  plan: planSchema,
  start: z.optional(answeredOfferSchema),
  ticks: z.optional(z.readonly(z.array(answeredOfferSchema))),
  assisting: z.optional(z.object(rollType)),
});
