/** The three kinds that are written in the book's notation. */
import { z } from "zod";
import { encounterSource, type GmSource, phrases, toDocuments } from "../../../src/convert/documents/index.ts";
import { type Description, type Problem, readNotation } from "../../../src/convert/notation/index.ts";
import { describedFields, type EntryContext, GMS_ONLY, type Kind, line, words } from "./kind.ts";
import { idsFor, toDraft } from "./opposition.ts";
import { partsField, toParts, writtenAt } from "./parts.ts";

const schema = z.strictObject({ ...describedFields, notation: words.describe("One block of the book's notation.") });

const encounterSchema = schema
  .extend({
    notation: schema.shape.notation.optional(),
    parts: partsField.describe("Its parts, field by field, in place of notation."),
    features: z.array(line).default([]).describe("A battleground's features, to go with `parts`."),
  })
  .refine(
    ({ notation, parts, features }) =>
      notation === undefined ? parts.length > 0 : parts.length + features.length === 0,
    'An encounter has either "notation", or "parts" with any "features".',
  );

const factionSchema = schema.extend({
  group: z
    .strictObject({ name: line, text: words.default("") })
    .optional()
    .describe("A conflict that it shares with others."),
});

const LIMITED: Partial<Record<Problem["code"], string>> = {
  tooLarge: "bytes of notation",
  tooManyEntries: "entries of notation",
  tooManyDice: "dice in a pool",
  tooManyLinks: "linked pools",
  tooManyEnemies: "heads",
  tooManyFactions: "factions in a group",
};

function fixFor(problem: Problem): string {
  if ("limit" in problem) return `Write at most ${problem.limit} ${LIMITED[problem.code] ?? ""}.`;
  if (problem.code === "badDice" || problem.code === "badHead") return 'Start it with its dice, as in "8d | Ogre".';
  return "Start a trait with *, a move with ●, a fail state with ✗ and a pool with its dice.";
}

/** The one document that the notation describes, or nothing if it has been reported. */
function read(
  notation: string,
  kinds: Description["kind"][],
  wanted: string,
  context: EntryContext,
): GmSource | undefined {
  const at = ["notation"];
  // The entry's own kind settles what its first line is.
  const reading = readNotation(notation, kinds.includes("faction") ? { 1: "faction" } : {});
  const { descriptions } = reading;
  const problems = reading.problems.filter((problem) => !("readAs" in problem) || problem.readAs !== "challenge");
  for (const problem of problems) {
    const what = problem.text ? `"${problem.text}"` : "This notation";
    const message = `${what} ${problem.code === "ambiguous" ? "can be read in several ways" : "cannot be read here"}.`;
    context.report({ at, quote: problem.text, message, fix: fixFor(problem) });
  }
  if (problems.length > 0) return undefined;
  if (descriptions.length === 1 && descriptions.every(({ kind }) => kinds.includes(kind)))
    return toDocuments(descriptions, idsFor(context))[0];
  context.report({ at, message: `The notation must be ${wanted}.`, fix: "Give each block an entry of its own kind." });
  return undefined;
}

export const challenge: Kind<z.infer<typeof schema>> = {
  name: "challenge",
  pack: { name: "challenges", label: "Challenges", type: "Item", ownership: GMS_ONLY },
  schema,
  toDocuments(entry, context) {
    const source = read(entry.notation, ["challenge", "pool"], "one challenge or one pool", context);
    const only = source?.type === "encounter" ? source.items[0] : source;
    return only ? [toDraft(only, entry, context)] : [];
  },
};

export const encounter: Kind<z.infer<typeof encounterSchema>> = {
  name: "encounter",
  pack: { name: "encounters", label: "Encounters", type: "Actor", ownership: GMS_ONLY },
  schema: encounterSchema,
  toDocuments(entry, context) {
    if (entry.notation === undefined) {
      const newId = idsFor(context);
      const parts = toParts(writtenAt(entry.parts, "parts"), newId, context);
      return [
        toDraft(encounterSource(newId(), entry.name, { features: phrases(entry.features) }, parts), entry, context),
      ];
    }
    const kinds: Description["kind"][] = ["challenge", "linkedPools", "linkedChallenge", "battleground"];
    const source = read(entry.notation, kinds, "one challenge, linked challenge or battleground", context);
    return source ? [toDraft(source, entry, context)] : [];
  },
};

export const faction: Kind<z.infer<typeof factionSchema>> = {
  name: "faction",
  pack: { name: "factions", label: "Factions", type: "Actor", ownership: GMS_ONLY },
  schema: factionSchema,
  toDocuments(entry, context) {
    const source = read(entry.notation, ["faction"], "one faction", context);
    if (source?.type !== "faction") return [];
    const group = { name: entry.group?.name ?? "", description: entry.group?.text ?? "" };
    return [toDraft({ ...source, system: { ...source.system, group } }, entry, context)];
  },
};
