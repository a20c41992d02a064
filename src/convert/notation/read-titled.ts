/** The blocks that start with a title. What comes below the title decides which one it is. */
import type { Cursor } from "./cursor.ts";
import type { Battleground, Faction, FactionGroup, LinkedChallenge } from "./descriptions.ts";
import { hasName } from "./dice-line.ts";
import { isEnemyLine } from "./enemy-line.ts";
import type { Entry } from "./entries.ts";
import { isInCapitals } from "./marks.ts";
import type { Ruling } from "./problems.ts";
import { isNote, readProse } from "./prose.ts";
import { readBattleground, startsBattleground } from "./read-battleground.ts";
import { DETAIL_RULINGS, isBarePhrase, isChallengeHead, isDetail, readParts } from "./read-challenge.ts";
import { isGoal, isResource, isSetApart, readFaction } from "./read-faction.ts";

const IN_SEQUENCE = / ?\(in sequence\)$/i;
export const STRAY_RULINGS: Ruling[] = ["title", "description", ...DETAIL_RULINGS, "resource", "continuation", "notes"];

export function mayBeTitle(entry: Entry): boolean {
  return entry.marker === "heading" ? !entry.dice && !entry.fault : isBarePhrase(entry);
}

function readLinkedChallenge(cursor: Cursor, title: Entry): LinkedChallenge {
  const name = title.text.replace(IN_SEQUENCE, "") || title.text;
  const linked: LinkedChallenge = {
    kind: "linkedChallenge",
    name,
    mode: name === title.text ? "parallel" : "sequence",
    parts: [],
  };
  const isPart = (entry: Entry | undefined, next: Entry | undefined) =>
    isChallengeHead(entry, next) && (linked.parts.length === 0 || entry?.dice?.pools.length === 1);
  // Under a title that stands out, a line that does not is no new title: it is a page number or the like.
  const isStray = (entry: Entry) =>
    isBarePhrase(entry) &&
    cursor.standsOut(title) &&
    !cursor.standsOut(entry) &&
    isPart(cursor.peek(1), cursor.peek(2));
  const isLostPart = (entry: Entry) => entry.fault !== undefined || isDetail(entry);
  for (const entry of cursor.takeWhile((next) => isPart(next, cursor.peek(1)) || isStray(next) || isLostPart(next))) {
    if (entry.fault) cursor.report(entry, entry.fault);
    else if (isDetail(entry)) cursor.report(entry, { code: "noChallenge" });
    else if (!entry.dice) cursor.report(entry, { code: "unplaced" }, STRAY_RULINGS);
    else if (!hasName(entry.dice)) cursor.report(entry, { code: "missingName" });
    else {
      linked.parts.push(...readParts(cursor, entry.dice));
      if (entry.dice.pools.length === 1) continue;
      if (entry.dice.mode === "sequence") linked.mode = "sequence";
      break;
    }
  }
  if (linked.parts.length === 1 && !cursor.standsOut(title)) cursor.reportGuess(title, "title", []);
  return linked;
}

function takeResources(cursor: Cursor, title: Entry): Entry[] {
  const startsNextFaction = !cursor.standsOut(title) && isSetApart(cursor);
  if (startsNextFaction) return [];
  return [...cursor.takeWhile((entry) => isResource(cursor, entry) && !isEnemyLine(entry, { numbered: true }))];
}

const takeLabel = (cursor: Cursor, marker: "resources" | "goals"): Entry[] => [
  ...cursor.takeWhile((entry) => entry.marker === marker),
];

/** Any heading in a GM's notes can have a list and a pool below it. The book writes a faction's in capitals. */
function isDoubtfulFaction(cursor: Cursor, title: Entry, resources: Entry[]): boolean {
  const isListed = resources.some(({ marker }) => marker !== "none") || cursor.peek()?.marker !== "none";
  return (title.marker === "heading" || isListed) && !isInCapitals(title.text);
}

function readBody(cursor: Cursor, title: Entry): LinkedChallenge | Battleground | Faction | undefined {
  const labels = takeLabel(cursor, "resources");
  const phrases = takeResources(cursor, title);
  labels.push(...takeLabel(cursor, "goals"));
  const next = cursor.peek();
  const isEncounter = startsBattleground(next) || isChallengeHead(next, cursor.peek(1));
  const hasGoals = isGoal(cursor, next);
  const isLabelled = labels.length > 0 || title.ruling === "faction";
  if (isLabelled ? hasGoals || phrases.length > 0 : hasGoals && !isEncounter) {
    if (!isLabelled && isDoubtfulFaction(cursor, title, phrases)) cursor.reportGuess(title, "faction", ["notes"]);
    return readFaction(cursor, title.text, phrases);
  }
  for (const label of labels) cursor.report(label, { code: "unplaced" });
  for (const phrase of phrases) cursor.report(phrase, { code: "unplaced" }, STRAY_RULINGS);
  // A list between them shows that the title is not the challenge's.
  if (!isEncounter || (phrases.some(({ marker }) => marker !== "none") && !startsBattleground(next))) return undefined;
  return startsBattleground(next) ? readBattleground(cursor, title.text) : readLinkedChallenge(cursor, title);
}

function isEmpty(block: LinkedChallenge | Battleground | Faction): boolean {
  return Object.values(block).every((value) => !Array.isArray(value) || value.length === 0);
}

/** A title with nothing of its own below it, which may yet turn out to head a group of factions. */
export interface LoneTitle {
  kind: "loneTitle";
  entries: Entry[];
  group: FactionGroup;
}

export function readTitled(cursor: Cursor, title: Entry): LinkedChallenge | Battleground | Faction | LoneTitle {
  const entries = [title];
  for (let next = cursor.peek(); next && isNote(next); next = cursor.peek(entries.length - 1)) entries.push(next);
  const introduction = readProse<{ description?: string }>(cursor, {});
  const block = readBody(cursor, title);
  if (block && !isEmpty(block)) return { ...block, ...introduction };
  return {
    kind: "loneTitle",
    entries,
    group: { kind: "factionGroup", name: title.text, factions: [], ...introduction },
  };
}
