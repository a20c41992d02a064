/** Turns a paste into a flat list of entries: formatting gone, run-together lines parted, wrapped lines joined. */
import { SEPARATOR } from "../split-list.ts";
import { normalizeText } from "../text.ts";
import { type DiceLine, hasMisplacedDice, readDiceLine, withDiceFirst } from "./dice-line.ts";
import { isEnemyLine } from "./enemy-line.ts";
import { bareTexts, LONGEST_ENTRY } from "./formatting.ts";
import { withLabelledLists } from "./labelled-lists.ts";
import { type Marked, type Marker, readEntries } from "./markers.ts";
import { BAR, CROSS, DICE, isInCapitals, pattern, PIP, STAR } from "./marks.ts";
import { unfolded } from "./one-line.ts";
import { type Fault, LIMITS, type Problem, problemAt, type Ruling, type Rulings, TextRefused } from "./problems.ts";

export interface Entry extends Marked {
  line: number;
  afterBlank: boolean;
  ruling?: Ruling;
  dice?: DiceLine;
  /** Why the entry cannot be used, wherever it stands. */
  fault?: Fault;
  isProse?: boolean;
}

/** A ruling gives a line the marker that it lacked. */
const RULED_MARKERS: Partial<Record<Ruling, Marker>> = {
  title: "heading",
  trait: "star",
  move: "pips",
  failState: "cross",
  feature: "features",
  resource: "bullet",
  description: "notes",
};

const COLUMN = pattern(`^(?:${DICE}|${PIP}|${STAR}|${CROSS}|\\* ).*\\p{L}`);
const ENDS_WITH_BAR = pattern(`^${DICE} ?${BAR}$`);
const ENDS_WITH_SEPARATOR = pattern(`${SEPARATOR}$`);
const WORDLESS: Marker[] = ["rule", "threats", "enemies", "detailLabel", "resources", "goals"];
const SHORTEST_WRAPPED_LINE = 30;

function isInColumns(line: string): boolean {
  const cells = line.split("\t");
  if (cells.length === 1) return /^\|.*\|.*\|$/.test(line.trim().slice(0, LONGEST_ENTRY));
  return !/<p>/i.test(line) && cells.filter((cell) => COLUMN.test(bareTexts(cell).join(" "))).length > 1;
}

function entriesOfLine(text: string, ruling: Ruling | undefined): (Marked & Pick<Entry, "fault" | "ruling">)[] {
  const pieces = bareTexts(text);
  const entries = pieces.flatMap(unfolded).flatMap(readEntries);
  if (entries.length === 0) return [];
  const source = pieces.join(" ");
  const marker = ruling && RULED_MARKERS[ruling];
  if (!marker && isInColumns(text)) return [{ marker: "none", text: source, source, fault: { code: "columns" } }];
  if (!ruling) return entries;
  if (marker === "notes") return [{ marker, text: source, source, ruling }];
  return entries.map((entry) => ({
    ...entry,
    ruling,
    ...(marker && { marker, pips: 1, text: entry.text || entry.source }),
  }));
}

function isPlain({ marker, text, ruling, fault }: Entry): boolean {
  return marker === "none" && !ruling && !fault && !/^\d/.test(text) && !hasMisplacedDice(text);
}

/** Whether `before` plainly stops short, as a list does at a comma. */
function stopsShort(before: Entry, entry: Entry): boolean {
  if (entry.marker !== "none" || entry.ruling || entry.fault || before.text.length > LONGEST_ENTRY) return false;
  if (before.text === "" && ["cross", "star", "bullet"].includes(before.marker)) return true;
  if (!isPlain(entry)) return false;
  if (before.text === "") return before.marker === "pips" && before.pips === 1;
  if (before.marker === "features" && ENDS_WITH_SEPARATOR.test(before.text)) return true;
  if (/^\d/.test(before.text) && /^\([^()]+\)$/.test(entry.text)) return true;
  return ENDS_WITH_BAR.test(before.text) || (/\([^()]*$/.test(before.text) && /^[^(]*\)/.test(entry.text));
}

/** Whether an unmarked line looks like the end of a long list item above it. */
function seemsWrapped(before: Entry, entry: Entry, after: Entry | undefined): boolean {
  const isItem = ({ marker }: Entry) => ["star", "pips", "cross", "bullet", "features", "threats"].includes(marker);
  if (!isPlain(entry) || entry.afterBlank || !isItem(before) || (after && !isItem(after))) return false;
  if (isEnemyLine(entry, { numbered: false })) return false;
  const isLong = before.source.length >= SHORTEST_WRAPPED_LINE && before.source.length <= LONGEST_ENTRY;
  return isLong && after?.marker !== "features" && isInCapitals(entry.text) === isInCapitals(before.text);
}

function joinWrapped(entries: Entry[], problems: Problem[]): Entry[] {
  const joined: Entry[] = [];
  entries.forEach((entry, index) => {
    const last = joined.at(-1);
    const before = last && !WORDLESS.includes(last.marker) ? last : undefined;
    const isSure = before && (entry.ruling === "continuation" || stopsShort(before, entry));
    if (!before || !(isSure || seemsWrapped(before, entry, entries[index + 1]))) {
      joined.push(entry);
      return;
    }
    if (!isSure) {
      const choices: Ruling[] = before.marker === "features" ? ["feature"] : ["trait", "move", "failState"];
      problems.push(problemAt(entry, { code: "ambiguous", readAs: "continuation" }, ["continuation", ...choices]));
    }
    before.text += before.text === "" ? entry.source : ` ${entry.source}`;
    before.source += ` ${entry.source}`;
  });
  return joined;
}

/** Markdown also makes a heading by underlining it. */
function withoutUnderlines(entries: Entry[]): Entry[] {
  return entries.filter((entry, index) => {
    const above = entries[index - 1];
    if (entry.marker !== "rule" || entry.afterBlank || !above?.afterBlank || !isPlain(above)) return true;
    if (above.text.endsWith(".")) return true;
    above.marker = "heading";
    return false;
  });
}

function withDice(entry: Entry): Entry {
  const mayHoldDice = ["none", "heading", "bullet", "star"].includes(entry.marker);
  const isRuledText = entry.ruling !== undefined && entry.ruling in RULED_MARKERS;
  const found =
    mayHoldDice && !isRuledText && !entry.fault
      ? readDiceLine(entry.marker === "heading" ? withDiceFirst(entry.text) : entry.text)
      : undefined;
  const mayBeHead = (entry.marker === "none" || entry.marker === "heading") && !entry.ruling && !entry.fault;
  if (!found) return mayBeHead && hasMisplacedDice(entry.text) ? { ...entry, fault: { code: "badHead" } } : entry;
  if ("pools" in found) return { ...entry, dice: found };
  return entry.marker === "star" ? entry : { ...entry, fault: found };
}

/** A line of a paste, with its number, counted from 1. */
export interface SourceLine {
  line: number;
  raw: string;
}

export const linesOf = (text: string): SourceLine[] =>
  normalizeText(text)
    .split("\n")
    .map((raw, index) => ({ line: index + 1, raw }));

export function readAllEntries(lines: readonly SourceLine[], rulings: Rulings, problems: Problem[]): Entry[] {
  const entries: Entry[] = [];
  let afterBlank = true;
  for (const { line, raw: content } of lines) {
    if (rulings[line] === "ignore" || rulings[line] === "notes") continue;
    const found = content === "" ? [] : entriesOfLine(content, rulings[line]);
    for (const entry of found) {
      entries.push({ ...entry, line, afterBlank });
      afterBlank = false;
    }
    if (entries.length > LIMITS.entries) throw new TextRefused("tooManyEntries", LIMITS.entries, line);
    afterBlank = found.length === 0;
  }
  return joinWrapped(withLabelledLists(withoutUnderlines(entries)), problems).map(withDice);
}
