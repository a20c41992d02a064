/** An entry's Markdown as the HTML that Foundry stores. */
import { unescape } from "node:querystring";
import type { Token } from "markdown-it";
import sanitize from "sanitize-html";
import { withoutEnrichers } from "../../src/convert/documents/prose.ts";
import { markdown, parseMarkdown } from "../../src/convert/limited-markdown.ts";
import type { Target } from "./catalog.ts";
import { escapingPlaceholders } from "./placeholders.ts";
import { sanitizeWithinLimit } from "./sanitize.ts";

export interface Resolver {
  /** Called for a link such as `[text](talent:frenzy)`. */
  link(kind: string, key: string): Target | undefined;
  /** Gives the served path of a picture. */
  picture(written: string): string;
  /** Called once for each kind of element that is not allowed. */
  removed(tag: string): void;
}

const KEY_LINK = /^(?!https?:|mailto:)([a-z]+):(.*)$/i;

const ALLOWED_TAGS = [...sanitize.defaults.allowedTags, "img", "del", "details", "summary"];
const ALLOWED: sanitize.IOptions = {
  allowedTags: ALLOWED_TAGS,
  allowedAttributes: { a: ["href", "title"], img: ["src", "alt", "title"], ol: ["start"], "*": ["class"] },
};

const plainText = (tokens: Token[]): string =>
  tokens.map(({ type, content }) => (type.endsWith("break") ? " " : content)).join("");

/** Foundry reads a link's label from one run of text, up to the first closing brace. */
const linkLabel = (text: string): string => text.replaceAll("{", "(").replaceAll("}", ")").replace(/\s+/g, " ");

const keepCodeLiteral = (html: string): string => html.replace(/<code[^]*?<\/code>/g, withoutEnrichers);

/** Puts the text that Foundry reads in the place of each link by key, from its opening token to its closing one. */
function withKeyLinks(tokens: Token[], resolver: Resolver): Token[] {
  const kept: Token[] = [];
  const opened: number[] = [];
  for (const token of tokens) {
    if (token.type === "link_open") opened.push(kept.length);
    const start = token.type === "link_close" ? opened.pop() : undefined;
    const href = start === undefined ? "" : String(kept[start]?.attrGet("href"));
    const [, kind, key] = KEY_LINK.exec(href) ?? [];
    if (start !== undefined && kind !== undefined && key !== undefined) {
      const [target, label] = [resolver.link(kind, unescape(key)), plainText(kept.splice(start))];
      token.type = "text";
      token.content = target ? `@UUID[${target.uuid}]{${linkLabel(label || target.name)}}` : "";
    }
    kept.push(token);
  }
  return kept;
}

/** It throws `OverLimit`. */
export function toHtml(text: string, resolver: Resolver): string {
  const blocks = parseMarkdown(text);
  const escapePlaceholders = escapingPlaceholders(text);
  for (const block of blocks) {
    block.children &&= withKeyLinks(block.children, resolver);
    for (const token of [block, ...(block.children ?? [])]) {
      if (token.type === "image") token.attrSet("src", resolver.picture(unescape(String(token.attrGet("src")))));
      if (token.type.startsWith("html_")) token.content = escapePlaceholders(token.content);
      if (token.tag === "s") token.tag = "del";
    }
  }
  const tags = new Set<string>();
  const rendered = markdown.renderer.render(blocks, markdown.options, {});
  const html = sanitizeWithinLimit(rendered, { ...ALLOWED, onOpenTag: (tag) => void tags.add(tag) });
  for (const tag of tags) if (!ALLOWED_TAGS.includes(tag)) resolver.removed(tag);
  return keepCodeLiteral(html.trim());
}
