import type { Cursor } from "./cursor.ts";
import type { Faction, Resource } from "./descriptions.ts";
import { asSinglePool } from "./dice-line.ts";
import { isEnemyLine } from "./enemy-line.ts";
import type { Entry } from "./entries.ts";
import { splitBrackets } from "./rank.ts";
import { isBarePhrase, isChallengeHead } from "./read-challenge.ts";

/** Where no capitals or heading mark a title, it may still stand alone between blank lines, over a close-set list. */
export function isSetApart(cursor: Cursor): boolean {
  const [entry, first, second] = [cursor.peek(), cursor.peek(1), cursor.peek(2)];
  const isOverList =
    first?.afterBlank === true && second?.afterBlank === false && isBarePhrase(first) && isBarePhrase(second);
  return isBarePhrase(entry) && entry?.afterBlank === true && isOverList;
}

export function isResource(cursor: Cursor, entry: Entry): boolean {
  if (entry.dice || entry.fault || entry.text === "") return false;
  if (entry.marker === "bullet" || entry.marker === "star" || (entry.marker === "pips" && entry.pips === 1))
    return true;
  return isBarePhrase(entry) && !cursor.standsOut(entry);
}

function toResource({ text }: Entry): Resource {
  const { name, items } = splitBrackets(text);
  return { name, tags: items };
}

export function isGoal(cursor: Cursor, entry: Entry | undefined): boolean {
  if (!entry?.dice || !asSinglePool(entry.dice) || isEnemyLine(entry, { numbered: true })) return false;
  return !isChallengeHead(entry, cursor.peek(1));
}

/** Reads the goals that follow a faction's title and resources. */
export function readFaction(cursor: Cursor, name: string, resources: Entry[]): Faction {
  const faction: Faction = { kind: "faction", name, resources: resources.map(toResource), goals: [] };
  const belongs = (next: Entry) => next.fault !== undefined || next.ruling === "resource" || isGoal(cursor, next);
  for (const entry of cursor.takeWhile(belongs)) {
    const goal = entry.dice && asSinglePool(entry.dice);
    if (entry.ruling === "resource") faction.resources.push(toResource(entry));
    else if (goal?.name) faction.goals.push(goal);
    else cursor.report(entry, entry.fault ?? { code: "missingName" });
  }
  return faction;
}
