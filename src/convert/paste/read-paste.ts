/** Reads whatever a GM pastes: a story kit, monsters' blocks, blocks of notation, or notes with some of those in them. */
import { OverLimit } from "../limits.ts";
import type { Description } from "../notation/descriptions.ts";
import { linesOf, type SourceLine } from "../notation/entries.ts";
import { asTyped } from "../notation/formatting.ts";
import { guessAt, LIMITS, type Problem, type Rulings, TextRefused } from "../notation/problems.ts";
import { type Reading, readLines, withinLimits } from "../notation/read.ts";
import { normalizeText } from "../text.ts";
import { findMonsters } from "./find-monsters.ts";
import { htmlToLines, isHtml } from "./html.ts";
import { hasKitSections } from "./kit-sections.ts";
import { isHeaded, type Passage, proseAmong, withProseKept } from "./leftovers.ts";
import { isBlank, type Line, placedLines, stretchesOf } from "./lines.ts";
import { isKitTitle, readKit, titleOf } from "./read-kit.ts";
import { readMonster } from "./read-monster.ts";

function asKit(lines: readonly Line[], rulings: Rulings, problems: Problem[] = []): Reading {
  return { descriptions: [readKit(lines, rulings, problems)], problems };
}

const joined = (readings: readonly Reading[]): Reading => ({
  descriptions: readings.flatMap(({ descriptions }) => descriptions),
  problems: readings.flatMap(({ problems }) => problems),
});

/** A fence parts one block from the next, as a rule does. */
const withFencesRuled = (lines: readonly Line[]): SourceLine[] =>
  lines.flatMap((line, index) =>
    line.fence === lines[index - 1]?.fence ? [line] : [{ ...line, raw: "" }, { ...line, raw: "---" }, line],
  );

function asBlocks(lines: readonly Line[], rulings: Rulings): Reading {
  return joined(
    findMonsters(lines).map(({ lines: stretch, monster }): Reading => {
      const [title, ...body] = stretch;
      if (!monster || !title) return readLines(withFencesRuled(stretch), rulings);
      const problems = monster === "guessed" ? guessAt(title, "monster", ["notes"]) : [];
      return { descriptions: [readMonster(title, body, rulings, problems)], problems };
    }),
  );
}

/** Notes under headings with pools among them, or loose pools that are linked, are one scenario. */
function seemsKit({ descriptions, problems }: Reading, prose: readonly Passage[], title: Line | undefined): boolean {
  const guessedFactions = problems.filter((problem) => "readAs" in problem && problem.readAs === "faction").length;
  const factions = descriptions.flatMap((each): Description[] =>
    each.kind === "factionGroup" ? each.factions : each.kind === "faction" ? [each] : [],
  );
  const needsOwnSheet = (each: Description): boolean =>
    each.kind === "battleground" || (each.kind === "enemy" && each.block !== undefined);
  if (descriptions.length === 0 || factions.length > guessedFactions || descriptions.some(needsOwnSheet)) return false;
  if (descriptions.length > 1 && problems.some(({ code }) => code === "unknownLink")) return true;
  return title !== undefined && title.level > 0 && prose.some(isHeaded);
}

function readPlaced(lines: readonly Line[], rulings: Rulings): Reading {
  const first = lines.find((line) => !isBlank(line));
  if (!first) return { descriptions: [], problems: [] };
  if (isKitTitle(first))
    return joined(
      stretchesOf(lines, (line) => line !== first && isKitTitle(line) && !line.fence).map((kit) => asKit(kit, rulings)),
    );
  if (first.ruling === "kit" || hasKitSections(lines)) return asKit(lines, rulings);

  const reading = asBlocks(lines, rulings);
  const prose = proseAmong(lines, reading.problems);
  if (first.ruling !== "notes" && seemsKit(reading, prose, titleOf(lines)))
    return asKit(lines, rulings, guessAt(first, "kit", ["notes"]));
  const hasNotation = reading.descriptions.length > 0 || lines.some(({ ruling }) => ruling === "notes");
  return hasNotation ? withProseKept(reading, prose) : reading;
}

function read(text: string, rulings: Rulings): Reading {
  try {
    const written = isHtml(text) ? htmlToLines(normalizeText(text)) : linesOf(text);
    const numbered = written.map(({ raw }, index) => ({ raw: asTyped(raw), line: index + 1 }));
    const { descriptions, problems } = readPlaced(placedLines(numbered, rulings), rulings);
    const placed = problems.map((problem) => ({ ...problem, line: written[problem.line - 1]?.line ?? 1 }));
    return { descriptions, problems: placed.sort((a, b) => a.line - b.line) };
  } catch (error) {
    if (!(error instanceof OverLimit)) throw error;
    throw error.code === "tooDeep"
      ? new TextRefused("tooDeep", error.limit)
      : new TextRefused("tooManyEntries", LIMITS.entries);
  }
}

/** Every word ends up in a description or in a problem. It never throws. For HTML, rule on the lines of `asText`. */
export function readPaste(text: string, rulings: Rulings = {}): Reading {
  const reading = withinLimits(text, () => read(text, rulings));
  return reading instanceof TextRefused ? { descriptions: [], problems: [reading.problem] } : reading;
}

/** HTML as the lines that it is read as. Any other text, or HTML past a limit, is given back as it is. */
export function asText(text: string): string {
  if (text.length > LIMITS.bytes || !isHtml(text)) return text;
  try {
    return htmlToLines(normalizeText(text))
      .map(({ raw }) => raw)
      .join("\n");
  } catch (error) {
    if (error instanceof OverLimit) return text;
    throw error;
  }
}
