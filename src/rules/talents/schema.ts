/** The words that talents and arcana are written in. docs/talents.md explains each one. */
import * as v from "valibot";
import { MAX_LEVEL } from "../character/level.ts";
import { HARMS, STATS } from "../character/stats.ts";
import { ARCANA_KINDS } from "../content.ts";
import { MAX_DICE } from "../dice/faces.ts";
import { OUTCOMES } from "../dice/outcome.ts";
import { POOL_KINDS } from "../dice/pool.ts";
import { wholeNumber } from "../schemas.ts";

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

const whole = (min: number, max = MAX_DICE) => wholeNumber(min, max);
const listOf = <Entry>(entry: v.GenericSchema<Entry>) => v.pipe(v.array(entry), v.minLength(1));
const someOf = <const Word extends string>(words: readonly Word[]) => listOf(v.picklist(words));
const text = v.pipe(v.string(), v.minLength(1));
const flag = v.optional(v.boolean());
const who = v.optional(v.picklist(WHO));

/** A name such as `toString` would find something in every plain object. */
export const keySchema = v.pipe(
  v.string(),
  v.regex(
    /^(?!(constructor|to(Locale)?String|valueOf|hasOwnProperty|isPrototypeOf|propertyIsEnumerable)$)[a-z][\w-]*$/,
  ),
);
const key = keySchema;
const fromPool = v.strictObject({ pool: key });

const growing = v.strictObject({ base: whole(0), plusOneAt: listOf(whole(2, MAX_LEVEL)) });

export const amountSchema = v.union([whole(0), growing]);

export const trackerSchema = v.strictObject({
  label: text,
  singular: v.optional(text),
  kind: v.picklist(TRACKER_KINDS),
  max: amountSchema,
  reset: v.picklist(RESETS),
  startsEmpty: flag,
  shared: flag,
  steps: v.optional(listOf(text)),
  lessFor: v.optional(listOf(key)),
  moreFor: v.optional(listOf(key)),
  startsAt: v.optional(whole(1)),
  thorns: v.optional(listOf(whole(0))),
  most: v.optional(whole(1)),
  refillsAtZero: flag,
  takesTalent: flag,
});

export const choiceSchema = v.strictObject({
  label: text,
  count: amountSchema,
  from: v.optional(listOf(text)),
  fromChoice: v.optional(key),
  crucible: v.optional(key),
  keep: v.optional(whole(1)),
  detail: v.optional(v.strictObject({ label: text, words: listOf(text) })),
  as: v.optional(v.picklist(CHOICE_ROLES)),
  among: v.optional(someOf(TALENT_SORTS)),
  reset: v.optional(v.picklist(RESETS)),
  shared: flag,
  restores: v.optional(v.picklist(RESETS)),
  sharesCount: v.optional(key),
  while: v.optional(key),
  unless: v.optional(listOf(key)),
});

export const filterSchema = v.strictObject({
  roll: v.optional(someOf(FILTER_ROLLS)),
  assisting: v.optional(someOf(TALENT_ROLLS)),
  pool: v.optional(someOf(POOL_KINDS)),
  stat: v.optional(someOf(STATS)),
  result: v.optional(someOf(OUTCOMES)),
  notResult: v.optional(someOf(OUTCOMES)),
  power: v.optional(v.picklist(POOL_HOLDERS)),
  with: v.optional(listOf(key)),
  without: v.optional(listOf(key)),
  saw: v.optional(v.picklist(SIGHTS)),
  six: v.optional(key),
  damage: v.optional(someOf(DAMAGE)),
  notDamage: v.optional(someOf(DAMAGE)),
  has: v.optional(someOf(["mark", ...HARMS])),
  while: v.optional(key),
  unless: v.optional(key),
  below: v.optional(key),
  at: v.optional(
    v.strictObject({
      of: listOf(key),
      min: v.optional(whole(0)),
      max: v.optional(whole(0)),
      count: v.optional(whole(1)),
    }),
  ),
  shifted: flag,
});

export const costSchema = v.strictObject({
  spend: v.optional(key),
  n: v.optional(whole(1)),
  roll: v.optional(key),
  needsDice: flag,
  push: v.optional(v.picklist(PUSHES)),
  burn: v.optional(key),
  entries: v.optional(whole(1)),
});

/** The effects that carry details, each under the name of its first field. */
export const EFFECT_SCHEMAS = {
  dice: v.strictObject({ dice: v.union([whole(1), v.picklist(DICE_COUNTS), fromPool, growing]), sixIsCritical: flag }),
  ignore: v.strictObject({ ignore: someOf(THORN_GROUPS), some: flag }),
  thorns: v.strictObject({ thorns: v.union([whole(1), key]), firm: flag }),
  remove: v.strictObject({ remove: whole(1), raise: flag }),
  tag: v.strictObject({ tag: key }),
  die: v.strictObject({ die: v.picklist(DIE_CHANGES) }),
  assist: v.strictObject({ assist: v.picklist(ASSISTS), pool: v.optional(key) }),
  gain: v.strictObject({
    gain: key,
    n: v.optional(v.union([whole(-MAX_DICE), v.literal("full")])),
    who,
    pastMax: flag,
  }),
  set: v.strictObject({ set: key, to: whole(0) }),
  clear: v.strictObject({ clear: someOf(["mark", ...HARMS, "vex"]), who }),
  take: v.strictObject({ take: someOf(DAMAGE), stats: v.optional(someOf(STATS)), asMine: flag, who }),
  setup: v.strictObject({ setup: text, who }),
  choose: v.strictObject({ choose: key, mode: v.optional(v.picklist(CHOOSE_MODES)) }),
  restore: v.strictObject({ restore: key }),
  shift: v.strictObject({ shift: whole(0) }),
  roll: v.strictObject({
    roll: v.picklist(TALENT_ROLLS),
    using: v.optional(v.union([v.picklist(STATS), whole(1), fromPool])),
    tags: v.optional(listOf(key)),
    damage: v.optional(listOf(key)),
  }),
  draw: v.strictObject({ draw: key }),
  arcana: v.strictObject({
    arcana: v.picklist(ARCANA_TIERS),
    kind: v.picklist(ARCANA_KINDS),
    touchstones: v.optional(key),
  }),
  rebuild: v.strictObject({ rebuild: key }),
  salvage: v.strictObject({ salvage: key }),
  say: v.strictObject({ say: listOf(text) }),
};

export const effectSchema = v.union([v.picklist(PLAIN_EFFECTS), ...Object.values(EFFECT_SCHEMAS)]);

export const offerSchema = v.strictObject({
  label: text,
  when: v.picklist(MOMENTS),
  whose: v.optional(v.picklist(WHOSE)),
  pick: v.optional(listOf(key)),
  repeat: flag,
  automatic: flag,
  withoutRoll: flag,
  suits: v.optional(someOf(STATS)),
  if: v.optional(filterSchema),
  cost: v.optional(costSchema),
  do: v.optional(v.array(effectSchema)),
});

export const talentRulesSchema = v.strictObject({
  trackers: v.optional(v.record(key, trackerSchema)),
  choices: v.optional(v.record(key, choiceSchema)),
  grants: v.optional(v.strictObject(v.entriesFromList(GRANTS, v.optional(amountSchema)))),
  offers: v.optional(v.record(key, offerSchema)),
});

export type Amount = v.InferOutput<typeof amountSchema>;
export type Tracker = v.InferOutput<typeof trackerSchema>;
export type Choice = v.InferOutput<typeof choiceSchema>;
export type Filter = v.InferOutput<typeof filterSchema>;
export type Cost = v.InferOutput<typeof costSchema>;
export type Effect = v.InferOutput<typeof effectSchema>;
export type Offer = v.InferOutput<typeof offerSchema>;
export type TalentRules = v.InferOutput<typeof talentRulesSchema>;

export type Reset = (typeof RESETS)[number];
export type Grant = (typeof GRANTS)[number];
export type Damage = (typeof DAMAGE)[number];
export type Who = (typeof WHO)[number];
export type ArcanaTier = (typeof ARCANA_TIERS)[number];
export type EffectOf<Name extends keyof typeof EFFECT_SCHEMAS> = v.InferOutput<(typeof EFFECT_SCHEMAS)[Name]>;
export type EffectName = keyof typeof EFFECT_SCHEMAS | (typeof PLAIN_EFFECTS)[number];
