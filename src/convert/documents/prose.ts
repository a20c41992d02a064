const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'", "#x27": "'", nbsp: " " };

/** Foundry turns `@Name[…]` and `[[…]]` into links and rolls, unless an element breaks the run of text. */
export const withoutEnrichers = (html: string): string => html.replace(/@(?=\w+\[)|\[(?=\[)/g, "<span>$&</span>");

/** Plain text, with a blank line between paragraphs, as HTML in which it stays text. */
export const textToHtml = (text = ""): string =>
  text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .split(/\n\s*\n/)
    .filter((paragraph) => paragraph.trim() !== "")
    .map((paragraph) => `<p>${withoutEnrichers(paragraph)}</p>`)
    .join("");

/** The words of a description, as plain text. A link keeps its label. */
export const htmlToText = (html: string): string =>
  html
    .replace(/@(?:UUID|Embed)\[[^[\]]*\]\{([^{}]*)\}/g, "$1")
    .split(/<\/(?:p|li|div|h\d|tr)>|<br\s*\/?>/i)
    .map((block) =>
      block
        .replace(/<[^<>]*>/g, "")
        .replace(/&(#?\w+);/g, (whole, name: string) => (Object.hasOwn(ENTITIES, name) && ENTITIES[name]) || whole)
        .replace(/\s+/g, " ")
        .trim(),
    )
    .filter(Boolean)
    .join("\n\n");
