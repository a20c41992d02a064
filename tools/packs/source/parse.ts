/** Reads one YAML or JSON file (JSON is YAML too), keeping the line of each value. */
import { readFileSync, statSync } from "node:fs";
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, visit } from "yaml";
import {
  composeYaml,
  FILE_LIMITS,
  isTooLarge,
  OverLimit,
  valueOf,
  withPlainIndents,
} from "../../../src/convert/limited-yaml.ts";
import { decodeText } from "../../../src/convert/text.ts";
import type { Fault, FieldPath } from "../fault.ts";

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
    if (found)
      return new Unreadable(`This line is ${what}.`, "Remove it.", lines.linePos(found.index + found[0].length).line);
  }
  return undefined;
}

function parseDocument(text: string, lines: LineCounter): Document.Parsed {
  const documents = composeYaml(text, lines);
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
      throw new Unreadable(
        `The alias "*${source}" has no anchor.`,
        'Put quotes round a text that starts with "*".',
        line,
      );
    },
  });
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
    value: valueOf(document),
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

const OVER_LIMIT: Record<OverLimit["code"], [message: string, fix: string]> = {
  tooDeep: [`The file nests more than ${FILE_LIMITS.depth} deep.`, "Look for unclosed brackets or a looping alias."],
  runawayAliases: ["The file's aliases expand to too much.", "Write the repeated values out."],
};

export function readSource(file: string): Source {
  if (isTooLarge(statSync(file).size))
    throw new Unreadable(`The file is over ${FILE_LIMITS.megabytes} MB.`, "Split it into smaller entries.");
  try {
    return parseSource(withPlainIndents(decodeText(readFileSync(file))));
  } catch (error) {
    throw error instanceof OverLimit ? new Unreadable(...OVER_LIMIT[error.code], error.line) : error;
  }
}
