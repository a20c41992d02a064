/** A kit's hooks, twists, useful pieces and set-up lists, from the lines of their sections. */
import type { KitPiece, KitSetup } from "../notation/descriptions.ts";
import { itemsOf } from "../notation/labelled-lists.ts";
import type { Line } from "./lines.ts";
import { outlineOf, type Unit } from "./outline.ts";

const POINT = /[►▸▶▹‣➤▢☐□◻]\ufe0f?/u;
const LIST_MARK = /^\s*(?:[►▸▶▹‣➤▢☐□◻•●◉]\ufe0f? ?)/u;
const NAMED = /^([^:：]{1,80}?) ?[:：] ?(.*)$/;

/** Text from a PDF has the book's own marks for lists, and no blank line before the next name. */
function unitsOf(lines: readonly Line[]): Unit[] {
  const isItem = (line?: Line): boolean => line !== undefined && (LIST_MARK.test(line.raw) || line.marker === "bullet");
  let isInList = false;
  const markdown = lines.map((line) => {
    const startsNext =
      isInList && !isItem(line) && line.marker === "none" && /^\S/.test(line.raw) && NAMED.test(line.text);
    isInList = isItem(line) || (isInList && !startsNext);
    return (startsNext ? "\n" : "") + line.raw.replace(LIST_MARK, "- ");
  });
  return outlineOf(markdown.join("\n"));
}

/** One to an item or a paragraph. Within a lone paragraph, `separator` parts them. */
export function readPhrases(lines: readonly Line[], separator: RegExp): string[] {
  return unitsOf(lines).flatMap(({ kind, text }, _, all) =>
    kind === "paragraph" && all.length === 1 ? text.split(separator).flatMap((phrase) => phrase.trim() || []) : text,
  );
}

function pieceOf({ kind, text, lead }: Unit): KitPiece {
  const [first = "", ...points] = kind === "heading" ? [text] : text.split(POINT).map((piece) => piece.trim());
  const [, name = lead || first, rest = first.slice(name.length)] = (kind !== "heading" && NAMED.exec(first)) || [];
  return { name, text: rest.replace(/^[ .–—-]+/, ""), points: points.filter(Boolean) };
}

export function readPieces(lines: readonly Line[]): KitPiece[] {
  const pieces: KitPiece[] = [];
  let opener: Unit | undefined;
  for (const unit of unitsOf(lines)) {
    const piece = pieces.at(-1);
    const isBare = piece?.text === "" && piece.points.length === 0 && opener?.kind === "heading";
    const isNamed = unit.lead !== "" || NAMED.test(unit.text) || unit.kind === "item";
    if (piece && opener && unit.depth > opener.depth) piece.points.push(unit.text);
    else if (piece && unit.kind === "paragraph" && (isBare || !isNamed))
      piece.text += piece.text ? ` ${unit.text}` : unit.text;
    else pieces.push(pieceOf((opener = unit)));
  }
  return pieces;
}

const NUMBER_WORDS = ["one", "two", "three", "four"];
const STATED_PICKS = / \(pick (\d+) ?\+ ?(\d+)\)$/;
const TICK = /^\[([ xXoO])\] /;

/** The numbers in a rule such as `Choose 2 causes and 1 false trail`, if the list is long enough for them. */
export function picksIn(rule: string, options: number): { picks: number; otherPicks: number } {
  const words = rule.toLowerCase().match(/\d+/g) ?? rule.toLowerCase().match(/\b(?:one|two|three|four)\b/g) ?? [];
  const [picks = 0, otherPicks = 0] = words.map((word) => Number(word) || NUMBER_WORDS.indexOf(word) + 1);
  return picks + otherPicks <= options ? { picks, otherPicks } : { picks: 0, otherPicks: 0 };
}

function optionOf(written: string): KitSetup["options"][number] {
  const [box = "", mark = " "] = TICK.exec(written) ?? [];
  return { text: written.slice(box.length), ...(mark !== " " && { pick: /x/i.test(mark) ? "main" : "other" }) };
}

/** With no list below it, a rule ends in a colon and its options. */
export function readSetups(lines: readonly Line[]): KitSetup[] {
  return readPieces(lines).map(({ name, text, points }) => {
    const colon = points.length === 0 ? text.lastIndexOf(":") : -1;
    const rule = colon < 0 ? text : text.slice(0, colon);
    const options = (colon < 0 ? points : itemsOf(text.slice(colon + 1))).map(optionOf);
    const [stated, picks, otherPicks] = STATED_PICKS.exec(name) ?? [];
    const counts = stated ? { picks: Number(picks), otherPicks: Number(otherPicks) } : picksIn(rule, options.length);
    return { name: name.replace(STATED_PICKS, ""), rule, ...counts, options };
  });
}
