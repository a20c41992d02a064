/** Removes what PDFs, Markdown, web pages and chat apps add to a line. */
import MarkdownIt from "markdown-it";

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]|[\ufe0e\ufe0f](?=\s|$)/g;
const TERMINAL_COLOUR = /\p{Control}\[[\d;]{0,20}m/gu;
const LIGATURE = /[\ufb00-\ufb06]/g;
const BLOCK_TAG = /<\/?(?:p|br|ul|ol|li)(?:[ /][^<>]{0,200})?>/i;
const CODE_FENCE = /^(?:```|~~~)[a-z]{0,12}$/i;
/** `>>` before a name is a link, and no quotation. */
const QUOTE = /^(?!>>\\?\*? ?\p{L})(?:> ?)+/u;

const inlineMarkdown = new MarkdownIt("zero").enable(["emphasis", "backticks", "escape"]);

/** Longer lines are prose, and searching them for pairs of marks would be slow. */
export const LONGEST_ENTRY = 1000;

function withoutMarkdown(text: string): string {
  if (CODE_FENCE.test(text)) return "";
  const unquoted = text.replace(QUOTE, "");
  if (unquoted.length > LONGEST_ENTRY || !/[*_`\\]/.test(unquoted)) return unquoted;
  const [link = ""] = /^>>\*/.exec(unquoted) ?? [];
  const tokens = inlineMarkdown.parseInline(unquoted.slice(link.length), {})[0]?.children ?? [];
  return (link + tokens.map(({ content }) => content).join("")).trim();
}

/** Without what nobody typed: invisible marks, a terminal's colours and a PDF's ligatures. */
export const asTyped = (line: string): string =>
  line
    .replace(INVISIBLE, "")
    .replace(TERMINAL_COLOUR, "")
    .replace(LIGATURE, (letters) => letters.normalize("NFKC"));

/** The bare text of a line: nothing if it is blank, and several pieces if it holds several HTML paragraphs. */
export function bareTexts(line: string): string[] {
  return asTyped(line)
    .replace(/&nbsp;/gi, " ")
    .split(BLOCK_TAG)
    .map((piece) => withoutMarkdown(piece.replace(/\s+/g, " ").trim()))
    .filter((piece) => piece !== "");
}
