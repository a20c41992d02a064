import { z } from "zod";
import { STATS } from "../../../src/rules/character/stats.ts";
import { ACTIVATION_COSTS, ARCANA_KINDS, ARCANA_WORKINGS, type ArcanaContent } from "../../../src/rules/content.ts";
import { MAX_DICE } from "../../../src/rules/dice/faces.ts";
import { ARCANA_TIERS } from "../../../src/rules/talents/schema.ts";
import { itemKind } from "./item.ts";
import { describedFields, line } from "./kind.ts";
import { checkedRules, rulesField } from "./rules.ts";

const note = (description: string) => z.string().trim().default("").describe(description);
const flag = (description: string) => z.boolean().default(false).describe(description);

const schema = z.strictObject({
  ...describedFields,
  tier: z.enum(ARCANA_TIERS),
  kind: z.enum(ARCANA_KINDS).default("reusable"),
  works: z
    .enum(ARCANA_WORKINGS)
    .optional()
    .describe("How it works. Without it, its tier and the world's edition decide."),
  dice: z.int().min(0).max(MAX_DICE).default(0).describe("The size of its power pool. Without it, its tier decides."),
  limitation: note("A cost, or the only circumstances in which it works."),
  artifact: flag("Whether it is unique, with rules of its own."),
  scroll: flag("Whether a wizard can learn a theorem from it."),
  touchstones: z.array(line).min(1).describe("Usually two words and a function."),
  stat: z.enum(STATS).optional().describe("The stat that it usually rolls. Without one, it takes a story roll."),
  effect: note("What it does, if its first use has already settled that."),
  activation: z.enum(ACTIVATION_COSTS).optional().describe("What each use costs."),
  activationText: note('The cost, when "activation" is "other".'),
  specialReset: note("What restores its uses, in place of a new session."),
  dangerous: flag("Whether every use carries risk."),
  ritualTimer: z
    .int()
    .min(0)
    .max(MAX_DICE)
    .default(0)
    .describe("The dice in the timer before its ritual effect, usually 8."),
  ritualRecharge: note("What makes the ritual effect available again."),
  outsideHelp: note("When it gives outside help."),
  sentience: note("Its mind and wishes."),
  curse: note("Its secret drawback."),
  rules: rulesField,
});

/** These are stored as the author wrote them. */
const plainFields = z.object(schema.omit({ name: true, key: true, icon: true, text: true }).shape);

export const arcana = itemKind<z.infer<typeof schema>, ArcanaContent>({
  name: "arcana",
  pack: { name: "arcana", label: "Arcana" },
  schema,
  toSystem(entry, context) {
    if (entry.tier === "trivial" && entry.kind !== "expendable") {
      const fix = 'Add "kind: expendable", or raise the tier.';
      context.report({ at: ["tier"], message: "Only expendable arcana can be trivial.", fix });
    }
    if (entry.works && entry.works !== "own" && entry.kind !== "reusable")
      context.report({
        at: ["works"],
        message: `Only reusable arcana can work as "${entry.works}".`,
        fix: 'Remove "kind" or "works".',
      });
    if (entry.dice && entry.works !== "pool")
      context.report({ at: ["dice"], message: "Only an arcana with a pool has dice.", fix: 'Add "works: pool".' });
    return {
      ...plainFields.parse(entry),
      stat: entry.stat ?? "",
      activation: entry.activation ?? "",
      works: entry.works ?? "",
      rules: checkedRules(entry.rules, context, entry.works === "pool" ? ["power"] : []),
    };
  },
});
