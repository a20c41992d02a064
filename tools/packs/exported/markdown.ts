import Turndown from "turndown";

const LINK = /(@UUID\[[^\]]*\](?:\{[^}]*\})?)/;

/** Gives the `kind:key` that a uuid stands for, if there is one. */
export type FindKey = (uuid: string) => string | undefined;

/** What Markdown cannot say stays HTML. A link to a known entry becomes a link by key. */
export function toMarkdown(html: string, findKey: FindKey): string {
  const service = new Turndown({ headingStyle: "atx", bulletListMarker: "-", emDelimiter: "*", hr: "---" });
  service.keep(["table", "section", "details", "del", "s", "u", "sub", "sup"]);
  const escapeMarkdown = service.escape.bind(service);
  const escape = (text: string): string => escapeMarkdown(text).replace(/<|&(?=#?\w+;)/g, "\\$&");
  const link = (written: string): string => {
    const [, uuid = "", label = ""] = /\[(.*?)\](?:\{(.*)\})?/.exec(written) ?? [];
    const key = findKey(uuid);
    return key ? `[${escape(label)}](${key})` : escape(written);
  };
  service.escape = (text) =>
    text
      .split(LINK)
      .map((part, index) => (index % 2 === 1 ? link(part) : escape(part)))
      .join("");
  return service.turndown(html);
}
