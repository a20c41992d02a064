/** The words that moves are written in. docs/moves.md explains each one. */
import * as v from "valibot";
import { wholeNumber } from "../../../rules/schemas.ts";
import { keySchema } from "../../../rules/talents/schema.ts";
import { MODIFIED, MOVE_GROUPS, MOVE_STATS, type MoveGroup, RANGES } from "./words.ts";

export const RECIPIENTS = ["me", "unit", "target", "allies", "enemies"] as const;
export const SIDES = ["mine", "theirs"] as const;
/** The effects that are one word. */
export const PLAIN_EFFECTS = ["exchange", "spread", "suppressFlaw", "clearWillpower", "clearTemporary"] as const;

const LARGEST = 20;

const whole = (min: number) => wholeNumber(min, LARGEST);
const listOf = <Entry>(entry: v.GenericSchema<Entry>) => v.pipe(v.array(entry), v.minLength(1));
const text = v.pipe(v.string(), v.minLength(1));
const flag = v.optional(v.boolean());
const key = keySchema;
const keys = v.optional(listOf(key));
const who = v.optional(listOf(v.picklist(RECIPIENTS)));

const scope = { on: v.optional(v.picklist(MODIFIED)), moves: keys, group: v.optional(v.picklist(MOVE_GROUPS)) };
const grant = { label: v.optional(text), who, ...scope, between: flag, plusRelationship: flag, chosen: flag };

/** The effects that carry details, each under the name of its first field. */
export const EFFECT_SCHEMAS = {
  deal: v.strictObject({ deal: v.union([v.literal("weapon"), whole(0)]), pastArmor: flag }),
  suffer: v.strictObject({ suffer: whole(0) }),
  moreHarm: v.strictObject({ moreHarm: whole(1) }),
  lessHarm: v.strictObject({ lessHarm: whole(1) }),
  heal: v.strictObject({ heal: whole(1) }),
  forward: v.strictObject({ forward: whole(-LARGEST), ...grant }),
  ongoing: v.strictObject({ ongoing: whole(-LARGEST), ...grant }),
  experience: v.strictObject({ experience: whole(1), who, fromFlaw: flag }),
  barFlawExperience: v.strictObject({ barFlawExperience: listOf(v.picklist(RECIPIENTS)) }),
  willpower: v.strictObject({ willpower: whole(-LARGEST), freeOnSelf: flag }),
  tag: v.strictObject({ tag: v.picklist(SIDES), adds: flag }),
};

const effectSchema = v.union([v.picklist(PLAIN_EFFECTS), ...Object.values(EFFECT_SCHEMAS)]);
const effects = v.optional(listOf(effectSchema));

const optionSchema = v.strictObject({ label: text, cost: v.optional(whole(1)), ifThey: v.optional(key), do: effects });

const branch = {
  text: v.optional(text),
  choose: v.optional(whole(1)),
  hold: v.optional(whole(1)),
  from: keys,
  theyChoose: v.optional(whole(1)),
  theirsFrom: keys,
  do: effects,
  fate: flag,
  reply: v.optional(key),
};
const branchSchema = v.strictObject({ ...branch, npc: v.optional(v.strictObject(branch)) });

const passiveSchema = v.strictObject({
  bonuses: v.optional(
    listOf(v.strictObject({ amount: whole(-LARGEST), ...scope, if: v.optional(text), inExchange: flag })),
  ),
  weapon: v.optional(v.strictObject({ harm: whole(0), ranges: listOf(v.picklist(RANGES)), pastArmor: flag })),
  extends: keys,
});

export const moveRulesSchema = v.strictObject({
  stats: v.optional(listOf(v.picklist(MOVE_STATS))),
  ways: v.optional(
    v.record(key, v.strictObject({ label: text, stat: v.optional(v.picklist(MOVE_STATS)), reverses: flag })),
  ),
  relationship: v.optional(v.picklist(SIDES)),
  ranges: v.optional(listOf(v.picklist(RANGES))),
  say: v.optional(text),
  questions: flag,
  oncePerTarget: flag,
  atSessionEnd: flag,
  always: effects,
  success: v.optional(branchSchema),
  tie: v.optional(branchSchema),
  failure: v.optional(branchSchema),
  use: v.optional(branchSchema),
  options: v.optional(v.record(key, optionSchema)),
  passive: v.optional(passiveSchema),
});

export type MoveRules = v.InferOutput<typeof moveRulesSchema>;
export type Branch = v.InferOutput<typeof branchSchema>;
export type MoveOption = v.InferOutput<typeof optionSchema>;
export type Effect = v.InferOutput<typeof effectSchema>;
export type EffectOf<Name extends keyof typeof EFFECT_SCHEMAS> = v.InferOutput<(typeof EFFECT_SCHEMAS)[Name]>;
export type Recipient = (typeof RECIPIENTS)[number];

export interface Move {
  key: string;
  name: string;
  group: MoveGroup;
  rules: MoveRules;
}
