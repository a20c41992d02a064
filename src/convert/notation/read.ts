import { Cursor } from "./cursor.ts";
import type { Description, FactionGroup, LinkedPools, Pool } from "./descriptions.ts";
import { hasName } from "./dice-line.ts";
import { isEnemyLine, readEnemyLine } from "./enemy-line.ts";
import { type Entry, linesOf, readAllEntries, type SourceLine } from "./entries.ts";
import { checkLinks } from "./links.ts";
import { type Fault, LIMITS, type Problem, type Rulings, TextRefused } from "./problems.ts";
import { markProse, readProse } from "./prose.ts";
import { hasFlags, isChallengeHead, isDetail, readChallenge } from "./read-challenge.ts";
import { readEnemy } from "./read-enemy.ts";
import { toPool } from "./read-pool.ts";
import { type LoneTitle, mayBeTitle, readTitled, STRAY_RULINGS } from "./read-titled.ts";

export interface Reading {
  descriptions: Description[];
  /** In the order of their lines. */
  problems: Problem[];
}

type Block = Description | LoneTitle | undefined;

/** An enemy outside any battleground. Below an `ENEMIES` label, it needs no brackets to show what it is. */
function isLoneEnemy(cursor: Cursor, entry: Entry, isLabelled: boolean): boolean {
  if (isLabelled && (entry.dice || entry.marker === "bullet")) return true;
  if (entry.dice) return isEnemyLine(entry, { numbered: false });
  if (entry.marker === "heading" || entry.isProse) return false;
  const isCounted = entry.marker === "none" && !cursor.standsOut(entry) && readEnemyLine(entry).count !== undefined;
  return isCounted || isEnemyLine(entry, { numbered: false });
}

/** Reads the block that starts with the entry just taken, or reports the entry. */
function readBlock(cursor: Cursor, entry: Entry, amongEnemies: boolean): Block {
  if (entry.fault) cursor.report(entry, entry.fault);
  else if (isLoneEnemy(cursor, entry, amongEnemies)) return readEnemy(cursor, entry);
  else if (entry.dice && !hasName(entry.dice)) cursor.report(entry, { code: "missingName" });
  else if (entry.dice)
    return isChallengeHead(entry, cursor.peek()) || hasFlags(entry)
      ? readChallenge(cursor, entry, entry.dice)
      : toPool(entry.dice);
  else if (isDetail(entry)) cursor.report(entry, { code: "noChallenge" }, ["description"]);
  else if (entry.marker === "enemies" && cursor.peek()) return undefined;
  else if (mayBeTitle(entry)) return readTitled(cursor, entry);
  else cursor.report(entry, { code: "unplaced" }, STRAY_RULINGS);
  return undefined;
}

function readBlocks(cursor: Cursor, problems: Problem[]): Description[] {
  const descriptions: Description[] = [];
  let loneTitle: LoneTitle | undefined;
  let group: FactionGroup | undefined;
  let amongEnemies = false;
  const abandonTitle = () => {
    for (const entry of loneTitle?.entries ?? []) cursor.report(entry, { code: "unplaced" }, STRAY_RULINGS);
    loneTitle = group = undefined;
  };
  for (const entry of cursor.takeWhile(() => true)) {
    const block: Block = entry.marker === "rule" ? undefined : readBlock(cursor, entry, amongEnemies);
    amongEnemies = entry.marker === "enemies" || (amongEnemies && block?.kind === "enemy");
    if (block?.kind === "faction" && loneTitle) {
      group = loneTitle.group;
      loneTitle = undefined;
      descriptions.push(group);
    }
    if (block?.kind === "faction" && group) {
      if (group.factions.push(block) > LIMITS.factions)
        throw new TextRefused("tooManyFactions", LIMITS.factions, entry.line);
      // Prose after the last faction is about the whole group.
      readProse(cursor, group);
      continue;
    }
    abandonTitle();
    if (block?.kind === "loneTitle") loneTitle = block;
    else if (block) {
      checkLinks(block, cursor.links.splice(0), problems);
      descriptions.push(readProse(cursor, block));
    }
  }
  abandonTitle();
  return descriptions;
}

export function withinLimits<Result>(text: string, read: () => Result): Result | TextRefused {
  if (text.length > LIMITS.bytes || new TextEncoder().encode(text).length > LIMITS.bytes)
    return new TextRefused("tooLarge", LIMITS.bytes);
  try {
    return read();
  } catch (error) {
    if (error instanceof TextRefused) return error;
    throw error;
  }
}

/** Reads some lines as blocks of notation. It throws `TextRefused`. */
export function readLines(lines: readonly SourceLine[], rulings: Rulings): Reading {
  const problems: Problem[] = [];
  const entries = readAllEntries(lines, rulings, problems);
  const cursor = new Cursor(entries, problems);
  markProse(entries, cursor.capitalsStandOut);
  const descriptions = readBlocks(cursor, problems);
  return { descriptions, problems: problems.sort((a, b) => a.line - b.line) };
}

/** Reads the book's notation, and nothing else. Every line ends up in a description or in a problem. It never throws. */
export function readNotation(text: string, rulings: Rulings = {}): Reading {
  const reading = withinLimits(text, () => readLines(linesOf(text), rulings));
  return reading instanceof TextRefused ? { descriptions: [], problems: [reading.problem] } : reading;
}

/** Reads one typed pool, such as `4d Ram burning`, `4d bleeding out → death` or `8d Shield + 4d Wizard`. */
export function readPoolLine(text: string): { pool: Pool | LinkedPools } | { problem: Problem } {
  const refuse = (fault: Fault) => ({ problem: { ...fault, line: 1, text: text.trim(), choices: [] } });
  const entries = withinLimits(text, () => readAllEntries(linesOf(text), {}, []));
  if (entries instanceof TextRefused) return { problem: entries.problem };
  const [entry, ...others] = entries;
  if (entry?.fault) return refuse(entry.fault);
  if (!entry?.dice || others.length > 0 || isChallengeHead(entry, undefined) || hasFlags(entry))
    return refuse({ code: "notAPool" });
  return hasName(entry.dice) ? { pool: toPool(entry.dice) } : refuse({ code: "missingName" });
}
