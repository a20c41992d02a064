/** Reads one YAML or JSON file (JSON is YAML too), keeping the line of each value. */
import { readFileSync, statSync } from "node:fs";
import { Composer, type CST, type Document, isAlias, isMap, isNode, isScalar, isSeq, Lexer, LineCounter, Parser, visit } from "yaml";
import { decodeText } from "../../../src/convert/text.ts";
import type { Fault, FieldPath } from "../fault.ts";

const MOST_BYTES = 20 * 1024 * 1024;
const MOST_DEPTH = 64;
const MOST_ALIASES = 1000;

export interface Source {
  value: unknown;
  /** The line of a field, or of the nearest one that holds it; with `quote`, the line in it that has those words. */
  lineOf(at: FieldPath, quote?: string): number;
  /** A number or boolean exactly as it was typed. */
  typedText(at: FieldPath): string | undefined;
}

/** A fault that stops a file from being read at all. */
export class Unreadable extends Error implements Omit<Fault, "file"> {
  constructor(
    message: string,
    readonly fix: string,
    readonly line = 1,
  ) {
    super(message);
  }
}

const tooDeep = (line?: number): Unreadable =>
  new Unreadable(`The file nests more than ${MOST_DEPTH} deep.`, "Look for unclosed brackets or a looping alias.", line);

/** Stops at the depth limit while parsing, before any recursion can exhaust the stack. */
function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  const documentAndScalar = 2;
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > MOST_DEPTH + documentAndScalar) throw tooDeep(lines.linePos(parser.offset).line);
  }
  yield* parser.end();
}

const SYNTAX_FIXES: Record<string, string> = {
  BLOCK_AS_IMPLICIT_KEY: 'Put quotes round a value that holds ": ", and check the indentation.',
  DUPLICATE_KEY: "Remove or rename one of the two fields.",
  TAB_AS_INDENT: "Indent with spaces.",
};

/** Things that come along with pasted text, and that the parser's own message would not point to. */
const STRAY_LINES = [
  { pattern: /^```/m, what: "a Markdown code fence" },
  { pattern: /^\s*\/[/*]/m, what: "a comment in a form that neither YAML nor JSON allows" },
];

function strayLine(text: string, lines: LineCounter): Unreadable | undefined {
  for (const { pattern, what } of STRAY_LINES) {
    const found = pattern.exec(text);
    if (found) return new Unreadable(`This line is ${what}.`, "Remove it.", lines.linePos(found.index + found[0].length).line);
  }
  return undefined;
}

function parseDocument(text: string, lines: LineCounter): Document.Parsed {
  const documents = [...new Composer({ merge: true }).compose(tokensOf(text, lines), true, text.length)];
  const [document, second] = documents.filter(({ contents }) => !isScalar(contents) || contents.value !== null);
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) {
    const fix = SYNTAX_FIXES[error.code] ?? "Check the quotes, brackets and indentation, and that the file is whole.";
    const { line } = lines.linePos(error.pos[0]);
    throw strayLine(text, lines) ?? new Unreadable(`This is not valid YAML or JSON: ${error.message}.`, fix, line);
  }
  if (!document?.contents) throw new Unreadable("The file is empty.", "Write an entry in it, or delete it.");
  if (second) {
    const { line } = lines.linePos(second.range[0]);
    throw new Unreadable("The file holds a second entry.", "Give each entry a file of its own.", line);
  }
  return document;
}

/** A copy that shares nothing between aliases, without blank fields or the `$schema` that editors read. */
function tidied(value: unknown, depth: number): unknown {
  if (typeof value === "string") return value.normalize();
  if (typeof value !== "object" || value === null) return value;
  if (depth > MOST_DEPTH) throw tooDeep();
  if (Array.isArray(value)) return value.map((each) => tidied(each, depth + 1));
  const fields = Object.entries(value).filter(([name, each]) => each !== null && name !== "$schema");
  return Object.fromEntries(fields.map(([name, each]) => [name, tidied(each, depth + 1)]));
}

/** Markdown's *emphasis* at the start of a value reads as an alias with no anchor. */
function checkAliases(document: Document.Parsed, lines: LineCounter): void {
  const anchors = new Set<string>();
  visit(document, {
    Value(_, { anchor }) {
      if (anchor) anchors.add(anchor);
    },
    Alias(_, { source, range }) {
      if (anchors.has(source)) return;
      const { line } = lines.linePos(range?.[0] ?? 0);
      throw new Unreadable(`The alias "*${source}" has no anchor.`, 'Put quotes round a text that starts with "*".', line);
    },
  });
}

function valueOf(document: Document.Parsed): unknown {
  try {
    return document.toJS({ maxAliasCount: MOST_ALIASES });
  } catch (error) {
    if (!(error instanceof ReferenceError)) throw error;
    throw new Unreadable("The file's aliases expand to too much.", "Write the repeated values out.");
  }
}

/** The node at a path, or the last one on the way, and where its field starts. */
function follow(document: Document.Parsed, at: FieldPath): { node: unknown; offset: number } {
  let node: unknown = document.contents;
  let offset = document.contents?.range[0] ?? 0;
  for (const step of at) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
    const start: unknown = isSeq(node) ? node.items[Number(step)] : pair?.key;
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
    node = pair ? pair.value : start;
  }
  return { node, offset };
}

function parseSource(text: string): Source {
  const lines = new LineCounter();
  const document = parseDocument(text, lines);
  checkAliases(document, lines);
  return {
    value: tidied(valueOf(document), 1),
    lineOf(at, quote) {
      const { node, offset } = follow(document, at);
      const end = isNode(node) ? node.range?.[1] : offset;
      const within = quote === undefined ? 0 : text.slice(offset, end).indexOf(quote);
      return lines.linePos(offset + Math.max(within, 0)).line;
    },
    typedText(at) {
      const { node } = follow(document, at);
      return isScalar(node) ? node.source : undefined;
    },
  };
}

/** Text copied from a web page has no-break spaces where YAML needs plain ones: in indents, and after a field's name. */
const withPlainIndents = (text: string): string =>
  text.replace(/^[ \u00a0-]*([\w-]+:\u00a0+)?/gm, (start) => start.replaceAll("\u00a0", " "));

export function readSource(file: string): Source {
  if (statSync(file).size > MOST_BYTES) throw new Unreadable("The file is over 20 MB.", "Split it into smaller entries.");
  return parseSource(withPlainIndents(decodeText(readFileSync(file))));
}
