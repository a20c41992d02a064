/** Reads one YAML or JSON file (JSON is YAML too), keeping the line of each value. */
import { readFileSync, statSync } from "node:fs";
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter } from "yaml";
import { type Decoded, decodeText } from "../../../src/convert/decode.ts";
import { BadYaml, composeYaml, valueOf, withPlainIndents } from "../../../src/convert/limited-yaml.ts";
import { assertSize, FILE_LIMITS, type LimitCode, OverLimit } from "../../../src/convert/limits.ts";
import { lineAt } from "../../../src/convert/text.ts";
import type { Fault, FieldPath } from "../fault.ts";
import { droppedWords } from "./dropped-words.ts";

type Warning = Pick<Fault, "line" | "message" | "fix">;

export interface Source {
  value: unknown;
  /** Where the value may not be what the author meant. */
  warnings: Warning[];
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
  NON_STRING_KEY: 'Put quotes round a text that starts with "{" or "[".',
  TAB_AS_INDENT: "Indent with spaces.",
};

/** Things that come along with pasted text, and that the parser's own message would not point to. */
const STRAY_LINES = [
  { pattern: /^```/m, what: "a Markdown code fence" },
  { pattern: /^[ \t]*\/[/*]/m, what: "a comment in a form that neither YAML nor JSON allows" },
];

function explainBadYaml({ code, message, line }: BadYaml, text: string): Unreadable {
  // Markdown's *emphasis* at the start of a value reads as an alias.
  if (code === "NO_ANCHOR") return new Unreadable(`${message}.`, 'Put quotes round a text that starts with "*".', line);
  for (const { pattern, what } of STRAY_LINES) {
    const found = text.search(pattern);
    if (found >= 0) return new Unreadable(`This line is ${what}.`, "Remove it.", lineAt(text, found));
  }
  const fix = SYNTAX_FIXES[code] ?? "Check the quotes, brackets and indentation, and that the file is whole.";
  return new Unreadable(`This is not valid YAML or JSON: ${message}.`, fix, line);
}

function parseDocument(text: string, lines: LineCounter): Document.Parsed {
  let documents: Document.Parsed[];
  try {
    documents = composeYaml(text, lines);
  } catch (error) {
    throw error instanceof BadYaml ? explainBadYaml(error, text) : error;
  }
  const [document, second] = documents.filter(({ contents }) => !isScalar(contents) || contents.value !== null);
  if (!document?.contents) throw new Unreadable("The file is empty.", "Write an entry in it, or delete it.");
  if (second) {
    const { line } = lines.linePos(second.range[0]);
    throw new Unreadable("The file holds a second entry.", "Give each entry a file of its own.", line);
  }
  return document;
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
  return {
    value: valueOf(document),
    warnings: droppedWords(document, text).map(({ offset, words, readAs }) => ({
      line: lines.linePos(offset).line,
      message: `"${words}" is read as ${readAs}, and left out.`,
      fix: `Put quotes round the whole text${readAs === "a comment" ? ', or a space after a real comment\'s "#"' : ""}.`,
    })),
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

const SPLIT_IT = "Split it into smaller entries.";
const WRITE_OUT = "Write the repeated values out.";

const OVER_LIMIT: Record<LimitCode, (limit: number) => [message: string, fix: string]> = {
  tooLarge: (limit) => [`The file is over ${limit} MB.`, SPLIT_IT],
  tooDeep: (limit) => [`The file nests more than ${limit} deep.`, "Look for unclosed brackets or a looping alias."],
  tooManyValues: (limit) => [`The file has over ${limit} values and marks.`, SPLIT_IT],
  tooManyDocuments: (limit) => [`The file holds over ${limit} entries.`, "Give each entry a file of its own."],
  tooManyAliases: (limit) => [`The file has over ${limit} aliases or anchors.`, WRITE_OUT],
  runawayAliases: (limit) => [
    `The file's aliases expand to too much: over ${limit} values, or ${FILE_LIMITS.yamlMegabytes} MB of text.`,
    WRITE_OUT,
  ],
};

const DOUBTS: Record<NonNullable<Decoded["doubt"]>["code"], Omit<Warning, "line">> = {
  notUtf8: {
    message: "This line is not valid UTF-8, so the whole file is read as Windows-1252.",
    fix: "Check the line, and save the file as UTF-8.",
  },
  lostCharacter: { message: "This line has a character that cannot be read.", fix: "Type it again." },
};

export function readSource(file: string): Source {
  try {
    assertSize(statSync(file).size, FILE_LIMITS.yamlMegabytes);
    const { text, doubt } = decodeText(readFileSync(file));
    if (text.includes("\0")) throw new Unreadable("This is not UTF-8, UTF-16 or Windows-1252.", "Save it as UTF-8.");
    const source = parseSource(withPlainIndents(text));
    if (doubt) source.warnings.unshift({ line: doubt.line, ...DOUBTS[doubt.code] });
    return source;
  } catch (error) {
    throw error instanceof OverLimit ? new Unreadable(...OVER_LIMIT[error.code](error.limit), error.line) : error;
  }
}
