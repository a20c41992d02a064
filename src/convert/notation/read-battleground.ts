import { splitList } from "../split-list.ts";
import type { Cursor } from "./cursor.ts";
import { type Battleground, type Enemy, type Threat, type ThreatDetails, threatDetailsOf } from "./descriptions.ts";
import { asSinglePool, NO_DICE } from "./dice-line.ts";
import { isEnemyLine, readEnemyLine } from "./enemy-line.ts";
import type { Entry } from "./entries.ts";
import { isInCapitals } from "./marks.ts";
import { isBarePhrase, isChallengeHead, isDetail, mayBeHead, readDetails, reportDetails } from "./read-challenge.ts";
import { readEnemy } from "./read-enemy.ts";

type Section = "features" | "threats" | "enemies";
type SectionLabel = Entry & { marker: Section };

/** The enemies need no label, so the section in hand is not always the last label's. */
interface Place {
  section: Section;
  label?: SectionLabel;
  /** Whether the label had its items on its own line. */
  isInline?: boolean;
}

function isSectionLabel(entry: Entry | undefined): entry is SectionLabel {
  return entry?.marker === "features" || entry?.marker === "threats" || entry?.marker === "enemies";
}

export function startsBattleground(entry: Entry | undefined): boolean {
  return entry !== undefined && (isEnemyLine(entry, { numbered: true }) || isSectionLabel(entry));
}

function isListItem(entry: Entry): boolean {
  return entry.marker === "bullet" || entry.marker === "star" || entry.marker === "pips";
}

/** Whether the entry at the cursor still belongs to the battleground. */
function belongs(cursor: Cursor, entry: Entry, { section, label, isInline }: Place): boolean {
  const next = cursor.peek(1);
  if (entry.fault || isListItem(entry) || isEnemyLine(entry, { numbered: false })) return true;
  if (entry.dice) {
    if (label?.marker === "enemies" || (section === "threats" && asSinglePool(entry.dice))) return true;
    // A whole stat block with no tier is the next challenge.
    return !(isChallengeHead(entry, next) && isDetail(next));
  }
  if (isBarePhrase(entry) && readEnemyLine(entry).count !== undefined) return true;
  if (!isBarePhrase(entry) || cursor.standsOut(entry)) return isSectionLabel(entry);
  if (section === "features") return !isInline || next?.marker === "threats" || next?.marker === "enemies";
  return label?.marker === "enemies" && !entry.afterBlank;
}

function sectionOf(entry: Entry, current: Section): Section {
  const isListedFeature = current === "features" && isListItem(entry) && !entry.dice;
  if (entry.ruling === "threat") return "threats";
  if (isEnemyLine(entry, { numbered: isListedFeature })) return "enemies";
  if (entry.marker === "pips" && (entry.pips !== 1 || current === "threats")) return "threats";
  if (entry.dice) return current === "threats" && asSinglePool(entry.dice) ? "threats" : "enemies";
  return readEnemyLine(entry).count === undefined || isListedFeature ? current : "enemies";
}

function readFeatures(cursor: Cursor, entry: Entry, place: Place): string[] {
  if (entry.text !== "" && isListItem(entry)) return [entry.text];
  if (entry.text !== "" && !place.isInline) return splitList(entry.text);
  cursor.report(entry, { code: "unplaced" }, ["feature", "continuation"]);
  return [];
}

/** One hollow pip starts the next threat, and a filled one is a move. */
function isDetailOf(threat: Entry, entry: Entry): boolean {
  if (!isDetail(entry) || entry.line === threat.line || entry.marker === "bullet") return false;
  if (entry.marker !== "pips" || entry.ruling === "move") return true;
  return entry.text !== "" && entry.ruling !== "threat" && !/^\P{L}*[○◯⚪]/u.test(entry.source);
}

function readThreatDetails(cursor: Cursor, threat: Entry): ThreatDetails {
  const own = new Set<Entry>();
  let isLabelled = false;
  for (let entry = cursor.peek(); entry && isDetailOf(threat, entry); entry = cursor.peek(own.size)) {
    own.add(entry);
    isLabelled ||= entry.marker === "detailLabel";
    const isSure = isLabelled || (isInCapitals(entry.text) && cursor.capitalsStandOut);
    if (entry.marker === "pips" && !isSure) cursor.reportGuess(entry, "move", ["threat"]);
  }
  return threatDetailsOf(readDetails(cursor, NO_DICE, {}, own));
}

function readThreat(cursor: Cursor, entry: Entry, place: Place): Threat | undefined {
  const timer = entry.dice && asSinglePool(entry.dice);
  const threat = timer ?? (entry.pips === undefined ? undefined : { name: entry.text, suspense: entry.pips });
  if (!threat?.name) {
    cursor.report(entry, { code: threat ? "missingName" : "unplaced" }, ["feature", "enemy", "continuation"]);
    return undefined;
  }
  // Below a line of threats, `4d archers` could as well be the first enemy.
  if (timer && place.isInline && entry.line !== place.label?.line) cursor.reportGuess(entry, "threat", ["enemy"]);
  return { ...threat, ...readThreatDetails(cursor, entry) };
}

export function readBattleground(cursor: Cursor, name: string): Battleground {
  const features: string[][] = [];
  const threats: (Threat | undefined)[] = [];
  const enemies: (Enemy | undefined)[] = [];
  let place: Place = { section: "enemies" };
  for (const entry of cursor.takeWhile((next) => belongs(cursor, next, place))) {
    if (entry.fault) {
      cursor.report(entry, entry.fault);
      if (mayBeHead(entry) && entry.marker !== "bullet") reportDetails(cursor);
    } else if (isSectionLabel(entry)) {
      const isInline = entry.text !== "" || cursor.peek()?.line === entry.line;
      place = { section: entry.marker, label: entry, isInline };
      features.push(splitList(entry.text));
    } else {
      place.section = sectionOf(entry, place.section);
      if (place.section === "features") features.push(readFeatures(cursor, entry, place));
      else if (place.section === "threats") threats.push(readThreat(cursor, entry, place));
      else enemies.push(readEnemy(cursor, entry));
    }
  }
  return {
    kind: "battleground",
    name,
    features: features.flat(),
    threats: threats.filter((threat) => threat !== undefined),
    enemies: enemies.filter((enemy) => enemy !== undefined),
  };
}
