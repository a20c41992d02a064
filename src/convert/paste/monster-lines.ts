/** What the lines of a monster's block can be. */
import type { Rank } from "../notation/descriptions.ts";
import { LONGEST_ENTRY } from "../notation/formatting.ts";
import { labelCalled, readLabel, undecorated, wordsFor } from "../notation/labels.ts";
import { CROSS, isInCapitals, pattern, PIP, STAR } from "../notation/marks.ts";
import { isCombatRank, readRank } from "../notation/rank.ts";
import { type Line, reworded } from "./lines.ts";

export const SENSES = ["sights", "sounds", "smells"] as const;
export const FACTS = ["wants", "avoids", ...SENSES, "family", "palette", "role", "tier"] as const;
export type FactName = (typeof FACTS)[number];

export interface Fact {
  name: FactName;
  /** Blank where the label stands over its words. */
  text: string;
}

const RUN_IN = pattern(`^(${wordsFor(["avoids", "wants", ...SENSES])}) (.+)$`);
const SENSE_EMOJI = { sights: /^(?:👁|👀)/u, sounds: /^(?:👂|🔊)/u, smells: /^👃/u };
const COLOR =
  "(?:black|white|gr[ae]y|red|green|blue|brown|yellow|orange|purple|pink|gold|silver|violet|beige|olive|tan)";
const ONE_COLOR = pattern(`^[\\p{L}-]+ ${COLOR}$`);

/** The book writes `Wants to feed.` with no colon. A sense's label then needs capitals or bold, as `Smells fear` is a trait. */
export function factIn({ marker, text, raw }: Line): Fact | undefined {
  if (!["none", "heading", "bullet"].includes(marker) && !(marker === "star" && text.includes(":"))) return undefined;
  const label = readLabel(text, FACTS);
  if (label && !label.remark) return { name: label.name, text: label.rest };
  const [, word = "", rest = ""] = RUN_IN.exec(undecorated(text)) ?? [];
  const name = FACTS.find((each) => each === labelCalled(word));
  const isDrive = /want|veut|quiere|vuole/i.test(word) && /^\p{Lu}/u.test(word) && marker === "none";
  if (name && (isDrive || isInCapitals(word) !== isInCapitals(rest) || raw.includes(`*${word}*`)))
    return { name, text: rest };
  const sense = SENSES.find((each) => SENSE_EMOJI[each].test(text));
  return sense && { name: sense, text: undecorated(text).trim() };
}

/** A line that holds only a role, a tier or both. */
export function rankIn({ marker, text }: Line): Rank | undefined {
  if ((marker !== "none" && marker !== "heading") || text.length > 30) return undefined;
  const { rank } = readRank(`x (${text.replace(/^\((.*)\)$/, "$1")})`);
  return isCombatRank(rank) && (!rank.role || isCombatRank({ role: rank.role })) ? rank : undefined;
}

/** The names of a palette, which the book prints with no label. */
export function colorsIn({ marker, text, ruling }: Line, fewest = 1): string[] | undefined {
  if (marker !== "none" || ruling === "description" || text.length > 80) return undefined;
  const listed = text.split(/ ?[,·•|/] ?/);
  const words = text.split(" ");
  const names =
    listed.length > 1 || words.length !== 6 ? listed : [0, 2, 4].map((at) => words.slice(at, at + 2).join(" "));
  const areShort =
    names.length >= fewest && names.length <= 4 && names.every((name) => /^[\p{L}-]+(?: [\p{L}-]+)?$/u.test(name));
  return areShort && 2 * names.filter((name) => ONE_COLOR.test(name)).length > names.length ? names : undefined;
}

/** The number and the words of a table's row, such as `3. In a well`. */
export function rowIn({ source }: Line): { number: number; text: string } | undefined {
  const [, number, dieFace, text] = /^(?:(\d{1,3})[.):]?|([⚀-⚅])) (?!d\b)(.+)$/u.exec(source) ?? [];
  return text ? { number: dieFace ? "⚀⚁⚂⚃⚄⚅".indexOf(dieFace) + 1 : Number(number), text } : undefined;
}

const BREAK = pattern(
  ` ?[.;·•|–—] (?=${wordsFor([...FACTS, "traits", "moves", "fail", "table"])} ?:)|(?: · |(?<=\\.) )(?=${wordsFor(["wants", "avoids"])} )`,
);
const FIRST_MARK = pattern(`^(.{1,120}?)[ :·–—]{1,4}((?:${STAR}|${PIP}|${CROSS}) ?\\p{L}.*)$`);

/** The lines that a block on one line stands for. */
export function unfoldedBlock(line: Line): Line[] {
  const isOneLine = line.source.length <= LONGEST_ENTRY && ["none", "bullet", "heading"].includes(line.marker);
  const [first = "", ...others] = isOneLine ? line.text.split(BREAK) : [];
  const [, name, details] = FIRST_MARK.exec(first) ?? [];
  if (others.length === 0 && !(name && isCombatRank(readRank(name).rank) && !/^\d/.test(name))) return [line];
  const pieces = [...(name && details ? [name, details] : [first]), ...others];
  return pieces.map((piece, index) => reworded({ ...line, afterBlank: index === 0 && line.afterBlank }, piece));
}
