/** Markdown, read within the limits and at a cost that grows no faster than the text. */
import MarkdownIt, { type Env, type StateBlock, type Token } from "markdown-it";
import { assertSize, FILE_LIMITS, OverLimit } from "./limits.ts";

/** Short rows are padded and references are written out, so a short text can stand for a huge one. */
const mostExpanded = (text: string): number => 10_000 + 10 * text.length;

export const markdown = new MarkdownIt({ html: true, linkify: true });

// Only what is plainly an address becomes a link, and not a word such as "README.md".
markdown.linkify.set({ fuzzyLink: false }).add("www.", {
  validate(text, start, { re }) {
    const address = re.get_relative_proto_validator();
    address.lastIndex = start;
    return address.exec(text)?.[0].length ?? 0;
  },
  normalize(match) {
    match.url = `http://${match.url}`;
  },
});
// What shows the result must sanitize it in any case, as it may hold HTML.
markdown.validateLink = () => true;

function assertFew(count: number, text: string, line = 1): void {
  const most = Math.min(FILE_LIMITS.markdownTokens, mostExpanded(text));
  if (count > most) throw new OverLimit("tooManyValues", most, line);
}

const linesTried = new WeakMap<StateBlock, number>();

/** Runs before each block, and for each line that a quote tries to run on to, which every later quote does again. */
function checkLimits(state: StateBlock, line: number, _end: number, isWithinQuote: boolean): boolean {
  // Past its own limit on depth, the parser would drop the text without a word.
  if (state.level > FILE_LIMITS.depth) throw new OverLimit("tooDeep", FILE_LIMITS.depth, line + 1);
  const tried = (linesTried.get(state) ?? 0) + Number(isWithinQuote);
  linesTried.set(state, tried);
  assertFew(state.tokens.length + tried, state.src, line + 1);
  return false;
}

markdown.block.ruler.before("table", "limits", checkLimits, { alt: ["blockquote"] });
markdown.core.ruler.after("block", "limits", ({ tokens, src }) => assertFew(tokens.length, src));

/** The blocks of a text, each with its inline tokens as `children`. It throws `OverLimit`. */
export function parseMarkdown(text: string, env: Env = {}): Token[] {
  assertSize(text.length, FILE_LIMITS.markdownMegabytes);
  const blocks = markdown.parse(text, env);
  let letters = 0;
  for (const { children } of blocks) {
    for (const { attrs } of children ?? []) for (const [, value] of attrs ?? []) letters += String(value).length;
  }
  if (letters > mostExpanded(text)) throw new OverLimit("runawayAliases", mostExpanded(text));
  return blocks;
}
