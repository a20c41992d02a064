/** YAML, read within the limits and at a cost that grows no faster than the text. */
import {
  Composer,
  CST,
  type Document,
  isAlias,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  Parser,
  type YAMLMap,
} from "yaml";
import { FILE_LIMITS, MEGABYTE, OverLimit, tidied } from "./limits.ts";
import { lineAt } from "./text.ts";

export class BadYaml extends Error {
  constructor(
    /** One of the library's error codes, or `NO_ANCHOR`. */
    readonly code: string,
    reason: string,
    readonly line: number,
  ) {
    super(reason);
  }
}

/** Stops at a limit while parsing, before the stack or the heap can run out. */
function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  const line = (): number => lines.linePos(parser.offset).line;
  const documentAndScalar = 2;
  const counts = { all: 0, alias: 0, anchor: 0 };
  let type: ReturnType<typeof CST.tokenType> = null;
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    // The words of a scalar follow its marker, and may look like any other token.
    type = type === "scalar" ? null : CST.tokenType(lexeme);
    if (type !== "space" && type !== "scalar" && ++counts.all > FILE_LIMITS.yamlTokens)
      throw new OverLimit("tooManyValues", FILE_LIMITS.yamlTokens, line());
    if ((type === "alias" || type === "anchor") && ++counts[type] > FILE_LIMITS.yamlAliases)
      throw new OverLimit("tooManyAliases", FILE_LIMITS.yamlAliases, line());
    // The composer would go on to make an error for every bad escape in a text.
    if (type === "double-quoted-scalar" && lexeme.includes("\\")) {
      CST.resolveAsScalar({ type, source: lexeme, offset: parser.offset, indent: 0 }, true, (offset, code, reason) => {
        throw new BadYaml(code, reason, lineAt(text, offset));
      });
    }
    yield* parser.next(lexeme);
    if (parser.stack.length > FILE_LIMITS.depth + documentAndScalar)
      throw new OverLimit("tooDeep", FILE_LIMITS.depth, line());
  }
  yield* parser.end();
}

/** Checks keys and aliases in one pass. The library's own checks are quadratic, and miss aliases of empty lists. */
function check(documents: Document.Parsed[], lines: LineCounter): void {
  const total = { values: 0, letters: 0 };
  /** What each anchor stands for. It is missing until the anchored value ends. */
  const anchors = new Map<string, typeof total | undefined>();
  const lineOf = ({ range }: Node): number => lines.linePos(range?.[0] ?? 0).line;

  function checkKeys({ items }: YAMLMap): void {
    const seen = new Set<unknown>();
    for (const { key } of items) {
      if (!isScalar(key)) continue;
      if (seen.has(key.value)) throw new BadYaml("DUPLICATE_KEY", "Map keys must be unique", lineOf(key));
      if (key.source !== "<<") seen.add(key.value);
    }
  }

  function expand(name: string, line: number): void {
    if (!anchors.has(name)) throw new BadYaml("NO_ANCHOR", `The alias "*${name}" has no anchor`, line);
    const size = anchors.get(name);
    if (!size) throw new OverLimit("tooDeep", FILE_LIMITS.depth, line);
    total.values += size.values;
    total.letters += size.letters;
    if (total.values > FILE_LIMITS.yamlTokens || total.letters > FILE_LIMITS.yamlMegabytes * MEGABYTE)
      throw new OverLimit("runawayAliases", FILE_LIMITS.yamlTokens, line);
  }

  function visit(node: unknown): void {
    if (isAlias(node)) expand(node.source, lineOf(node));
    if (!isNode(node) || isAlias(node)) return;
    const before = { ...total };
    if (node.anchor) anchors.set(node.anchor, undefined);
    total.values += 1;
    if (isScalar(node)) total.letters += node.source?.length ?? 0;
    if (isMap(node)) checkKeys(node);
    const items = isMap(node) || isSeq(node) ? node.items : [];
    for (const item of items) for (const child of isPair(item) ? [item.key, item.value] : [item]) visit(child);
    if (node.anchor)
      anchors.set(node.anchor, { values: total.values - before.values, letters: total.letters - before.letters });
  }

  for (const { contents } of documents) {
    anchors.clear();
    visit(contents);
  }
}

/** The documents in a text. It throws `BadYaml` or `OverLimit`. */
export function composeYaml(text: string, lines = new LineCounter()): Document.Parsed[] {
  const composer = new Composer({ merge: true, uniqueKeys: false, stringKeys: true });
  const documents: Document.Parsed[] = [];
  for (const parsed of composer.compose(tokensOf(text, lines), true, text.length)) {
    const [error] = parsed.errors;
    if (error) throw new BadYaml(error.code, error.message, lines.linePos(error.pos[0]).line);
    if (documents.push(parsed) > FILE_LIMITS.documents) throw new OverLimit("tooManyDocuments", FILE_LIMITS.documents);
  }
  check(documents, lines);
  return documents;
}

/** The value of a document from `composeYaml`, which has weighed its aliases. */
export const valueOf = (parsed: Document.Parsed): unknown => tidied(parsed.toJS({ maxAliasCount: -1 }));

/** Text copied from a web page has no-break spaces where YAML needs plain ones: in indents, and after a field's name. */
export const withPlainIndents = (text: string): string =>
  text.includes("\u00a0")
    ? text.replace(/^[ \u00a0-]*(\w[\w-]*:\u00a0+)?/gm, (start) => start.replaceAll("\u00a0", " "))
    : text;
