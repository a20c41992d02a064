import type { Cursor } from "./cursor.ts";
import {
  type Challenge,
  type ChallengeDetails,
  type ChallengePart,
  DEFAULT_SUSPENSE,
  type LinkedChallenge,
} from "./descriptions.ts";
import { asSinglePool, type DiceLine, readDiceLine } from "./dice-line.ts";
import { isEnemyLine } from "./enemy-line.ts";
import type { Entry } from "./entries.ts";
import { BAR, DICE, isInCapitals, pattern } from "./marks.ts";
import { type Flags, readFlags } from "./part-options.ts";
import type { Ruling } from "./problems.ts";
import { readRank } from "./rank.ts";

export const DETAIL_RULINGS: Ruling[] = ["trait", "move", "failState"];

/** Whether the entry is a trait, a move, a fail state, a label over those, a link or a row of pips. */
export function isDetail(entry: Entry | undefined): boolean {
  if (!entry || entry.fault || entry.ruling === "resource") return false;
  if (entry.marker === "link" || entry.marker === "detailLabel") return true;
  if (entry.marker === "pips") return entry.pips === 1 || entry.text === "";
  const isListed = entry.marker === "star" || entry.marker === "bullet";
  return entry.marker === "cross" || (isListed && !entry.dice && !isEnemyLine(entry, { numbered: true }));
}

/** A challenge starts with a bar or pips. Copying can lose the bar, and then the details below give it away. */
export function isChallengeHead(entry: Entry | undefined, next: Entry | undefined): boolean {
  return entry?.dice !== undefined && (entry.dice.hasBar || entry.dice.pips !== undefined || isDetail(next));
}

export const hasFlags = ({ dice }: Entry): boolean => readFlags(dice?.name ?? "").flags !== undefined;

/** Words with no marker, dice or rank, that do not read as prose. */
export function isBarePhrase(entry: Entry | undefined): boolean {
  if (entry?.marker !== "none" || entry.dice || entry.fault || entry.isProse) return false;
  return !isEnemyLine(entry, { numbered: true });
}

const SIGN_OF_HEAD = pattern(`${BAR}|(?<![\\p{L}\\d])(?:${DICE}|\\d*d\\d)`);

/** Whether a line that could not be read has dice or a bar, and so may own the details below it. */
export const mayBeHead = (entry: Entry): boolean => !entry.isProse && SIGN_OF_HEAD.test(entry.text);

/** Leaves out the details at the cursor, whose head could not be read. */
export function reportDetails(cursor: Cursor): void {
  for (const entry of cursor.takeWhile(isDetail)) cursor.report(entry, { code: "noChallenge" });
}

/** `-` and `•` start both traits and moves. Capitals decide, and failing that the GM is asked. */
function readBullet(cursor: Cursor, entry: Entry, traitsHaveStars: boolean): "traits" | "moves" {
  if (isInCapitals(entry.text)) return "moves";
  if (traitsHaveStars) {
    cursor.reportGuess(entry, "move", ["trait", "failState"]);
    return "moves";
  }
  const capitalsDecide = cursor.hasCapitals && /^\P{L}*\p{Ll}/u.test(entry.text);
  if (!capitalsDecide) cursor.reportGuess(entry, "trait", ["move", "failState"]);
  return "traits";
}

function readFailState(cursor: Cursor, entry: Entry, details: ChallengeDetails): void {
  const line = readDiceLine(entry.text);
  if (details.failState) cursor.report(entry, { code: "secondFailState" }, ["trait", "move"]);
  else if (line && "code" in line) cursor.report(entry, line);
  else {
    const pool = line && asSinglePool(line);
    details.failState = pool ? { dice: pool.dice, text: pool.name } : { text: entry.text };
  }
}

/** What the head says, before any details. `usual` holds the flags that its place gives it. */
function detailsInHead(head: DiceLine, usual: Flags): ChallengeDetails {
  const { name, flags } = readFlags(head.name);
  const { isPlain, poolKind = "task", ...options } = { ...usual, ...flags };
  const { tier } = readRank(name).rank;
  const isPool = !head.hasBar && flags !== undefined && tier !== "elite" && tier !== "boss";
  const suspense = head.pips ?? (isPlain === true || isPool || poolKind !== "task" ? 0 : DEFAULT_SUSPENSE);
  return { suspense, traits: [], moves: [], ...(poolKind !== "task" && { poolKind }), ...options };
}

/** With `own`, it reads those entries and no others. */
export function readDetails(
  cursor: Cursor,
  head: DiceLine,
  usual: Flags = {},
  own?: ReadonlySet<Entry>,
): ChallengeDetails {
  const details = detailsInHead(head, usual);
  const isStray = (entry: Entry) =>
    (isBarePhrase(entry) || entry.isProse === true) &&
    isDetail(cursor.peek(1)) &&
    !startsFaction(cursor) &&
    !startsList(entry, cursor.peek(1));
  const isTrait = (entry: Entry) => entry.marker === "star" && !entry.dice?.hasBar;
  let hasPips = head.pips !== undefined;
  let hasStars = false;
  for (const entry of cursor.takeWhile(
    (next) => own?.has(next) ?? (isDetail(next) || isTrait(next) || isStray(next)),
  )) {
    hasStars ||= entry.marker === "star" && !entry.ruling;
    if (entry.marker === "detailLabel") continue;
    if (entry.link && entry.marker === "link") {
      (details[entry.link] ??= []).push(entry.text);
      cursor.links.push(entry);
    } else if (entry.marker === "pips" && entry.text === "" && !hasPips) {
      details.suspense = entry.pips ?? DEFAULT_SUSPENSE;
      hasPips = true;
    } else if (entry.text === "") cursor.report(entry, { code: "missingName" });
    else if (entry.marker === "star") details.traits.push(entry.text);
    else if (entry.marker === "pips") details.moves.push(entry.text);
    else if (entry.marker === "cross") readFailState(cursor, entry, details);
    else if (entry.marker === "bullet" && details.poolKind === "pressure") details.moves.push(entry.text);
    else if (entry.marker === "bullet") details[readBullet(cursor, entry, hasStars)].push(entry.text);
    else {
      cursor.report(entry, { code: "unplaced" }, [...DETAIL_RULINGS, "continuation", "title"]);
      // Traits come first, so one that follows the moves starts another block.
      const startsAgain = cursor.peek()?.marker === "star" && (details.moves.length > 0 || "failState" in details);
      if (startsAgain || mayBeHead(entry)) reportDetails(cursor);
    }
  }
  return details;
}

/** Words that stand apart, over a plain list, are the start of something else. */
const startsList = (entry: Entry, next: Entry | undefined): boolean =>
  entry.afterBlank && /^[-*+•\d]/.test(next?.source ?? "") && !isInCapitals(next?.text ?? "");

/** Whether a title is at the cursor, over a bulleted list that ends in a goal and so holds resources. */
function startsFaction(cursor: Cursor): boolean {
  const isListed = (entry?: Entry) => (entry?.marker === "bullet" || entry?.marker === "star") && !entry.dice;
  let ahead = 1;
  while (isListed(cursor.peek(ahead))) ahead += 1;
  const after = cursor.peek(ahead);
  return isBarePhrase(cursor.peek()) && after?.dice !== undefined && !isChallengeHead(after, cursor.peek(ahead + 1));
}

/** Reads what follows a head that has just been taken. Several pools in the head each get the same details. */
export function readParts(cursor: Cursor, head: DiceLine, usual: Flags = {}): ChallengePart[] {
  const details = readDetails(cursor, head, usual);
  const { name: whole } = readFlags(head.name);
  return head.pools.map(({ dice, name }) => ({ name: name || whole, dice, ...structuredClone(details) }));
}

/** With no bar and only moves below it, a pool could as well be a pressure pool. */
function readLoneParts(cursor: Cursor, entry: Entry, head: DiceLine): ChallengePart[] {
  const parts = readParts(cursor, head, entry.ruling === "pressure" ? { poolKind: "pressure" } : {});
  const hasOnlyMoves = parts.every(
    ({ traits, moves, failState }) => traits.length === 0 && moves.length > 0 && !failState,
  );
  if (hasOnlyMoves && !head.hasBar && head.pips === undefined && !hasFlags(entry))
    cursor.reportGuess(entry, "challenge", ["pressure"]);
  return parts;
}

export function readChallenge(cursor: Cursor, entry: Entry, head: DiceLine): Challenge | LinkedChallenge {
  const parts = readLoneParts(cursor, entry, head);
  if (parts.length === 1 && parts[0]) return { kind: "challenge", ...parts[0] };
  const name = readFlags(head.name).name || parts.map((part) => part.name).join(" + ");
  return { kind: "linkedChallenge", name, mode: head.mode, parts };
}
