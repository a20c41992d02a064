/** The words that talents and arcana are written in. docs/talents.md explains each one. */
import * as z from "zod/mini";
import { MAX_LEVEL } from "../character/level.ts";
import { HARMS, STATS } from "../character/stats.ts";
import { ARCANA_KINDS } from "../content.ts";
import { MAX_DICE } from "../dice/faces.ts";
import { OUTCOMES } from "../dice/outcome.ts";
import { POOL_KINDS } from "../dice/pool.ts";

export const RESETS = ["scene", "session", "longRest", "never"] as const;
export const TRACKER_KINDS = ["points", "pool", "pools", "faces"] as const;
export const CHOICE_ROLES = ["wise", "touchstone", "talent"] as const;
/** Where a talent comes from: a path's list, the background talents, a path's core, or a choice's own list. */
export const TALENT_SORTS = ["path", "background", "core", "listed"] as const;
export const GRANTS = ["story", "talents", "minorArcana", "majorArcana"] as const;
export const MOMENTS = ["use", "before", "after", "hit", "session", "scene"] as const;
export const WHOSE = ["mine", "others", "any"] as const;
export const WHO = ["me", "ally", "allies", "roller"] as const;
export const PUSHES = ["firstFree", "always"] as const;
export const DAMAGE = ["mark", ...HARMS, "vex", "condition"] as const;
/** A quarrel is missing on purpose: no talent applies to one. */
export const TALENT_ROLLS = ["action", "defense", "interrupt", "power", "story", "montage", "dropped"] as const;
export const FILTER_ROLLS = [...TALENT_ROLLS, "assist", "pool"] as const;
export const SIGHTS = ["cut", "six", "twoSixes", "twoOnes", "markedStat", "unmarkedStat", "harmThorn"] as const;
export const THORN_GROUPS = ["difficulty", "mark", "harm", "condition"] as const;
export const DICE_COUNTS = ["perMark", "perHarmThorn"] as const;
export const DIE_CHANGES = ["plusOne", "spentFace"] as const;
export const ASSISTS = ["shared", "safe"] as const;
export const CHOOSE_MODES = ["replace", "add", "ifBlank", "clear"] as const;
export const POOL_HOLDERS = ["talent", "arcana"] as const;
export const ARCANA_TIERS = ["trivial", "minor", "major", "mythic"] as const;
/** The effects that are one word. */
export const PLAIN_EFFECTS = [
  "swing",
  "fives",
  "spare",
  "split",
  "reroll",
  "critical",
  "critBonus",
  "rollPool",
  "negate",
  "lessen",
  "takeHit",
  "unshift",
] as const;
/** Keys that every talent may use without declaring them. */
export const BUILT_IN_KEYS = ["spark", "story", "suspense", "foeSuspense", "thatPool", "picked"] as const;

const whole = (min: number, max = MAX_DICE) => z.int().check(z.gte(min), z.lte(max));
const listOf = <Entry extends z.ZodMiniType>(entry: Entry) => z.array(entry).check(z.minLength(1));
const someOf = <const Words extends readonly string[]>(words: Words) => listOf(z.enum(words));
const text = z.string().check(z.minLength(1));
const flag = z.optional(z.boolean());
const who = z.optional(z.enum(WHO));

/** A name such as `toString` would find something in every plain object. */
export const keySchema = z
  .string()
  .check(
    z.regex(
      /^(?!(constructor|to(Locale)?String|valueOf|hasOwnProperty|isPrototypeOf|propertyIsEnumerable)$)[a-z][\w-]*$/,
    ),
  );
const key = keySchema;
const fromPool = z.strictObject({ pool: key });

const growing = z.strictObject({ base: whole(0), plusOneAt: listOf(whole(2, MAX_LEVEL)) });

export const amountSchema = z.union([whole(0), growing]);

export const trackerSchema = z.strictObject({
  label: text,
  singular: z.optional(text),
  kind: z.enum(TRACKER_KINDS),
  max: amountSchema,
  reset: z.enum(RESETS),
  startsEmpty: flag,
  shared: flag,
  steps: z.optional(listOf(text)),
  lessFor: z.optional(listOf(key)),
  moreFor: z.optional(listOf(key)),
  startsAt: z.optional(whole(1)),
  thorns: z.optional(listOf(whole(0))),
  most: z.optional(whole(1)),
  refillsAtZero: flag,
});

export const choiceSchema = z.strictObject({
  label: text,
  count: amountSchema,
  from: z.optional(listOf(text)),
  fromChoice: z.optional(key),
  crucible: z.optional(key),
  keep: z.optional(whole(1)),
  detail: z.optional(z.strictObject({ label: text, words: listOf(text) })),
  as: z.optional(z.enum(CHOICE_ROLES)),
  among: z.optional(someOf(TALENT_SORTS)),
  reset: z.optional(z.enum(RESETS)),
  shared: flag,
  restores: z.optional(z.enum(RESETS)),
  sharesCount: z.optional(key),
  while: z.optional(key),
  unless: z.optional(listOf(key)),
});

export const filterSchema = z.strictObject({
  roll: z.optional(someOf(FILTER_ROLLS)),
  assisting: z.optional(someOf(TALENT_ROLLS)),
  pool: z.optional(someOf(POOL_KINDS)),
  stat: z.optional(someOf(STATS)),
  result: z.optional(someOf(OUTCOMES)),
  notResult: z.optional(someOf(OUTCOMES)),
  power: z.optional(z.enum(POOL_HOLDERS)),
  with: z.optional(listOf(key)),
  without: z.optional(listOf(key)),
  saw: z.optional(z.enum(SIGHTS)),
  six: z.optional(key),
  damage: z.optional(someOf(DAMAGE)),
  notDamage: z.optional(someOf(DAMAGE)),
  has: z.optional(someOf(["mark", ...HARMS])),
  while: z.optional(key),
  unless: z.optional(key),
  below: z.optional(key),
  at: z.optional(
    z.strictObject({
      of: listOf(key),
      min: z.optional(whole(0)),
      max: z.optional(whole(0)),
      count: z.optional(whole(1)),
    }),
  ),
  shifted: flag,
});

export const costSchema = z.strictObject({
  spend: z.optional(key),
  n: z.optional(whole(1)),
  roll: z.optional(key),
  needsDice: flag,
  push: z.optional(z.enum(PUSHES)),
  burn: z.optional(key),
  entries: z.optional(whole(1)),
});

/** The effects that carry details, each under the name of its first field. */
export const EFFECT_SCHEMAS = {
  dice: z.strictObject({ dice: z.union([whole(1), z.enum(DICE_COUNTS), fromPool, growing]), sixIsCritical: flag }),
  ignore: z.strictObject({ ignore: someOf(THORN_GROUPS), some: flag }),
  thorns: z.strictObject({ thorns: z.union([whole(1), key]), firm: flag }),
  remove: z.strictObject({ remove: whole(1), raise: flag }),
  tag: z.strictObject({ tag: key }),
  die: z.strictObject({ die: z.enum(DIE_CHANGES) }),
  assist: z.strictObject({ assist: z.enum(ASSISTS), pool: z.optional(key) }),
  gain: z.strictObject({
    gain: key,
    n: z.optional(z.union([whole(-MAX_DICE), z.literal("full")])),
    who,
    pastMax: flag,
  }),
  set: z.strictObject({ set: key, to: whole(0) }),
  clear: z.strictObject({ clear: someOf(["mark", ...HARMS, "vex"]), who }),
  take: z.strictObject({ take: someOf(DAMAGE), stats: z.optional(someOf(STATS)), asMine: flag, who }),
  setup: z.strictObject({ setup: text, who }),
  choose: z.strictObject({ choose: key, mode: z.optional(z.enum(CHOOSE_MODES)) }),
  restore: z.strictObject({ restore: key }),
  shift: z.strictObject({ shift: whole(0) }),
  roll: z.strictObject({
    roll: z.enum(TALENT_ROLLS),
    using: z.optional(z.union([z.enum(STATS), whole(1), fromPool])),
    tags: z.optional(listOf(key)),
    damage: z.optional(listOf(key)),
  }),
  draw: z.strictObject({ draw: key }),
  arcana: z.strictObject({ arcana: z.enum(ARCANA_TIERS), kind: z.enum(ARCANA_KINDS), touchstones: z.optional(key) }),
  rebuild: z.strictObject({ rebuild: key }),
  salvage: z.strictObject({ salvage: key }),
  say: z.strictObject({ say: listOf(text) }),
};

export const effectSchema = z.union([z.enum(PLAIN_EFFECTS), ...Object.values(EFFECT_SCHEMAS)]);

export const offerSchema = z.strictObject({
  label: text,
  when: z.enum(MOMENTS),
  whose: z.optional(z.enum(WHOSE)),
  pick: z.optional(listOf(key)),
  repeat: flag,
  automatic: flag,
  withoutRoll: flag,
  suits: z.optional(someOf(STATS)),
  if: z.optional(filterSchema),
  cost: z.optional(costSchema),
  do: z.optional(z.array(effectSchema)),
});

export const talentRulesSchema = z.strictObject({
  trackers: z.optional(z.record(key, trackerSchema)),
  choices: z.optional(z.record(key, choiceSchema)),
  grants: z.optional(z.partialRecord(z.enum(GRANTS), amountSchema)),
  offers: z.optional(z.record(key, offerSchema)),
});

export type Amount = z.infer<typeof amountSchema>;
export type Tracker = z.infer<typeof trackerSchema>;
export type Choice = z.infer<typeof choiceSchema>;
export type Filter = z.infer<typeof filterSchema>;
export type Cost = z.infer<typeof costSchema>;
export type Effect = z.infer<typeof effectSchema>;
export type Offer = z.infer<typeof offerSchema>;
export type TalentRules = z.infer<typeof talentRulesSchema>;

export type Reset = (typeof RESETS)[number];
export type Grant = (typeof GRANTS)[number];
export type Damage = (typeof DAMAGE)[number];
export type Who = (typeof WHO)[number];
export type ArcanaTier = (typeof ARCANA_TIERS)[number];
export type EffectOf<Name extends keyof typeof EFFECT_SCHEMAS> = z.infer<(typeof EFFECT_SCHEMAS)[Name]>;
export type EffectName = keyof typeof EFFECT_SCHEMAS | (typeof PLAIN_EFFECTS)[number];
