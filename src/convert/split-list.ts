/** The commas and semicolons of several scripts, as a piece of a regular expression. */
export const SEPARATOR = "[,;，；、､،؛]";

const MARKS = new RegExp(`(?<opens>[([（])|(?<closes>[)\\]）])|(?<!\\d)${SEPARATOR}|,(?!\\d)|(?!,)${SEPARATOR}`, "g");

/** Splits a list that is typed on one line. A comma within brackets, or within a number, is part of its item. */
export function splitList(line: string): string[] {
  const cuts: number[] = [];
  const cutsBeforeBrackets: number[] = [];
  for (const { index, groups } of line.matchAll(MARKS)) {
    if (groups?.opens) cutsBeforeBrackets.push(cuts.length);
    else if (groups?.closes) cuts.length = cutsBeforeBrackets.pop() ?? cuts.length;
    else cuts.push(index);
  }
  return [-1, ...cuts].map((cut, place) => line.slice(cut + 1, cuts[place]).trim()).filter(Boolean);
}
