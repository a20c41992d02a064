/** A paste as lines that know their place: under which fence, and whether they are a heading. */
import type { SourceLine } from "../notation/entries.ts";
import { bareTexts } from "../notation/formatting.ts";
import { type Marked, readMarker } from "../notation/markers.ts";
import { CROSS, DICE, isInCapitals, pattern, PIP, STAR } from "../notation/marks.ts";
import { LIMITS, type Ruling, type Rulings, TextRefused } from "../notation/problems.ts";

/** `::: {.pressure-pool repeat}` opens one, and `:::` closes it. */
export interface Fence {
  name: string;
  words: string[];
}

export interface Line extends SourceLine, Marked {
  /** Of a heading, from 1 to 6. Any other line has 0. */
  level: number;
  afterBlank: boolean;
  fence?: Fence | undefined;
  ruling?: Ruling | undefined;
}

const FENCE = /^ {0,3}:{3,}([^:]{0,200}):*\s*$/;
const OWN_MARK = pattern(`${PIP}|${STAR}|${CROSS}|^>>|(?<![\\p{L}\\d])(?:${DICE}|\\d*d\\d+ ?\\|)`);

export const isBlank = ({ source }: Line): boolean => source === "";

/** Whether it has dice, or a mark that only the notation uses. */
export const looksLikeNotation = ({ source }: Line): boolean => OWN_MARK.test(source);

/** The same line with other words. */
export function reworded(line: Omit<Line, keyof Marked | "level">, raw: string): Line {
  const { line: number, afterBlank, fence, ruling } = line;
  const source = bareTexts(raw).join(" ");
  const marked = readMarker(source);
  const level = /^#{1,6}(?= )/.exec(source)?.[0].length ?? 0;
  return { line: number, afterBlank, fence, ruling, raw, level, ...marked };
}

/** Front matter's title is the text's title, and the rest of it is kept as notes. */
function withoutFrontMatter(lines: readonly SourceLine[]): SourceLine[] {
  const end =
    lines[0]?.raw.trim() === "---" ? lines.findIndex(({ raw }, index) => index > 0 && raw.trim() === "---") : -1;
  const fields = lines.slice(1, Math.max(1, end));
  const title = fields.find(({ raw }) => raw.startsWith("title: "));
  if (!title || !fields.every(({ raw }) => /^(?:[\w-]+:|\s|- |$)/.test(raw))) return [...lines];
  const body = lines.slice(end + 1);
  const hasTitle = body.find(({ raw }) => raw.trim())?.raw.startsWith("# ");
  const heading = hasTitle
    ? []
    : [
        {
          ...title,
          raw: `# ${title.raw
            .slice("title: ".length)
            .trim()
            .replace(/^(["'])(.*)\1$/, "$2")}`,
        },
      ];
  const others = fields
    .filter((field) => hasTitle === true || field !== title)
    .map((field) => ({ ...field, raw: `${field.raw}  ` }));
  const fenced = (raw: string): SourceLine => ({ line: end + 1, raw });
  return [...heading, ...body, fenced("::: {.notes}"), ...others, fenced(":::")];
}

/** Within a fence of challenges, `-` always starts a move. */
const inDialect = (raw: string, fence?: Fence): string =>
  fence?.name === "challenges" ? raw.replace(/^\s*- (?![\s*_]*\d+ ?d\b|[✱●◉✗✘*] )/i, "● ") : raw;

/** A fence's own lines become blank ones. It throws `TextRefused`. */
export function placedLines(sources: readonly SourceLine[], rulings: Rulings): Line[] {
  const lines: Line[] = [];
  let fence: Fence | undefined;
  let filled = 0;
  for (const { line, raw } of withoutFrontMatter(sources)) {
    const [edge, attributes = ""] = FENCE.exec(raw) ?? [];
    const [name, ...words] = attributes.toLowerCase().match(/[\w-]+/g) ?? [];
    if (edge) fence = name ? { name, words } : undefined;
    const above = lines.at(-1);
    const afterBlank = !above || isBlank(above);
    if (rulings[line] === "ignore" || (afterBlank && raw === "" && fence?.name !== "notes")) continue;
    if (above?.marker === "none" && above.afterBlank && !afterBlank && /^={3,}\s*$/.test(raw)) {
      lines[lines.length - 1] = reworded(above, `# ${above.raw}`);
      continue;
    }
    const next = reworded({ line, raw, afterBlank, fence, ruling: rulings[line] }, edge ? "" : inDialect(raw, fence));
    if ((filled += Number(!isBlank(next))) > LIMITS.entries)
      throw new TextRefused("tooManyEntries", LIMITS.entries, line);
    lines.push(next);
  }
  return lines;
}

/** Cuts lines into stretches, each of which starts where `starts` says so. */
export function stretchesOf(lines: readonly Line[], starts: (line: Line, above: Line) => boolean): Line[][] {
  const stretches: Line[][] = [];
  for (const [index, line] of lines.entries()) {
    const above = lines[index - 1];
    if (!above || starts(line, above)) stretches.push([]);
    stretches.at(-1)?.push(line);
  }
  return stretches;
}

/** The lines as they were written. */
export const markdownOf = (lines: readonly Line[]): string =>
  lines
    .map(({ raw }) => raw)
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();

/** The lines as plain text, with a blank line between paragraphs. A heading or an item of a list is a paragraph. */
export function plainTextOf(lines: readonly Line[]): string {
  const filled = lines.filter((line) => !isBlank(line) && line.marker !== "rule");
  // The book's headings are in capitals, and a copy from a PDF has no blank line around them.
  const isHeading = (line: Line, other: Line): boolean => isInCapitals(line.text) && !isInCapitals(other.text);
  const startsParagraph = (line: Line, above: Line): boolean =>
    line.afterBlank ||
    line.marker !== "none" ||
    above.level > 0 ||
    (isHeading(line, above) && /[.!?]$/.test(above.text)) ||
    (isHeading(above, line) && /^\p{Lu}/u.test(line.text));
  return stretchesOf(filled, startsParagraph)
    .map((paragraph) =>
      paragraph.map(({ marker, text, source }) => (["heading", "notes"].includes(marker) ? text : source)).join(" "),
    )
    .filter(Boolean)
    .join("\n\n");
}
