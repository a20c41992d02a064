/** The words that moves are written in. docs/moves.md explains each one. */
import * as z from "zod/mini";
import { keySchema } from "../../../rules/talents/schema.ts";
import { MODIFIED, MOVE_GROUPS, MOVE_STATS, type MoveGroup, RANGES } from "./words.ts";

export const RECIPIENTS = ["me", "unit", "target", "allies", "enemies"] as const;
export const SIDES = ["mine", "theirs"] as const;
/** The effects that are one word. */
export const PLAIN_EFFECTS = ["exchange", "spread", "suppressFlaw", "clearWillpower", "clearTemporary"] as const;

const LARGEST = 20;

const whole = (min: number) => z.int().check(z.gte(min), z.lte(LARGEST));
const listOf = <Entry extends z.ZodMiniType>(entry: Entry) => z.array(entry).check(z.minLength(1));
const text = z.string().check(z.minLength(1));
const flag = z.optional(z.boolean());
const key = keySchema;
const keys = z.optional(listOf(key));
const who = z.optional(listOf(z.enum(RECIPIENTS)));

const scope = { on: z.optional(z.enum(MODIFIED)), moves: keys, group: z.optional(z.enum(MOVE_GROUPS)) };
const grant = { label: z.optional(text), who, ...scope, between: flag, plusRelationship: flag, chosen: flag };

/** The effects that carry details, each under the name of its first field. */
export const EFFECT_SCHEMAS = {
  deal: z.strictObject({ deal: z.union([z.literal("weapon"), whole(0)]), pastArmor: flag }),
  suffer: z.strictObject({ suffer: whole(0) }),
  moreHarm: z.strictObject({ moreHarm: whole(1) }),
  lessHarm: z.strictObject({ lessHarm: whole(1) }),
  heal: z.strictObject({ heal: whole(1) }),
  forward: z.strictObject({ forward: whole(-LARGEST), ...grant }),
  ongoing: z.strictObject({ ongoing: whole(-LARGEST), ...grant }),
  experience: z.strictObject({ experience: whole(1), who, fromFlaw: flag }),
  barFlawExperience: z.strictObject({ barFlawExperience: listOf(z.enum(RECIPIENTS)) }),
  willpower: z.strictObject({ willpower: whole(-LARGEST), freeOnSelf: flag }),
  tag: z.strictObject({ tag: z.enum(SIDES), adds: flag }),
};

const effectSchema = z.union([z.enum(PLAIN_EFFECTS), ...Object.values(EFFECT_SCHEMAS)]);
const effects = z.optional(listOf(effectSchema));

const optionSchema = z.strictObject({ label: text, cost: z.optional(whole(1)), ifThey: z.optional(key), do: effects });

const branch = {
  text: z.optional(text),
  choose: z.optional(whole(1)),
  hold: z.optional(whole(1)),
  from: keys,
  theyChoose: z.optional(whole(1)),
  theirsFrom: keys,
  do: effects,
  fate: flag,
  reply: z.optional(key),
};
const branchSchema = z.strictObject({ ...branch, npc: z.optional(z.strictObject(branch)) });

const passiveSchema = z.strictObject({
  bonuses: z.optional(
    listOf(z.strictObject({ amount: whole(-LARGEST), ...scope, if: z.optional(text), inExchange: flag })),
  ),
  weapon: z.optional(z.strictObject({ harm: whole(0), ranges: listOf(z.enum(RANGES)), pastArmor: flag })),
  extends: keys,
});

export const moveRulesSchema = z.strictObject({
  stats: z.optional(listOf(z.enum(MOVE_STATS))),
  ways: z.optional(
    z.record(key, z.strictObject({ label: text, stat: z.optional(z.enum(MOVE_STATS)), reverses: flag })),
  ),
  relationship: z.optional(z.enum(SIDES)),
  ranges: z.optional(listOf(z.enum(RANGES))),
  say: z.optional(text),
  questions: flag,
  oncePerTarget: flag,
  atSessionEnd: flag,
  always: effects,
  success: z.optional(branchSchema),
  tie: z.optional(branchSchema),
  failure: z.optional(branchSchema),
  use: z.optional(branchSchema),
  options: z.optional(z.record(key, optionSchema)),
  passive: z.optional(passiveSchema),
});

export type MoveRules = z.infer<typeof moveRulesSchema>;
export type Branch = z.infer<typeof branchSchema>;
export type MoveOption = z.infer<typeof optionSchema>;
export type Effect = z.infer<typeof effectSchema>;
export type EffectOf<Name extends keyof typeof EFFECT_SCHEMAS> = z.infer<(typeof EFFECT_SCHEMAS)[Name]>;
export type Recipient = (typeof RECIPIENTS)[number];

export interface Move {
  key: string;
  name: string;
  group: MoveGroup;
  rules: MoveRules;
}
