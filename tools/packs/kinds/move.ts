import { z } from "zod";
import type { Content } from "../../../src/rules/content.ts";
import { findMoveProblems, type MoveProblem, movesNamedIn } from "../../../src/features/moves/rules/check.ts";
import { type Move, moveRulesSchema } from "../../../src/features/moves/rules/schema.ts";
import { MOVE_GROUPS } from "../../../src/features/moves/rules/words.ts";
import { asField } from "../source/vocabulary.ts";
import { suggest } from "../suggest.ts";
import { itemKind } from "./item.ts";
import { describedFields } from "./kind.ts";

const schema = z.strictObject({
  ...describedFields,
  group: z.enum(MOVE_GROUPS).describe("Every hero has the basic, battle and flaw moves. A war move is made by a unit."),
  rules: z.optional(asField(moveRulesSchema)).describe("What is rolled, and what each result offers and does."),
});

const WORDING: Record<MoveProblem["code"], (word: string, options: string[]) => [message: string, fix: string]> = {
  malformed: () => ["cannot be read", "Check it against the guide."],
  unknownOption: (word, options) => [
    `names the unknown option "${word}"`,
    suggest(word, options, 'Add it to "options".'),
  ],
  tooFewOptions: (word) => [`needs at least ${word} options`, "Add options, or lower the number."],
  missingResult: () => ["is missing", 'A rolled move needs "success", "tie" and "failure".'],
  missingStat: () => ["is missing", "List the stats that the move can be rolled with."],
  rolledAndUsed: () => ["is only for a move that is not rolled", 'Move its effects to "always".'],
};

export const move = itemKind<z.infer<typeof schema>, Content & Pick<Move, "group" | "rules">>({
  name: "move",
  pack: { name: "moves", label: "Moves" },
  schema,
  toSystem({ group, rules = {} }, context) {
    for (const { code, path, word } of findMoveProblems(rules)) {
      const [message, fix] = WORDING[code](word, Object.keys(rules.options ?? {}));
      context.report({ at: ["rules", ...path.split(".")], quote: word, message: `"${path}" ${message}.`, fix });
    }
    for (const key of movesNamedIn(rules)) context.refer("move", key, ["rules"]);
    return { group, rules };
  },
});
