/** Tells running text from the short phrases of a stat block, and gathers it into descriptions. */
import type { Cursor } from "./cursor.ts";
import { isEnemyLine } from "./enemy-line.ts";
import type { Entry } from "./entries.ts";
import { isInCapitals } from "./marks.ts";

const SENTENCE_END = /[.!?…]["'”’)]?$/;
const FULL_STOP = /\.["'”’)]?$/;
const LONGEST_PHRASE = 100;
const LONGEST_TITLE = 40;

function hasWords(text: string, count: number): boolean {
  return text.split(" ", count).length === count;
}

export function readsAsSentence(text: string): boolean {
  if (text.length > LONGEST_PHRASE) return true;
  return (FULL_STOP.test(text) && hasWords(text, 4)) || (SENTENCE_END.test(text) && hasWords(text, 9));
}

/** Whether a line is long enough to be part of the paragraph below it, and is not a title that stands apart. */
function runsInto(entry: Entry, next: Entry): boolean {
  const standsApart = next.afterBlank && /^\p{Lu}/u.test(next.text) && entry.text.length <= LONGEST_TITLE;
  return hasWords(entry.text, 5) && !standsApart && (next.isProse === true || FULL_STOP.test(next.text));
}

/** Marks whole sentences, and the lines of a paragraph that a narrow column has wrapped. */
export function markProse(entries: Entry[], capitalsStandOut: boolean): void {
  let below: Entry | undefined;
  for (const entry of entries.toReversed()) {
    const { marker, dice, fault, ruling, text } = entry;
    const isUnclaimed = marker === "none" && !dice && !fault && !ruling && !isEnemyLine(entry, { numbered: false });
    if (!isUnclaimed || (capitalsStandOut && isInCapitals(text))) {
      below = undefined;
      continue;
    }
    entry.isProse = readsAsSentence(text);
    if (below && runsInto(entry, below)) entry.isProse = below.isProse = true;
    below = entry;
  }
}

export function isNote(entry: Entry | undefined): boolean {
  return entry?.isProse === true || entry?.marker === "notes";
}

/** Adds any prose at the cursor to the description of `owner`. */
export function readProse<Owner extends { description?: string }>(cursor: Cursor, owner: Owner): Owner {
  let before = owner.description;
  for (const { text, afterBlank, marker, ruling } of cursor.takeWhile(isNote)) {
    if (text === "") continue;
    const startsParagraph = (marker === "notes" && !ruling) || (afterBlank && SENTENCE_END.test(before ?? ""));
    owner.description =
      owner.description === undefined ? text : owner.description + (startsParagraph ? "\n\n" : " ") + text;
    before = text;
  }
  return owner;
}
