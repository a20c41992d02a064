/** YAML, and the limits that every reader of outside files keeps to. */
import { Composer, type CST, type Document, Lexer, LineCounter, Parser } from "yaml";

export const FILE_LIMITS = { megabytes: 20, depth: 64 } as const;
const MOST_ALIASES = 1000;

export const isTooLarge = (bytes: number): boolean => bytes > FILE_LIMITS.megabytes * 1024 * 1024;

export class OverLimit extends Error {
  constructor(
    readonly code: "tooDeep" | "runawayAliases",
    readonly line = 1,
  ) {
    super(code);
  }
}

/** Stops at the depth limit while parsing, before any recursion can exhaust the stack. */
function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  const documentAndScalar = 2;
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > FILE_LIMITS.depth + documentAndScalar)
      throw new OverLimit("tooDeep", lines.linePos(parser.offset).line);
  }
  yield* parser.end();
}

export const composeYaml = (text: string, lines = new LineCounter()): Document.Parsed[] => [
  ...new Composer({ merge: true }).compose(tokensOf(text, lines), true, text.length),
];

/** A copy that shares nothing between aliases, without blank fields or the `$schema` that editors read. */
export function tidied(value: unknown, depth = 1): unknown {
  if (typeof value === "string") return value.normalize();
  if (typeof value !== "object" || value === null) return value;
  if (depth > FILE_LIMITS.depth) throw new OverLimit("tooDeep");
  if (Array.isArray(value)) return value.map((each) => tidied(each, depth + 1));
  const fields = Object.entries(value).filter(([name, each]) => each !== null && name !== "$schema");
  return Object.fromEntries(fields.map(([name, each]) => [name, tidied(each, depth + 1)]));
}

export function valueOf(parsed: Document.Parsed): unknown {
  try {
    return tidied(parsed.toJS({ maxAliasCount: MOST_ALIASES }));
  } catch (error) {
    throw error instanceof ReferenceError && /excessive/i.test(error.message) ? new OverLimit("runawayAliases") : error;
  }
}

/** Text copied from a web page has no-break spaces where YAML needs plain ones: in indents, and after a field's name. */
export const withPlainIndents = (text: string): string =>
  text.replace(/^[ \u00a0-]*([\w-]+:\u00a0+)?/gm, (start) => start.replaceAll("\u00a0", " "));
