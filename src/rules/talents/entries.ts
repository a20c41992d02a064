/** The words of one entry of a choice. Its detail, such as a theorem's school, is kept in brackets at the end. */
import type { Choice } from "./schema.ts";

/** Every way to keep so many of a crucible's words, in their order. */
export function phrasesOf(words: readonly string[], keep = words.length): string[] {
  if (keep >= words.length) return [words.join(" ")];
  if (keep === 1) return [...words];
  const [first = "", ...rest] = words;
  return [...phrasesOf(rest, keep - 1).map((phrase) => `${first} ${phrase}`), ...phrasesOf(rest, keep)];
}

export const withDetail = (words: string, detail: string): string => (detail ? `${words} (${detail})` : words);

/** Brackets that hold anything but one of the choice's own words are part of the entry. */
export function splitDetail(entry: string, choice: Pick<Choice, "detail">): { words: string; detail: string } {
  const detail = choice.detail?.words.find((word) => entry.endsWith(withDetail("", word))) ?? "";
  return { words: entry.slice(0, entry.length - withDetail("", detail).length), detail };
}
