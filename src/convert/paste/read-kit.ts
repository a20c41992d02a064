import { parseMarkdown } from "../limited-markdown.ts";
import type { ChallengePart, Kit, PartOptions } from "../notation/descriptions.ts";
import { readLabel } from "../notation/labels.ts";
import { checkLinks } from "../notation/links.ts";
import { flagCalled } from "../notation/part-options.ts";
import { guessAt, type Problem, type Rulings } from "../notation/problems.ts";
import { readsAsSentence } from "../notation/prose.ts";
import { escapeInline } from "./html.ts";
import { readPhrases, readPieces, readSetups } from "./kit-lists.ts";
import { hasKitSections, type Section, sectionsOf } from "./kit-sections.ts";
import { isBlank, type Line, markdownOf, reworded, stretchesOf } from "./lines.ts";
import { headIn, PartReader } from "./part-runs.ts";

const LONGEST_BORROWED_NAME = 60;

export const blankKit = (name: string): Kit => ({
  ...{ kind: "kit", name, intro: "", hooks: [], parts: [] },
  ...{ pieces: [], setups: [], notes: "", twists: [] },
});

/** A name for notes that have no title, from their first words. */
export const nameFrom = ({ text, source }: Line): string =>
  Array.from((text || source).slice(0, 2 * LONGEST_BORROWED_NAME))
    .slice(0, LONGEST_BORROWED_NAME)
    .join("")
    .trim();

export const isKitTitle = (line?: Line): boolean => Boolean(line && readLabel(line.text, ["kit"])?.rest);

/** The first line, if it can be the name of the whole. */
export function titleOf(lines: readonly Line[]): Line | undefined {
  const first = lines.find((line) => !isBlank(line));
  if (!first || isKitTitle(first)) return first;
  const isPhrase = first.marker === "none" && !readsAsSentence(first.text);
  const isLabel = sectionsOf([first]).length > 1 && first.level === 0;
  const isWhole = !first.fence && !isLabel && !hasKitSections([first]) && !headIn(first);
  return isWhole && (first.marker === "heading" || isPhrase) ? first : undefined;
}

const ITALIC = /^([*_])(?![*_\s])[^]*[^*_\s]\1$/;

/** A list may be too long to spread into a call. */
function append<Item>(list: Item[], items: readonly Item[]): void {
  for (const item of items) list.push(item);
}

class KitReader {
  readonly #kit = blankKit("");
  readonly #parts: PartReader;
  readonly #intro: string[] = [];
  readonly #notes: string[] = [];

  constructor(
    rulings: Rulings,
    private readonly problems: Problem[],
  ) {
    this.#parts = new PartReader(rulings, problems, true);
  }

  #note(lines: readonly Line[]): void {
    const text = markdownOf(lines);
    if (text !== "") this.#notes.push(text);
  }

  /** Paragraphs that are all in italics, before the introduction, are the hooks. */
  #readFront(lines: readonly Line[]): void {
    for (const paragraph of stretchesOf(lines, (line) => line.afterBlank && !isBlank(line))) {
      const text = markdownOf(paragraph);
      if (ITALIC.test(text) && this.#intro.length === 0) append(this.#kit.hooks, readPhrases(paragraph, / [·•] /));
      else if (text !== "") this.#intro.push(text);
    }
  }

  /** Where a challenge stood in running prose, its name stays, so that the prose still leads to it. */
  #readParts({ name, lines, fence, label, remark = "" }: Section): void {
    const section = name === "pools" || name === "challenges" || name === "foes" ? name : undefined;
    const flags = Object.assign({}, ...(fence?.words ?? []).map(flagCalled)) as PartOptions;
    const isInProse = !label && section !== "pools" && section !== "foes" && (this.#notes.length > 0 || !fence);
    const standIn = (head: Line, part: ChallengePart): Line[] =>
      isInProse ? [reworded(head, `\n**${escapeInline(part.name)}**\n`)] : [];
    const before = this.#parts.parts.length;
    const others = this.#parts.take(lines, { section, flags }, standIn);
    const isOnlyNames = others.every((line) => isBlank(line) || line.raw.startsWith("\n"));
    if (!isOnlyNames || this.#notes.length > 0) this.#note(others);

    const pools = this.#parts.parts.slice(before);
    if (!label || name !== "pools" || !/\block/i.test(remark) || pools.some(({ unlocks }) => unlocks)) return;
    this.problems.push(...guessAt(label, "chain", ["notes"]));
    if (label.ruling !== "notes") for (const pool of pools.slice(1)) pool.waitsForPrevious = true;
  }

  read(section: Section): void {
    const { name, lines, label, remark, fence } = section;
    const kit = this.#kit;
    if (label && remark) this.#note([reworded(label, `${label.text.split("(")[0] ?? ""}${remark}`)]);
    if (name === "front") this.#readFront(lines);
    else if (name === "intro") this.#intro.push(markdownOf(lines));
    else if (name === "hooks") append(kit.hooks, readPhrases(lines, / [·•] /));
    else if (name === "twists") append(kit.twists, readPhrases(lines, / [·•] |—/));
    else if (name === "pieces") append(kit.pieces, readPieces(lines));
    else if (name === "setups") append(kit.setups, readSetups(lines));
    else if (name === "notes" && fence) this.#note(lines);
    else if (name !== "picture") this.#readParts(section);
    else {
      const drawing = lines.find((line) => !isBlank(line));
      if (drawing) this.problems.push(...guessAt({ ...drawing, source: nameFrom(drawing) }, "ignore", []));
    }
  }

  finish(name: string): Kit {
    const [intro, notes] = [this.#intro.filter(Boolean).join("\n\n"), this.#notes.join("\n\n")];
    for (const markdown of [intro, notes]) parseMarkdown(markdown);
    const kit = { ...this.#kit, name, intro, notes, parts: this.#parts.parts };
    checkLinks(kit, this.#parts.links, this.problems);
    return kit;
  }
}

/** Reads all of the lines as one kit. It throws `TextRefused` and `OverLimit`. */
export function readKit(lines: readonly Line[], rulings: Rulings, problems: Problem[]): Kit {
  const title = titleOf(lines);
  const reader = new KitReader(rulings, problems);
  for (const section of sectionsOf(lines.filter((line) => line !== title))) reader.read(section);
  const kit = reader.finish(title ? (readLabel(title.text, ["kit"])?.rest ?? "") || title.text : "");
  const first = lines.find((line) => !isBlank(line));
  return { ...kit, name: kit.name || (kit.parts[0]?.name ?? (first ? nameFrom(first) : "")) };
}
