/** YAML takes some of the marks in an unquoted text for its own, and drops the words that they start. */
import { type Document, visit } from "yaml";

export interface DroppedWords {
  offset: number;
  words: string;
  readAs: "a comment" | "an anchor" | "a tag";
}

/** People put a space after the mark of a real comment, and none in "the #1 duelist" or "#7a2e1d". */
const CLOSE_SET_COMMENT = /[ \t]*(#[^\s#].*)/y;

export function droppedWords(document: Document.Parsed, text: string): DroppedWords[] {
  const dropped: DroppedWords[] = [];
  const aliases = new Set<string>();
  visit(document, { Alias: (_, { source }) => void aliases.add(source) });
  visit(document, {
    Scalar(place, { type, value, anchor, tag, range }) {
      if (place === "key" || type !== "PLAIN" || !range) return;
      CLOSE_SET_COMMENT.lastIndex = range[1];
      const [, comment] = (typeof value === "string" || value === null ? CLOSE_SET_COMMENT.exec(text) : null) ?? [];
      if (comment) dropped.push({ offset: range[1], words: comment, readAs: "a comment" });
      if (anchor && !aliases.has(anchor)) dropped.push({ offset: range[0], words: `&${anchor}`, readAs: "an anchor" });
      if (tag?.startsWith("!")) dropped.push({ offset: range[0], words: tag, readAs: "a tag" });
    },
  });
  return dropped;
}
