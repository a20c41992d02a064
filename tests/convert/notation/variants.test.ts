import { describe, expect, it } from "vitest";
import { readNotation } from "../../../src/convert/notation/index.ts";
import { CHANNEL, DRAGON, DRAGON_STORY, EXAMPLES, PIRATES, VILLAGE } from "./examples.ts";

const eachLine = (change) => (text) => text.replace(/^.+$/gm, change);
const titles = (change) => (text) => text.replace(/^[A-Z][A-Z, ]+$/gm, change);
const withoutCase = (value) => JSON.parse(JSON.stringify(value).toLowerCase());

const VARIANTS = {
  "CRLF and a byte-order mark": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "CR line ends": (text) => text.replaceAll("\n", "\r"),
  "no blank lines": (text) => text.replace(/\n+/g, "\n"),
  "a blank line after every line": (text) => text.replaceAll("\n", "\n\n"),
  "non-breaking spaces": (text) => text.replaceAll(" ", "\u00a0"),
  "doubled spaces and indents": eachLine((line) => `\t ${line.replaceAll(" ", "  ")} `),
  "tabs after the marks": (text) => text.replace(/^([*●✗]+|\d+d?) /gm, "$1\t"),
  "no spaces around the marks": (text) => text.replaceAll(" | ", "|").replace(/^([*●✗]+) /gm, "$1"),
  "the website's marks": (text) => text.replace(/^\* /gm, "✱ ").replaceAll("●", "◉").replaceAll("✗", "✘"),
  "hollow pips and ×": (text) => text.replaceAll("●", "○").replaceAll("✗", "×"),
  "spaced pips and x": (text) => text.replaceAll("●●", "● ●").replaceAll("✗", "x"),
  "dashes for traits and moves": (text) => text.replace(/^[*●] /gm, "- "),
  "bullets for traits and moves": (text) => text.replace(/^[*●] /gm, "• "),
  "the book's dashes before stars": (text) => text.replace(/^\* /gm, "- * ").replace(/^● /gm, "- "),
  "Markdown headings": titles("## $&"),
  "underlined headings": titles("$&\n====="),
  "Markdown bold": (text) => titles("**$&**")(text).replace(/^(● )(.+)$|^(\dd \|.+|FEATURES|THREATS)/gm, "$1**$2$3**"),
  "Markdown escapes": (text) => text.replace(/^\* |[|!-]/gm, "\\$&"),
  "Markdown lists": (text) =>
    text.replace(/^(\d+d? [^|]|elders|fine |tax |paying |small, |secret |4d \| pirate)/gm, "- $1"),
  "a chat app's quote": eachLine("> $&"),
  "a terminal's colours": eachLine("\u001b[1;31m$&\u001b[0m"),
  "a code block": (text) => `\`\`\`text\n${text}\n\`\`\``,
  "HTML paragraphs": eachLine("<p>$&</p>"),
  "a PDF's ligatures and soft hyphens": (text) =>
    text.replaceAll("fi", "ﬁ").replaceAll("fl", "ﬂ").replaceAll("er", "e\u00adr"),
  "a PDF's marks on their own lines": (text) => text.replace(/^([*●✗]|\dd \|) /gm, "$1\n"),
  "a PDF's narrow column": (text) =>
    text.replace(DRAGON_STORY, DRAGON_STORY.replace(/(.{28,}?) /g, "$1\n")).replace("waters, ", "waters,\n"),
  "bars lost": (text) => text.replaceAll(" | ", " "),
};

describe("text as people bring it", () => {
  it.each(Object.entries(VARIANTS))("reads the same with %s", (_name, change) => {
    const paste = EXAMPLES.map(({ text }) => text).join("\n\n");
    expect(change(paste)).not.toBe(paste);
    for (const { text, means } of EXAMPLES)
      expect(readNotation(change(text))).toEqual({ descriptions: [means], problems: [] });
    expect(readNotation(change(paste))).toEqual(readNotation(paste));
  });

  it.each([
    ["lower case", (text) => text.toLowerCase()],
    ["capitals", (text) => text.toUpperCase()],
    ["Title Case", (text) => text.toLowerCase().replace(/(?<!\p{L})\p{L}/gu, (letter) => letter.toUpperCase())],
  ])("reads the same in %s", (_name, change) => {
    const paste = EXAMPLES.map(({ text }) => text).join("\n\n");
    for (const text of [paste, ...EXAMPLES.map((example) => example.text)]) {
      expect(withoutCase(readNotation(change(text)))).toEqual(withoutCase(readNotation(text)));
    }
  });

  it.each([
    [CHANNEL, CHANNEL.text.replace(/\n+/g, " ")],
    [
      PIRATES,
      PIRATES.text
        .replace("FEATURES stormy waters, ", "Features:\n* stormy waters\n* ")
        .replace("THREATS ", "### Threats\n"),
    ],
    [PIRATES, PIRATES.text.replace("4d deckhands ", "Enemies:\n4d deckhands\n")],
    [VILLAGE, VILLAGE.text.replace(/^(elders|fine|\dd)/gm, "* $1")],
    [DRAGON, DRAGON.text.replace(/^\dd \|/gm, "### $&")],
  ])("reads another layout of $means.name", ({ means }, text) => {
    expect(readNotation(text)).toEqual({ descriptions: [means], problems: [] });
  });
});
