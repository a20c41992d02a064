/** HTML as Markdown: a journal's page on its way in, or a kit's notes on their way out. */
import { Parser } from "htmlparser2";
import { FILE_LIMITS, OverLimit } from "../limits.ts";
import type { SourceLine } from "../notation/entries.ts";
import { BAR, CROSS, DICE, pattern, PIP, STAR } from "../notation/marks.ts";

const STARTS_AS_HTML =
  /^\s*<(?:!doctype|!--|html|meta|body|main|header|article|section|div|p|h[1-6]|[uo]l|table|span|blockquote|pre|b|strong)\b/i;
const BLOCKS =
  /^(?:p|div|section|article|header|footer|aside|blockquote|pre|h[1-6]|[uod]l|d[td]|table|details|summary|figure)$/;
const UNSEEN = ["script", "style", "svg", "head", "template"];
const EMPHASIS = new Map(Object.entries({ em: "*", i: "*", strong: "**", b: "**", code: "`", s: "~~", del: "~~" }));
const STARTS_AS_DETAIL = pattern(`^(?:- )?(?:${PIP}|${STAR}|${CROSS}|\\\\\\* )`);
/** A page that draws the notation's marks with styles names them in its classes. */
const CLASS_MARKS = new Map(Object.entries({ traits: "✱ ", moves: "● ", fail: "✗ " }));
const ONLY_DICE = pattern(`^\\s*${DICE}\\s*${BAR}?\\s*$`);

export const isHtml = (text: string): boolean => STARTS_AS_HTML.test(text) && /<\/\w|<br/i.test(text);

/** Text that Markdown will show as it is, within a line. */
export const escapeInline = (text: string): string => text.replace(/[\\*_`~]|\](?=\()|&(?=#?\w+;)/g, "\\$&");

/** Text that Markdown will not take for the start of a heading, a list or a fence. */
export const escapeStart = (text: string): string =>
  text.replace(/^[#>+=:|-]/, "\\$&").replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");

class MarkdownWriter {
  readonly lines: SourceLine[] = [];
  /** The line of the HTML that is being read. */
  line = 1;
  readonly #open: {
    name: string;
    href?: string | undefined;
    sign?: string | undefined;
    startsAt: number;
    items: number;
  }[] = [];
  #pieces: string[] = [];
  #prefix = "";
  /** The mark that a class gives to the line in hand. */
  #sign = "";
  /** The indent of each list that is open. */
  readonly #indents: string[] = [];
  #rows = 0;
  #cells = 0;

  /** With `isExact`, the Markdown gives the same HTML again. Without it, Markdown that was typed in a page counts. */
  constructor(private readonly isExact: boolean) {}

  #isIn = (...names: string[]): boolean => this.#open.some(({ name }) => names.includes(name));

  #push(raw: string): void {
    if (raw !== "" || this.lines.at(-1)?.raw) this.lines.push({ line: this.line, raw });
  }

  endLine(ending = ""): void {
    const text = this.#pieces.join("").replace(/\s+/g, " ").replaceAll("****", "").trim();
    this.#pieces = [];
    for (const element of this.#open) element.startsAt = -1;
    if (text === "") return;
    const isProse = this.isExact && !this.#isIn("tr");
    const quote = this.isExact && this.#isIn("blockquote") ? "> " : "";
    const sign = STARTS_AS_DETAIL.test(text) ? "" : this.#sign;
    this.#push(quote + (this.#prefix || this.#indents.join("")) + sign + (isProse ? escapeStart(text) : text) + ending);
    this.#prefix = this.#sign = "";
  }

  #endBlock(): void {
    if (this.#isIn("td", "th")) return void this.#pieces.push(" ");
    this.endLine();
    if (!this.#isIn("li")) this.#push("");
  }

  open(name: string, href?: string, classes = ""): void {
    if (this.#open.length >= FILE_LIMITS.htmlDepth) throw new OverLimit("tooDeep", FILE_LIMITS.htmlDepth, this.line);
    // A page can set a pool's dice beside the heading that names it.
    const namesDice = !this.isExact && /^h\d$/.test(name) && ONLY_DICE.test(this.#pieces.join(""));
    if (namesDice) this.#pieces.push(" ");
    else if (BLOCKS.test(name) || name === "hr") this.#endBlock();
    if (name === "hr") this.#push("---");
    if (name === "br" && this.#isIn("td", "th")) this.#pieces.push(" ");
    else if (name === "br") this.endLine(this.isExact ? "\\" : "");
    if (/^h\d$/.test(name)) this.#prefix = `${"#".repeat(Number(name[1]))} `;
    if (name === "table") this.#rows = 0;
    if (name === "tr") [this.#pieces, this.#cells] = [[...this.#pieces, "| "], 0];
    const list = this.#open.at(-1);
    if (name === "li") {
      this.endLine();
      const mark = list?.name === "ol" ? `${++list.items}. ` : "- ";
      this.#prefix = this.#indents.join("") + mark;
      this.#indents.push(" ".repeat(mark.length));
    }
    const sign = this.isExact
      ? undefined
      : classes
          .split(" ")
          .map((word) => CLASS_MARKS.get(word))
          .find(Boolean);
    this.#sign = (name === "li" ? list?.sign : name === "p" ? sign : undefined) ?? this.#sign;
    this.#open.push({ name, href, sign, startsAt: this.#pieces.length, items: 0 });
  }

  /** Markdown's marks must hug their words. */
  #wrap(startsAt: number, before: string, after: string): void {
    const text = this.#pieces.splice(startsAt).join("");
    const letters = Array.from(text, (letter) => (this.isExact ? /\S/ : /[\p{L}\d]/u).test(letter));
    const [all, first, last] = [Array.from(text), letters.indexOf(true), letters.lastIndexOf(true) + 1];
    const [lead, words, tail] = [all.slice(0, first), all.slice(first, last), all.slice(last)].map((run) =>
      run.join(""),
    );
    const isMarked = !this.isExact && text.includes("*");
    this.#pieces.push(first < 0 || isMarked ? text : `${lead ?? ""}${before}${words ?? ""}${after}${tail ?? ""}`);
  }

  close(): void {
    const { name = "", href, startsAt = -1 } = this.#open.pop() ?? {};
    const mark = EMPHASIS.get(name);
    if (mark && startsAt >= 0 && !this.#isIn(name)) this.#wrap(startsAt, mark, mark);
    if (name === "a" && href && startsAt >= 0 && !this.#isIn(name))
      this.#wrap(startsAt, "[", `](${href.replace(/[ ()]/g, (c) => `%${c.charCodeAt(0).toString(16)}`)})`);
    if (name === "td" || name === "th") this.#cells += Math.sign(this.#pieces.push(" | "));
    if (name === "tr") {
      this.#open.push({ name, startsAt: -1, items: 0 });
      this.endLine();
      this.#open.pop();
      if (this.#rows++ === 0) this.#push(`${"| --- ".repeat(this.#cells)}|`);
    }
    if (name === "li") this.endLine();
    if (name === "li") this.#indents.pop();
    if (BLOCKS.test(name) || name === "hr") this.#endBlock();
    if (name === "li" || /^h\d$/.test(name)) this.#prefix = "";
    if (name === "li" || name === "p") this.#sign = "";
  }

  text(text: string): void {
    const isRaw = this.#isIn("pre") || (this.#open.length === 0 && !this.isExact);
    if (this.#isIn(...UNSEEN)) return;
    if (!isRaw) return void this.#pieces.push(this.isExact && !this.#isIn("code") ? escapeInline(text) : text);
    for (const [index, piece] of text.split("\n").entries()) {
      if (index > 0 && this.#pieces.join("").trim() === "") this.#push("");
      if (index > 0) this.endLine();
      this.#pieces.push(piece);
    }
  }
}

function write(html: string, isExact: boolean): SourceLine[] {
  const source = html.replace(/@(?:UUID|Embed)\[[^[\]]*\]\{([^{}]*)\}/g, "$1");
  const writer = new MarkdownWriter(isExact);
  let lineEnd = source.indexOf("\n");
  const follow = (): void => {
    for (; lineEnd >= 0 && lineEnd < parser.startIndex; lineEnd = source.indexOf("\n", lineEnd + 1)) writer.line += 1;
  };
  const parser: Parser = new Parser({
    onopentag: (name, { href, class: classes }) => writer.open(name, href, classes),
    onclosetag: () => writer.close(),
    ontext(text) {
      follow();
      writer.text(text);
    },
  });
  parser.end(source);
  writer.endLine();
  return writer.lines;
}

/** Each line has the number of the HTML's line that it came from. It throws `OverLimit`. */
export function htmlToLines(html: string): SourceLine[] {
  // A page often rules off the traits, the moves and the fail state of one block.
  return write(html, false).filter(
    ({ raw }, index, all) => raw !== "---" || !STARTS_AS_DETAIL.test(all[index + 2]?.raw ?? ""),
  );
}

export const htmlToMarkdown = (html: string): string =>
  write(html, true)
    .map(({ raw }) => raw)
    .join("\n")
    .trim();
