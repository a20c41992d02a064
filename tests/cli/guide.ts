import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT } from "./scratch.ts";

/** The contents of each code block of one language in a page of the manual. */
export function blocksIn(page, language) {
  const blocks = readFileSync(join(CHECKOUT, "docs", page), "utf8").matchAll(/```(\w+)\r?\n(.*?)```/gs);
  return [...blocks].filter(([, marked]) => marked === language).map(([, , contents]) => contents);
}

/** The arguments of each of our commands that a page shows. */
export const commandsIn = (page) =>
  blocksIn(page, "sh")
    .flatMap((block) => block.trim().split(/\r?\n/))
    .map((line) => line.split(" ").slice(1));
