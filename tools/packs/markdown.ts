import { unescape } from "node:querystring";
import { Marked, type Token } from "marked";
import sanitize from "sanitize-html";
import type { Target } from "./catalog.ts";

export interface Resolver {
  /** Called for a link such as `[text](talent:frenzy)`. */
  link(kind: string, key: string): Target | undefined;
  /** Gives the served path of a picture. */
  picture(written: string): string;
}

const KEY_LINK = /^(?!https?:|mailto:)([a-z]+):(.*)$/i;

const ALLOWED: sanitize.IOptions = {
  allowedTags: [...sanitize.defaults.allowedTags, "img", "del", "details", "summary"],
  allowedAttributes: { a: ["href", "title"], img: ["src", "alt", "title"], ol: ["start"], "*": ["class"] },
};

const plainText = (tokens: Token[]): string =>
  tokens
    .map((token) =>
      "tokens" in token && token.tokens ? plainText(token.tokens) : "text" in token ? String(token.text) : " ",
    )
    .join("");

/** Foundry reads a link's label from one run of text, up to the first closing brace. */
const linkLabel = (text: string): string =>
  text.replaceAll("{", "(").replaceAll("}", ")").replaceAll("<", "&lt;").replace(/\s+/g, " ");

/** Foundry turns `@Name[…]` and `[[…]]` into links even in code, unless an element breaks the run of text. */
const keepCodeLiteral = (html: string): string =>
  html.replace(/<code[^]*?<\/code>/g, (code) => code.replace(/@(?=\w+\[)|\[(?=\[)/g, "<span>$&</span>"));

export function toHtml(markdown: string, resolver: Resolver): string {
  const marked = new Marked({
    walkTokens(token) {
      if (token.type === "image") token.href = resolver.picture(unescape(String(token.href)));
    },
    renderer: {
      link({ href, tokens }) {
        const [, kind, key] = KEY_LINK.exec(href) ?? [];
        if (kind === undefined || key === undefined) return false;
        const target = resolver.link(kind, key);
        return target ? `@UUID[${target.uuid}]{${linkLabel(plainText(tokens) || target.name)}}` : "";
      },
    },
  });
  return keepCodeLiteral(sanitize(marked.parse(markdown, { async: false }), ALLOWED).trim());
}
