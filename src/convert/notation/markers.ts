/** Cuts a line into entries, each with the mark or label that it starts with. */
import { SEPARATOR } from "../split-list.ts";
import { LONGEST_ENTRY } from "./formatting.ts";
import { readLabel, undecorated } from "./labels.ts";
import { LINK_KINDS, type LinkKind } from "./links.ts";
import { BAR, BULLET, CROSS, DICE, pattern, PIP, STAR } from "./marks.ts";
import { isCombatRank, readRank } from "./rank.ts";

export type Label = "features" | "threats" | "enemies" | "notes";
/** These are found in a later stage, in `labelled-lists.ts`. */
type ListLabel = "detailLabel" | "resources" | "goals";
export type Marker = Label | "none" | "rule" | "heading" | "bullet" | "star" | "pips" | "cross" | "link" | ListLabel;

export interface Marked {
  marker: Marker;
  /** The words after the marker. */
  text: string;
  /** The marker and the words, for reports. */
  source: string;
  /** How many pips the marker has. One is a move, and more are suspense. */
  pips?: number;
  link?: LinkKind;
}

const RULE = /^([-–—_=*])(?: ?\1){2,}$/;
const HEADING = /^#{1,6} /;
const LIST_MARK = `(?:${BULLET}|\\+ |\\d{1,2}[.)] )`;
const SIGNS: [Marker, RegExp][] = [
  ["pips", pattern(`^(?:${LIST_MARK} ?|\\* )?(?<pips>${PIP}(?: ?${PIP}){0,99}|•{2,100})`)],
  ["cross", pattern(`^(?:${LIST_MARK} ?|\\* )?(?:${CROSS}|×)`)],
  ["cross", pattern(`^(?:${LIST_MARK} ?)?x(?: |$|(?=${DICE}))`)],
  ["star", pattern(`^(?:${LIST_MARK} ?|\\* )?(?:${STAR}|\\*)`)],
  ["bullet", pattern(`^(?![-−]\\d)${LIST_MARK}`)],
];
const LABELS: [Label, RegExp][] = [
  ["features", /^(?:FEATURES\b:?|[Ff]eatures(?::|$| (?!.*\.$)))/],
  ["threats", pattern(`^threats(?::|$| (?=${DICE}|${PIP}|••))`)],
  ["enemies", /^enemies(?::|$| (?=\d))/i],
  ["notes", /^notes?:/i],
];

const STARTS_WITH_NUMBER = /^\d/;
const NEXT_SIGN = pattern(`${STAR}|${CROSS}|\\* (?=\\p{L})|(?<!${PIP} ?)${PIP}{1,100} ?(?=[\\p{L}\\d])`);
const NEXT_POOL = pattern(`${SEPARATOR} ?(?=${DICE})|(?<![-+–—−] ?|\\d)(?<= )(?=${DICE} ?${BAR})`);
const NEXT_THREAT = pattern(`(?<![-+–—−]) (?=${DICE})`);
const FIRST_OF_ENEMIES = pattern(`^[^()]+\\([^()]+\\)(?=(?:${SEPARATOR} ?| (?=\\d))[^()]+\\([^()]+\\))`);
const LEADING_SEPARATORS = pattern(`^(?: |${SEPARATOR})+`);
const TRAILING_SEPARATORS = pattern(`(?:[ :·•–—]|${SEPARATOR}){1,20}$`);
const THREATS_LABEL = pattern(`(?<!\\p{L})threats:? ?(?=${DICE}|${PIP}|••)`);

const LINK = /^>>(\*)? ?(.+)$/;
const STARTS_WITH_MARK = pattern(`^(?:${PIP}|${STAR}|${CROSS})`);
const WORTH_UNDECORATING = pattern(`^(?:${DICE}|(?:features|threats|enemies)\\b)`);

/** An emoji before a pool's dice or a label is only decoration, unless it is one of the notation's own marks. */
function withoutEmoji(text: string, isHeading: boolean): string {
  const rest = undecorated(text);
  return rest !== text && WORTH_UNDECORATING.test(rest) && (isHeading || !STARTS_WITH_MARK.test(text)) ? rest : text;
}

function readLink(source: string): Marked | undefined {
  const [, star, name] = LINK.exec(source) ?? [];
  if (name) return { marker: "link", link: star ? "triggers" : "unlocks", text: name, source };
  const label = readLabel(source, LINK_KINDS);
  return label?.rest && !label.remark ? { marker: "link", link: label.name, text: label.rest, source } : undefined;
}

export function readMarker(source: string): Marked {
  if (RULE.test(source)) return { marker: "rule", text: "", source };
  const link = readLink(source);
  if (link) return link;
  const isHeading = HEADING.test(source);
  const text = withoutEmoji(source.replace(HEADING, ""), isHeading);
  for (const [marker, start] of isHeading ? LABELS : [...SIGNS, ...LABELS]) {
    const found = start.exec(text);
    const pips = found?.groups?.pips?.replaceAll(" ", "").length;
    const rest = text.slice(found?.[0].length).trim();
    // A heading such as "# Features of the Deep" is a title.
    if (found && !(isHeading && rest !== ""))
      return { marker, text: marker === "bullet" ? withoutEmoji(rest, false) : rest, source, ...(pips && { pips }) };
  }
  return { marker: isHeading ? "heading" : "none", text, source };
}

/** Where a second enemy starts, in `4d rats (mook swarmers) 6d ogre (elite)` or `guards (a few), imp (one)`. */
function nextEnemyAt(text: string): number {
  const [first] = FIRST_OF_ENEMIES.exec(text) ?? [];
  if (first === undefined) return -1;
  const { rank } = readRank(first);
  return isCombatRank(rank) || rank.quantity ? first.length : -1;
}

/** Where the next entry starts in a line whose entries have run together, or -1. */
function nextEntryAt({ marker, text }: Marked, amongThreats: boolean): number {
  if (marker === "notes" || marker === "link" || (marker === "heading" && !STARTS_WITH_NUMBER.test(text))) return -1;
  if (marker === "features") return text.search(THREATS_LABEL);
  const isUnmarked = marker === "none" || marker === "enemies";
  const isNumbered = STARTS_WITH_NUMBER.test(text);
  const places = [
    isUnmarked ? nextEnemyAt(text) : -1,
    !isUnmarked || isNumbered ? text.search(NEXT_SIGN) : -1,
    isUnmarked && isNumbered ? text.search(NEXT_POOL) : -1,
    amongThreats ? text.search(NEXT_THREAT) : -1,
  ];
  const found = places.filter((place) => place > 0);
  return found.length > 0 ? Math.min(...found) : -1;
}

export function readEntries(line: string): Marked[] {
  if (line.length > LONGEST_ENTRY) return [readMarker(line)];
  const entries: Marked[] = [];
  let amongThreats = false;
  for (let rest = line; rest !== "";) {
    const entry = readMarker(rest);
    const isBareLabel = entry.marker === "threats" || entry.marker === "enemies";
    const next = isBareLabel ? 0 : nextEntryAt(entry, amongThreats);
    amongThreats ||= entry.marker === "threats";
    if (next < 0) {
      // The last item of a list in running text carries the sentence's full stop.
      entries.push(entries.length > 0 ? { ...entry, text: entry.text.replace(/(?<!\.)\.$/, "") } : entry);
      break;
    }
    const source = rest.slice(0, rest.length - entry.text.length + next).trim();
    entries.push({ ...entry, source, text: entry.text.slice(0, next).replace(TRAILING_SEPARATORS, "") });
    rest = entry.text.slice(next).replace(LEADING_SEPARATORS, "");
  }
  return entries;
}
