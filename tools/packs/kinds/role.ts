import { z } from "zod";
import { phrases } from "../../../src/convert/documents/index.ts";
import type { RoleContent } from "../../../src/rules/opposition.ts";
import { itemKind } from "./item.ts";
import { describedFields, GMS_ONLY, key, line } from "./kind.ts";

const schema = z.strictObject({
  ...describedFields,
  traits: z.array(line),
  moves: z.array(line),
  reactions: key.optional().describe("The key of a table of what it does when the fight turns against it."),
  aliases: z.array(line).default([]).describe("Other words for it."),
});

export const role = itemKind<z.infer<typeof schema>, RoleContent>({
  name: "role",
  pack: { name: "roles", label: "Roles", ownership: GMS_ONLY },
  schema,
  toSystem: ({ traits, moves, reactions, aliases }, context) => ({
    traits: phrases(traits),
    moves: phrases(moves),
    reactions: reactions === undefined ? "" : context.refer("table", reactions, ["reactions"]),
    aliases: aliases.join(", "),
  }),
});
