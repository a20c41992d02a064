/** Finds where monsters' blocks start and stop. */
import { readAllEntries } from "../notation/entries.ts";
import { readLabel } from "../notation/labels.ts";
import { isInCapitals } from "../notation/marks.ts";
import { readsAsSentence } from "../notation/prose.ts";
import { isCombatRank, readRank } from "../notation/rank.ts";
import { isBlank, type Line, stretchesOf } from "./lines.ts";
import { colorsIn, factIn, rankIn, rowIn, unfoldedBlock } from "./monster-lines.ts";
import { headIn } from "./part-runs.ts";

export interface Stretch {
  lines: Line[];
  /** A monster's stretch starts with its title. It is a guess where only traits and moves show what it is. */
  monster?: "sure" | "guessed" | undefined;
}

const OWN_LABELS = ["traits", "moves", "fail", "goals", "senses", "details", "table", "parts"] as const;

const isDeclared = (line: Line): boolean =>
  Boolean(readLabel(line.text, ["monster"])?.rest) && line.marker !== "bullet";

/** How surely a line is the title of a block: 2 by its looks, 1 by its place, and 0 if it cannot be. */
function titleStrength(line: Line, next: Line | undefined): number {
  if (isDeclared(line)) return 3;
  if (!["none", "heading", "bullet"].includes(line.marker) || readsAsSentence(line.text) || line.ruling === "notes")
    return 0;
  if (factIn(line) ?? rankIn(line) ?? colorsIn(line) ?? readLabel(line.text, OWN_LABELS)) return 0;
  const head = headIn(line);
  if (head ?? isCombatRank(readRank(line.text).rank)) return 2;
  if (line.marker === "bullet" || rowIn(line) || line.text.startsWith("|")) return 0;
  if (next && (rowIn(next)?.number === 1 || next.text.startsWith("|"))) return 0;
  if (line.level > 0 || (next && rankIn(next)) || (isInCapitals(line.text) && line.afterBlank)) return 2;
  return Number(line.afterBlank && line.text.split(" ").length <= 5);
}

function verdictOn(lines: readonly Line[]): Stretch["monster"] {
  const [title] = lines;
  if (!title || title.ruling === "notes" || readAllEntries([title], {}, [])[0]?.dice?.name === "") return undefined;
  if (isDeclared(title) || title.ruling === "monster") return "sure";
  const firstPart = lines.findIndex((line, index) => index > 0 && line.marker !== "cross" && headIn(line));
  const own = firstPart < 0 ? lines : lines.slice(0, firstPart);
  const facts = new Set(own.flatMap((line) => factIn(line)?.name ?? [])).size;
  const has = (label: "traits" | "moves", marks: RegExp): boolean =>
    own.slice(1).some((line) => readLabel(line.text, [label]) !== undefined || marks.test(line.source));
  const details = Number(has("traits", /✱|^\* /)) + Number(has("moves", /[●◉] ?\p{L}/u));
  const head = headIn(title);
  const isRanked = isCombatRank(readRank(title.text).rank) || own.some(rankIn);
  if (facts >= 3 || (facts > 0 && (details > 0 || isRanked || head))) return "sure";
  if (own.some(({ marker }) => marker === "threats")) return undefined;
  if (head?.dice || details === 0 || /\d+ ?d\b|\|/i.test(isRanked ? "" : title.text)) return undefined;
  if (isRanked) return "sure";
  return details === 2 && title.level > 0 ? "guessed" : undefined;
}

/** Each block's title is the likeliest line above its first trait, move or fact. */
function titlesIn(filled: readonly Line[]): Set<Line> {
  const titles = new Set<Line>();
  let best: { line: Line; strength: number } | undefined;
  for (const [index, line] of filled.entries()) {
    const strength = titleStrength(line, filled[index + 1]);
    const isNearer = strength >= 2 || (strength === 1 && !best);
    if (isNearer && best?.strength !== 3) best = { line, strength };
    if (strength === 3) titles.add(line);
    const isBody = ["star", "pips"].includes(line.marker) || factIn(line) || readLabel(line.text, ["traits", "moves"]);
    if (!isBody || !best) continue;
    titles.add(best.line);
    best = undefined;
  }
  return titles;
}

/** A monster keeps what follows it, up to a rule, the next monster, or a heading as large as its own. */
function stretchesBetweenRules(written: readonly Line[]): Stretch[] {
  const unfolded = written.map(unfoldedBlock);
  const originals = new Map(written.map((line) => [line.line, line]));
  const lines = unfolded.flat();
  const titles = titlesIn(lines.filter((line) => !isBlank(line)));
  const stretches: Stretch[] = [];
  for (const piece of stretchesOf(lines, (line) => titles.has(line) || line.level === 1)) {
    const [first] = piece;
    const last = stretches.at(-1);
    const title = last?.monster && last.lines[0];
    const isOwnPart = title && isDeclared(title) && first && !isDeclared(first);
    const monster = first && titles.has(first) && !isOwnPart ? verdictOn(piece) : undefined;
    const isOutside = title && first && first.level > 0 && first.level <= title.level;
    if (monster || !last || isOutside) stretches.push({ lines: piece, monster });
    else for (const line of piece) last.lines.push(line);
  }
  const asWritten = (pieces: Line[]): Line[] => [...new Set(pieces.map((line) => originals.get(line.line) ?? line))];
  return stretches.map(({ lines: pieces, monster }) => ({ monster, lines: monster ? pieces : asWritten(pieces) }));
}

/** The whole text in order, as monsters' blocks and whatever lies between them. */
export function findMonsters(lines: readonly Line[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const stretch of stretchesOf(lines, ({ marker }) => marker === "rule").flatMap(stretchesBetweenRules)) {
    const last = stretches.at(-1);
    if (stretch.monster || !last || last.monster) stretches.push(stretch);
    else for (const line of stretch.lines) last.lines.push(line);
  }
  return stretches;
}
