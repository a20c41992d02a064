import { z } from "zod";
import { TREASURE_TIERS, type TreasureContent } from "../../../src/rules/content.ts";
import { itemKind } from "./item.ts";
import { describedFields } from "./kind.ts";

const schema = z.strictObject({ ...describedFields, tier: z.enum(TREASURE_TIERS) });

export const treasure = itemKind<z.infer<typeof schema>, TreasureContent>({
  name: "treasure",
  pack: { name: "treasure", label: "Treasure" },
  schema,
  toSystem: ({ tier }) => ({ tier }),
});
