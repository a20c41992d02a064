import { z } from "zod";
import type { RuleContent } from "../../../src/rules/content.ts";
import { talentRulesSchema } from "../../../src/rules/talents/schema.ts";
import { asField } from "../source/vocabulary.ts";
import { itemKind } from "./item.ts";
import { describedFields, key } from "./kind.ts";
import { checkedRules, rulesField } from "./rules.ts";

const schema = z.strictObject({
  ...describedFields,
  rules: rulesField,
  withTalent: z
    .record(key, asField(talentRulesSchema))
    .default({})
    .describe("By a talent's key, the rules that replace both this one's and that talent's, for whoever has it."),
});

export const houseRule = itemKind<z.infer<typeof schema>, RuleContent>({
  name: "rule",
  pack: { name: "house-rules", label: "House Rules" },
  schema,
  toSystem: ({ rules, withTalent }, context) => ({
    rules: checkedRules(rules, context),
    withTalent: Object.fromEntries(
      Object.entries(withTalent).map(([talent, combined]) => {
        const at = ["withTalent", talent];
        return [context.refer("talent", talent, at), checkedRules(combined, context, [], at)];
      }),
    ),
  }),
});
