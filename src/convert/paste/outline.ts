/** The headings, paragraphs, list items and table rows of some Markdown, as plain text. */
import type { Token } from "markdown-it";
import { parseMarkdown } from "../limited-markdown.ts";

export interface Unit {
  kind: "heading" | "paragraph" | "item" | "row";
  /** How many lists it is in. */
  depth: number;
  text: string;
  /** The words in bold that it starts with. */
  lead: string;
  /** Of a table's row. */
  cells: string[];
}

function wordsOf(tokens: readonly Token[]): string {
  let address = "";
  const pieces = tokens.map((token) => {
    if (token.type === "link_open") address = token.info === "auto" ? "" : ` (${String(token.attrGet("href"))})`;
    if (token.type === "link_close") return address;
    return token.type.endsWith("break") ? " " : token.content;
  });
  return pieces.join("").replace(/\s+/g, " ").trim();
}

function leadOf(tokens: readonly Token[]): string {
  const start = tokens.findIndex(({ type, content }) => type !== "text" || content !== "");
  const end = tokens.findIndex(({ type }) => type === "strong_close");
  return tokens[start]?.type === "strong_open" ? wordsOf(tokens.slice(start, end)) : "";
}

/** It throws `OverLimit`. */
export function outlineOf(markdown: string): Unit[] {
  const units: Unit[] = [];
  const tokens = parseMarkdown(markdown);
  let depth = 0;
  for (const [index, { type, children, content, nesting }] of tokens.entries()) {
    const [opener, holder] = [tokens[index - 1]?.type, tokens[index - 2]?.type];
    const text = children ? wordsOf(children) : content.replace(/\s+/g, " ").trim();
    if (type.startsWith("list_item")) depth += nesting;
    if (type === "tr_open") units.push({ kind: "row", depth, text: "", lead: "", cells: [] });
    const row = units.at(-1);
    if (row && type === "tr_close") row.text = row.cells.join(": ");
    if (row && (opener === "td_open" || opener === "th_open")) row.cells.push(text);
    else if (text !== "") {
      const kind = opener === "heading_open" ? "heading" : holder === "list_item_open" ? "item" : "paragraph";
      units.push({ kind, depth, text, lead: leadOf(children ?? []), cells: [] });
    }
  }
  return units;
}
