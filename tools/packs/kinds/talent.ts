import { z } from "zod";
import type { TalentContent } from "../../../src/rules/content.ts";
import { itemKind } from "./item.ts";
import { describedFields, key } from "./kind.ts";
import { checkedRules, rulesFacts, rulesField } from "./rules.ts";

const schema = z.strictObject({
  ...describedFields,
  path: key.optional().describe("The key of its path. A background talent has none."),
  core: z.boolean().default(false).describe("Whether it is its path's core talent."),
  rules: rulesField,
});

type TalentEntry = z.infer<typeof schema>;

export const talent = itemKind<TalentEntry, TalentContent>({
  name: "talent",
  pack: { name: "talents", label: "Talents" },
  schema,
  facts: ({ core, rules }) => ({ core, ...rulesFacts(rules) }),
  toSystem({ path, core, rules }, context) {
    if (core && !path) {
      context.report({ at: ["core"], message: "A core talent needs a path.", fix: 'Add "path", with its key.' });
    }
    return { path: path ? context.refer("path", path, ["path"]) : "", core, rules: checkedRules(rules, context) };
  },
});
