/** The limits that every reader of outside files keeps to. Within them, a file is read in a 512 MB heap. */

export const MEGABYTE = 1024 * 1024;

export const FILE_LIMITS = {
  megabytes: 20,
  depth: 64,
  jsonValues: 500_000,
  /** Documents in one file, with the parts and results that are made for them. */
  documents: 50_000,
  yamlMegabytes: 2,
  /** Names, values, marks and line ends, with each alias written out. */
  yamlTokens: 250_000,
  yamlAliases: 1000,
  markdownMegabytes: 1,
  /** The starts, contents and ends of paragraphs, list items, table cells and the like. */
  markdownTokens: 250_000,
  /** Pasted HTML nests deeper than anything that a person writes. */
  htmlDepth: 256,
} as const;

export type LimitCode =
  "tooLarge" | "tooDeep" | "tooManyValues" | "tooManyDocuments" | "tooManyAliases" | "runawayAliases";

export class OverLimit extends Error {
  constructor(
    readonly code: LimitCode,
    readonly limit: number,
    readonly line = 1,
  ) {
    super(code);
  }
}

export function assertSize(bytes: number, megabytes: number): void {
  if (bytes > megabytes * MEGABYTE) throw new OverLimit("tooLarge", megabytes);
}

/** A copy that shares nothing between aliases, without blank fields or the `$schema` that editors read. */
export function tidied(value: unknown, depth = 1): unknown {
  if (typeof value === "string") return value.normalize();
  if (typeof value !== "object" || value === null) return value;
  if (depth > FILE_LIMITS.depth) throw new OverLimit("tooDeep", FILE_LIMITS.depth);
  if (Array.isArray(value)) return value.map((each) => tidied(each, depth + 1));
  const fields = Object.entries(value).filter(([name, each]) => each !== null && name !== "$schema");
  return Object.fromEntries(fields.map(([name, each]) => [name, tidied(each, depth + 1)]));
}

/** Counts the marks that start a value, before the parser makes an object for each. */
export function assertFewJsonValues(json: string): void {
  const starts = /[,[{]/g;
  for (let count = 0; starts.test(json); count++) {
    if (count >= FILE_LIMITS.jsonValues) throw new OverLimit("tooManyValues", FILE_LIMITS.jsonValues);
  }
}
