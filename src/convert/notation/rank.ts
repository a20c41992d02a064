/** The brackets after an enemy's name, such as `(mook marksmen)` or `(a few)`. */
import { splitList } from "../split-list.ts";
import { type Rank, TIERS } from "./descriptions.ts";
import { BAR, pattern } from "./marks.ts";

// Brute and overseer are not among the ten roles, but the book's examples use them.
const ROLES = [
  ...["blaster", "lurker", "marauder", "marksman", "predator", "protector", "skirmisher", "swarmer", "tactician"],
  ...["trickster", "brute", "overseer"],
];
const QUANTITY = /^(?:one|two|three|several|many|an? (?:couple|few|handful|bunch|lot|dozen))$/i;

function plural(word: string): string {
  if (word === "marksman") return "marksmen";
  return word.endsWith("s") ? `${word}es` : `${word}s`;
}

function findWord<Word extends string>(words: readonly Word[], text: string): Word | undefined {
  const lower = text.toLowerCase();
  return words.find((word) => word === lower || plural(word) === lower);
}

/** Splits `name (a, b)` into its name and the list in its last brackets. */
export function splitBrackets(text: string): { name: string; items: string[] } {
  const [, name = "", list = ""] = /^(.+)\(([^()]+)\)$/.exec(text) ?? [];
  const items = splitList(list);
  return items.length > 0 ? { name: name.trim(), items } : { name: text, items };
}

const RANK_AFTER_BAR = pattern(`^(.+?) ?(?:${BAR}| [–—-] ) ?([\\p{L} ,]{3,40})$`);

/** Reads `Hag (elite trickster)`, or `Hag | Elite Trickster`. */
export function readRank(text: string): { name: string; rank: Rank } {
  const [, name, words] = RANK_AFTER_BAR.exec(text) ?? [];
  const barred = name && words ? readBracketedRank(`${name} (${words})`) : undefined;
  return barred && isCombatRank(barred.rank) && (barred.rank.role ?? "").split(" ").length === 1
    ? barred
    : readBracketedRank(text);
}

function readBracketedRank(text: string): { name: string; rank: Rank } {
  const { name, items } = splitBrackets(text);
  const quantity = items.find((item) => QUANTITY.test(item));
  const words = items.filter((item) => item !== quantity).join(", ");
  const [first = ""] = /^\p{L}*/u.exec(words) ?? [];
  const tier = findWord(TIERS, first);
  const role = tier ? words.slice(first.length).replace(/^[ ,+–—-]+/, "") : words;
  const rank = {
    ...(tier && { tier }),
    ...(role !== "" && { role: findWord(ROLES, role) ?? role }),
    ...(quantity !== undefined && { quantity: quantity.toLowerCase() }),
  };
  return { name, rank };
}

/** Whether the rank names a tier or one of the book's roles, as other bracketed remarks do not. */
export function isCombatRank({ tier, role }: Rank): boolean {
  return tier !== undefined || ROLES.includes(role ?? "");
}

export function writeRank({ tier, role, quantity }: Rank, isGroup: boolean): string {
  const words = [tier, role && isGroup && ROLES.includes(role) ? plural(role) : role].filter(Boolean).join(" ");
  const items = [words, quantity].filter(Boolean);
  return items.length > 0 ? ` (${items.join(", ")})` : "";
}
