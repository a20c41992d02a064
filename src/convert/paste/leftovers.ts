/** What becomes of the lines among blocks of notation that are not notation. */
import { parseMarkdown } from "../limited-markdown.ts";
import type { Description, Kit } from "../notation/descriptions.ts";
import { guessAt, type Problem } from "../notation/problems.ts";
import { readsAsSentence } from "../notation/prose.ts";
import type { Reading } from "../notation/read.ts";
import { isBlank, type Line, looksLikeNotation, markdownOf, plainTextOf, stretchesOf } from "./lines.ts";
import { blankKit, nameFrom } from "./read-kit.ts";

export interface Passage {
  lines: Line[];
  place: "first" | "last" | "between";
}

/** Prose is whole paragraphs that the notation had no use for, with none of its marks, and lines ruled to be notes. */
export function proseAmong(lines: readonly Line[], problems: readonly Problem[]): Passage[] {
  const isVague = ({ code }: Problem): boolean => code === "unplaced" || code === "noChallenge";
  const unread = new Set(problems.filter(isVague).map(({ line }) => line));
  const filled = lines.filter((line) => !isBlank(line) && line.marker !== "rule");
  const prose = new Set(filled.filter(({ ruling }) => ruling === "notes"));
  const isLoose = (line: Line): boolean =>
    unread.has(line.line) && (readsAsSentence(line.text) || !looksLikeNotation(line));
  for (const paragraph of stretchesOf(
    filled,
    ({ afterBlank, level }, above) => afterBlank || level + above.level > 0,
  )) {
    if (paragraph.every((line) => isLoose(line) || prose.has(line))) for (const line of paragraph) prose.add(line);
  }
  return stretchesOf(filled, (line, above) => prose.has(line) !== prose.has(above))
    .filter(([first]) => first && prose.has(first))
    .map((passage) => ({
      lines: passage,
      place: passage[0] === filled[0] ? "first" : passage.at(-1) === filled.at(-1) ? "last" : "between",
    }));
}

export const isHeaded = ({ lines }: Passage): boolean => lines.some(({ level }) => level > 0);

const isRunningText = ({ lines }: Passage): boolean =>
  lines.every(({ marker }) => marker === "none" || marker === "notes");

function notesOf(passages: readonly Passage[], title: Line): Kit {
  const spaced = (line: Line, index: number): Line =>
    line.afterBlank || index === 0 ? { ...line, raw: `\n${line.raw}` } : line;
  const notes = markdownOf(passages.flatMap(({ lines }) => lines.map(spaced)));
  parseMarkdown(notes);
  return { ...blankKit(nameFrom(title)), notes };
}

/** Running text at either end describes the block beside it. All other prose becomes one kit that holds only notes. */
export function withProseKept({ descriptions, problems }: Reading, passages: readonly Passage[]): Reading {
  const kept = new Set(passages.flatMap(({ lines }) => lines.map(({ line }) => line)));
  const described = [...descriptions];
  const apart = passages.filter((passage) => {
    const at = passage.place === "first" ? 0 : described.length - 1;
    const block = described[at];
    if (!block || block.kind === "kit" || passage.place === "between" || !isRunningText(passage)) return true;
    const texts = [block.description, plainTextOf(passage.lines)];
    const description = (passage.place === "first" ? texts.toReversed() : texts).filter(Boolean).join("\n\n");
    described[at] = { ...block, description } satisfies Description;
    return false;
  });
  const title = apart[0]?.lines[0];
  return {
    descriptions: title ? [...described, notesOf(apart, title)] : described,
    problems: [...problems.filter(({ line }) => !kept.has(line)), ...(title ? guessAt(title, "notes", []) : [])],
  };
}
