import { z } from "zod";
import type { BackgroundContent } from "../../../src/rules/content.ts";
import { itemKind } from "./item.ts";
import { describedFields, key, referAll, line } from "./kind.ts";

const schema = z.strictObject({
  ...describedFields,
  wises: z.array(line).min(1).describe("What it has taught the character, usually three short phrases."),
  talents: z.array(key).default([]).describe("The keys of talents that suit it."),
});

export const background = itemKind<z.infer<typeof schema>, BackgroundContent>({
  name: "background",
  pack: { name: "backgrounds", label: "Backgrounds" },
  schema,
  toSystem: ({ wises, talents }, context) => ({ wises, talents: referAll(context, "talent", talents, "talents") }),
});
