import { z } from "zod";
import { keyed, kitSource, phrases } from "../../../src/convert/documents/index.ts";
import { describedFields, GMS_ONLY, type Kind, line, words } from "./kind.ts";
import { idsFor, toDraft } from "./opposition.ts";
import { partsField, toParts, writtenAt } from "./parts.ts";

const lines = z.array(line).default([]);
const picks = z.int().min(0).default(0);

const setup = z
  .strictObject({
    name: line,
    rule: line.describe("How to pick, in words."),
    picks: picks.describe("How many to pick."),
    otherPicks: picks.describe("How many more to pick that mean something else, such as a false trail."),
    options: z.array(line).min(1),
  })
  .refine((list) => list.picks + list.otherPicks <= list.options.length, "It asks for more picks than it has options.");

const schema = z.strictObject({
  ...describedFields,
  text: words.describe("The introduction, in Markdown."),
  hooks: lines.describe("The ways in."),
  pools: partsField.describe("Its pressure pools."),
  pieces: z
    .array(z.strictObject({ name: line, text: line.default(""), points: lines }))
    .default([])
    .describe("Its people, places and props."),
  setups: z.array(setup).default([]).describe("The lists that the GM picks from before play."),
  challenges: partsField,
  foes: partsField,
  notes: words.optional().describe("Anything else that the GM needs, in Markdown."),
  twists: lines.describe("Ways to change it for another table."),
});

export const kit: Kind<z.infer<typeof schema>> = {
  name: "kit",
  pack: { name: "kits", label: "Story Kits", type: "Actor", ownership: GMS_ONLY },
  schema,
  toDocuments(entry, context) {
    const newId = idsFor(context);
    const foes = entry.foes.map((foe) => ({ ...foe, section: foe.section ?? ("enemy" as const) }));
    const written = [
      ...writtenAt(entry.pools, "pools", "pressure"),
      ...writtenAt(entry.challenges, "challenges"),
      ...writtenAt(foes, "foes"),
    ];
    const system = {
      hooks: phrases(entry.hooks),
      pieces: keyed(entry.pieces.map((piece) => ({ ...piece, points: piece.points.join("\n") }))),
      setups: keyed(
        entry.setups.map((list) => ({ ...list, options: list.options.join("\n"), picked: "", otherPicked: "" })),
      ),
      notes: entry.notes ? context.html(entry.notes, ["notes"]) : "",
      twists: phrases(entry.twists),
    };
    return [toDraft(kitSource(newId(), entry.name, system, toParts(written, newId, context)), entry, context)];
  },
};
