/** Parts a block that is written on one line, with labels, into the lines that it stands for. */
import { LONGEST_ENTRY } from "./formatting.ts";
import { wordsFor } from "./labels.ts";
import { BULLET, DICE, pattern } from "./marks.ts";

const GAP = "[ .,;:·•|–—-]{1,5}";
const STARTS_WITH_DICE = pattern(`^(?:${BULLET} |#{1,6} )?${DICE}`);
const BEFORE_DETAIL_LABEL = pattern(`${GAP}(?=${wordsFor(["traits", "moves", "fail"])} ?:)`);
const BATTLEGROUND = pattern(`^(?:${BULLET} )?(.+?) ?[:–—-] ((?:features|threats):.+?)\\.?$`);
const BEFORE_SECTION = pattern(`[;.·] (?=(?:threats|enemies):|\\d)`);

export function unfolded(line: string): string[] {
  if (line.length > LONGEST_ENTRY || !line.includes(":")) return [line];
  if (STARTS_WITH_DICE.test(line)) {
    const pieces = line.split(BEFORE_DETAIL_LABEL);
    return pieces.length > 1 ? pieces.map((piece) => piece.replace(/(?<!\.)\.$/, "")) : pieces;
  }
  const [, name, sections] = BATTLEGROUND.exec(line) ?? [];
  return name && sections ? [`# ${name.replace(/^#+ /, "")}`, ...sections.split(BEFORE_SECTION)] : [line];
}
