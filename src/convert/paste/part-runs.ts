/** Finds the pools, challenges and foes that stand among a kit's or a monster's prose. */
import { Cursor } from "../notation/cursor.ts";
import type { ChallengePart, PartOptions, Rank } from "../notation/descriptions.ts";
import { type DiceLine, hasName } from "../notation/dice-line.ts";
import { isEnemyLine, readEnemyLine } from "../notation/enemy-line.ts";
import { type Entry, readAllEntries } from "../notation/entries.ts";
import { readLabel } from "../notation/labels.ts";
import type { Flags } from "../notation/part-options.ts";
import { guessAt, LIMITS, type Problem, problemAt, type Rulings, TextRefused } from "../notation/problems.ts";
import { readProse } from "../notation/prose.ts";
import { hasFlags, readParts } from "../notation/read-challenge.ts";
import { isCombatRank, readRank } from "../notation/rank.ts";
import { isBlank, type Line, looksLikeNotation, reworded } from "./lines.ts";

/** What the place of some lines says that their parts are. */
export interface Setting {
  section?: "pools" | "challenges" | "foes" | undefined;
  flags?: PartOptions;
}

/** The line as the start of a part, if it is one. */
export function headIn(line: Line): Entry | undefined {
  if (!/\d/.test(line.source) || line.ruling === "notes") return undefined;
  const [entry] = readAllEntries([line], {}, []);
  if (!entry) return undefined;
  const isCounted = isEnemyLine(entry, { numbered: true }) && (readEnemyLine(entry).count ?? 0) <= LIMITS.count;
  return (entry.dice ? hasName(entry.dice) : isCounted) ? entry : undefined;
}

const DETAIL_MARKERS = ["star", "pips", "cross", "bullet", "link", "notes"];

export const isDetailLine = (line: Line): boolean =>
  DETAIL_MARKERS.includes(line.marker) || readLabel(line.text, ["traits", "moves", "fail"]) !== undefined;

/** Where the lines of the part at `start` end. An unmarked line belongs only as the wrapped end of a long one. */
function endOfRun(lines: readonly Line[], start: number): number {
  const isListed = lines[start]?.marker === "bullet";
  let end = start + 1;
  for (let at = end, line = lines[at]; line; line = lines[++at]) {
    const above = lines[at - 1];
    if (isBlank(line)) continue;
    const isSibling = isListed && line.marker === "bullet" && /^\S/.test(line.raw);
    if (line.ruling === "notes" || isSibling || (line.marker !== "cross" && headIn(line))) break;
    const isUnderLabel = above?.marker === "none" && isDetailLine(above);
    const isWrapped = above !== undefined && at > start + 1 && above.source.length >= 30 && /^\p{Ll}/u.test(line.text);
    const isUnmarked = line.marker === "none" && !line.afterBlank;
    if (!isDetailLine(line) && !(isUnmarked && (line.ruling !== undefined || isUnderLabel || isWrapped))) break;
    end = at + 1;
  }
  return end;
}

export class PartReader {
  readonly parts: ChallengePart[] = [];
  readonly links: Entry[] = [];

  /** In a kit, a pool with no bar and only moves is a pressure pool, and a part with a rank is a foe. */
  constructor(
    private readonly rulings: Rulings,
    private readonly problems: Problem[],
    private readonly isKit: boolean,
  ) {}

  /** Reads the parts among the lines, and gives the other lines back. `standIn` gives what to leave in a part's place. */
  take(lines: readonly Line[], setting: Setting = {}, standIn?: (head: Line, part: ChallengePart) => Line[]): Line[] {
    const others: Line[] = [];
    for (let at = 0, line = lines[at]; line; line = lines[at]) {
      const head = headIn(line);
      const end = head ? endOfRun(lines, at) : at + 1;
      if (head) {
        const before = this.parts.length;
        const unread = this.#read(lines.slice(at, end), head, setting);
        const part = this.parts[before];
        others.push(...(part && standIn ? standIn(line, part) : []), ...unread);
      } else {
        others.push(line);
        if (looksLikeNotation(line) && line.marker !== "none") this.problems.push(...guessAt(line, "notes", []));
        else if (/^(?:\d+ ?d|d\d)|\| ?\d+ ?d\b/i.test(line.text)) this.problems.push(...guessAt(line, "notes", []));
      }
      if (this.parts.length > LIMITS.parts) throw new TextRefused("tooManyParts", LIMITS.parts, line.line);
      at = end;
    }
    return others;
  }

  #flagsFor(run: readonly Line[], head: Entry, dice: DiceLine, rank: Rank, { section, flags }: Setting): Flags {
    const { ruling } = run[0] ?? {};
    if (section === "foes" || isCombatRank(rank)) {
      const isPlain = !dice.hasBar && rank.tier !== "elite" && rank.tier !== "boss";
      return { ...flags, ...(this.isKit && { section: "enemy" }), ...(isPlain && { isPlain }) };
    }
    const hasStakes = run.some(({ marker, source }) => marker === "star" || marker === "cross" || /[✱✗✘]/.test(source));
    const isBare = this.isKit && !dice.hasBar && section !== "challenges" && ruling !== "challenge";
    const isGuessed = isBare && section !== "pools" && !hasStakes && dice.pips === undefined && !hasFlags(head);
    if (isGuessed) this.problems.push(...guessAt({ ...head, ruling }, "pressure", ["challenge", "notes"]));
    return { ...flags, ...((isGuessed || (isBare && section === "pools")) && { poolKind: "pressure" }) };
  }

  /** Gives the lines that it could not read. */
  #read(written: readonly Line[], head: Entry, setting: Setting): Line[] {
    const run =
      setting.section === "pools" ? written.map((line) => reworded(line, line.raw.replace(/^\s*\* /, "- "))) : written;
    const { rank, count, name } = readEnemyLine(head);
    const dice: DiceLine = head.dice ?? { name, pools: [{ dice: 0, name: "" }], mode: "parallel", hasBar: false };
    const flags = {
      ...this.#flagsFor(run, head, dice, rank, setting),
      ...(count && { heads: count, isPlain: true as const }),
    };

    const problems: Problem[] = [];
    const cursor = new Cursor(readAllEntries(run, this.rulings, problems), problems);
    cursor.advance();
    const parts = readParts(cursor, dice, flags);
    const prose = readProse<{ description?: string }>(cursor, {});
    const isChain = dice.mode === "sequence" || (!dice.hasBar && parts.length > 1);
    for (const [index, part] of parts.entries()) {
      const isRanked = isCombatRank(rank) || part.section === "enemy";
      const ranked = isRanked && { name: head.dice ? readRank(part.name).name : name, ...rank };
      this.parts.push({ ...part, ...ranked, ...prose, ...(isChain && index > 0 && { waitsForPrevious: true }) });
    }
    for (const link of cursor.links) this.links.push(link);

    for (const entry of cursor.takeWhile(() => true)) problems.push(problemAt(entry, { code: "unplaced" }));
    const unread = new Set(problems.filter(({ code }) => code !== "ambiguous").map(({ line }) => line));
    for (const problem of problems) if (problem.code === "ambiguous") this.problems.push(problem);
    const kept = written.filter(({ line }) => unread.has(line));
    for (const line of kept) this.problems.push(...guessAt(line, "notes", []));
    return kept;
  }
}
