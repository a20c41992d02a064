/** A story kit, from its description to its document and back. */
import MarkdownIt from "markdown-it";
import { inOrder, textsOf } from "../../rules/keyed-list.ts";
import { filledLines, type Setup } from "../../rules/kit.ts";
import type { Kit, KitSetup } from "../notation/descriptions.ts";
import { htmlToMarkdown } from "../paste/html.ts";
import { describedParts, linked, unlinkedPart } from "./parts.ts";
import { withoutEnrichers } from "./prose.ts";
import { type ChallengeSource, keyed, type KitSource, kitSource, type NewId, phrases } from "./sources.ts";

/** HTML in a paste stays text, and a picture becomes a link, so that nothing is fetched. */
const prose = new MarkdownIt().disable("image");

const toHtml = (markdown: string): string => withoutEnrichers(prose.render(markdown).trim());

function storedSetup({ options, ...setup }: KitSetup): Setup {
  const lines = (wanted: KitSetup["options"]): string => wanted.map(({ text }) => text).join("\n");
  const [picked = "", otherPicked = ""] = ["main", "other"].map((sort) =>
    lines(options.filter(({ pick }) => pick === sort)),
  );
  return { ...setup, options: lines(options), picked, otherPicked };
}

function describedSetup({ name, rule, picks, otherPicks, ...lists }: Setup): KitSetup {
  const [picked, otherPicked] = [new Set(filledLines(lists.picked)), new Set(filledLines(lists.otherPicked))];
  const options = filledLines(lists.options).map((text): KitSetup["options"][number] =>
    picked.has(text) || otherPicked.has(text) ? { text, pick: picked.has(text) ? "main" : "other" } : { text },
  );
  return { name, rule, picks, otherPicks, options };
}

export function kitDocument(kit: Kit, newId: NewId): KitSource {
  const system = {
    ...{
      description: toHtml(kit.intro),
      notes: toHtml(kit.notes),
      hooks: phrases(kit.hooks),
      twists: phrases(kit.twists),
    },
    pieces: keyed(kit.pieces.map((piece) => ({ ...piece, points: piece.points.join("\n") }))),
    setups: keyed(kit.setups.map(storedSetup)),
  };
  return kitSource(newId(), kit.name, system, linked(kit.parts.map((part) => unlinkedPart(part, newId))));
}

export const describedKit = ({ name, system }: KitSource, parts: readonly ChallengeSource[]): Kit => ({
  ...{ kind: "kit", name, intro: htmlToMarkdown(system.description), notes: htmlToMarkdown(system.notes) },
  ...{ hooks: textsOf(system.hooks), twists: textsOf(system.twists), parts: describedParts(parts) },
  pieces: inOrder(system.pieces).map((piece) => ({
    name: piece.name,
    text: piece.text,
    points: filledLines(piece.points),
  })),
  setups: inOrder(system.setups).map(describedSetup),
});
