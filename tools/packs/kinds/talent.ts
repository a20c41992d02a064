import { z } from "zod";
import type { TalentContent } from "../../../src/rules/content.ts";
import { itemKind } from "./item.ts";
import { describedFields, key, referAll } from "./kind.ts";
import { checkedRules, rulesFacts, rulesField } from "./rules.ts";

const schema = z.strictObject({
  ...describedFields,
  path: key.optional().describe("The key of its path. A background talent has none."),
  core: z.boolean().default(false).describe("Whether it is its path's core talent."),
  replaces: key.optional().describe("The key that it had in an earlier edition, if it was renamed."),
  legacy: z.boolean().default(false).describe("Whether 5.3 lists it only when the GM switches on legacy talents."),
  barred: z.array(key).default([]).describe("The keys of the paths that may not take it."),
  rules: rulesField,
});

type TalentEntry = z.infer<typeof schema>;

export const talent = itemKind<TalentEntry, TalentContent>({
  name: "talent",
  pack: { name: "talents", label: "Talents" },
  schema,
  facts: ({ core, rules }) => ({ core, ...rulesFacts(rules) }),
  toSystem({ path, core, replaces, legacy, barred, rules }, context) {
    if (core && !path) {
      context.report({ at: ["core"], message: "A core talent needs a path.", fix: 'Add "path", with its key.' });
    }
    if (replaces && !context.catalog.within(undefined).find("talent", replaces))
      context.refer("talent", replaces, ["replaces"]);
    return {
      path: path ? context.refer("path", path, ["path"]) : "",
      core,
      ...(replaces && { replaces }),
      ...(legacy && { legacy }),
      ...(barred.length > 0 && { barred: referAll(context, "path", barred, "barred") }),
      rules: checkedRules(rules, context),
    };
  },
});
