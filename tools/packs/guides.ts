/** The user guides in `docs/` as one journal entry, with a page for each guide and for each of its sections. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { parseMarkdown } from "../../src/convert/limited-markdown.ts";
import { normalizeText } from "../../src/convert/text.ts";
import { keyFromName } from "./keys.ts";
import { journal } from "./kinds/journal.ts";
import type { GeneratedEntry } from "./source/pack-source.ts";

const DOCS = "docs";
const KEY = "guides";
const FOR_DEVELOPERS = ["architecture", "engine", "foundry", "performance", "releasing", "testing"];
/** These need code or a command line, so they stay out of the game too. Every other page of the docs is a guide. */
const FOR_CREATORS = ["api", "creating", "translating"];
const SECTIONS_LEFT_OUT = ["For macros", "On the command line"];
/** Code is matched too, so that a link inside it is passed over. */
const CODE_OR_LINK = /^ *```[^]*?^ *```|`[^`]+`|(!?)\[([^\]]*)\]\(([^)\s]+)\)/gm;

interface Page {
  file: string;
  name: string;
  key: string;
  level: number;
  text: string;
  /** The anchors of the headings on it. */
  anchors: string[];
}

export interface Guides {
  entry: GeneratedEntry;
  /** Links and pictures that lead nowhere, in the guides and the creators' pages. They are left out of the journal. */
  broken: string[];
}

/** As GitHub makes them. */
const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{Letter}\p{Number} _-]/gu, "")
    .replaceAll(" ", "-");

/** In the order of the README's table, and then by name. */
function docFiles(root: string): string[] {
  const readme = readFileSync(join(root, "README.md"), "utf8");
  const placeOf = (file: string): number =>
    readme.includes(`(${file})`) ? readme.lastIndexOf(`(${file})`) : readme.length;
  return readdirSync(join(root, DOCS))
    .filter((name) => name.endsWith(".md"))
    .map((name) => posix.join(DOCS, name))
    .sort((a, b) => placeOf(a) - placeOf(b) || a.localeCompare(b, "en"));
}

/** Each heading that is not within a list or a quote, with the lines that it takes up. */
function headingsIn(text: string): { name: string; depth: number; start: number; end: number }[] {
  return parseMarkdown(text).flatMap(({ type, level, tag, map }, index, tokens) => {
    if (type !== "heading_open" || level > 0 || !map) return [];
    const name = tokens[index + 1]?.content.replaceAll("`", "") ?? "";
    return { name, depth: Number(tag.slice(1)), start: map[0], end: map[1] };
  });
}

function pagesOf(root: string, file: string): Page[] {
  const guide = keyFromName(posix.parse(file).name);
  let page: Page = { file, name: guide, key: guide, level: 1, text: "", anchors: [""] };
  const pages = [page];
  const text = normalizeText(readFileSync(join(root, file), "utf8"));
  const lines = text.split(/(?<=\n)/);
  let linesTaken = 0;
  for (const { name, depth, start, end } of headingsIn(text)) {
    if (depth <= 2) {
      page.text += lines.slice(linesTaken, start).join("");
      linesTaken = end;
    }
    if (depth === 1) page.name = name;
    if (depth === 2) {
      page = { file, name, key: `${guide}-${keyFromName(name)}`, level: 2, text: "", anchors: [] };
      pages.push(page);
    }
    page.anchors.push(anchorOf(name));
  }
  page.text += lines.slice(linesTaken).join("");
  return pages;
}

const isGuide = ({ file, name }: Page): boolean =>
  ![...FOR_DEVELOPERS, ...FOR_CREATORS].includes(posix.parse(file).name) && !SECTIONS_LEFT_OUT.includes(name);

export function readGuides(root: string): Guides {
  const pages = docFiles(root).flatMap((file) => pagesOf(root, file));
  const broken: string[] = [];

  function relink(
    from: string,
    { isPicture, label, href }: { isPicture: boolean; label: string; href: string },
  ): string {
    if (/^[a-z]+:/i.test(href)) return `${isPicture ? "!" : ""}[${label}](${href})`;
    const [path = "", anchor = ""] = href.split("#");
    const file = path ? posix.join(DOCS, path) : from;
    const candidates = pages.filter((page) => page.file === file);
    const target = candidates.find(({ anchors }) => anchors.includes(anchor));
    if (target) return isGuide(target) ? `[${label}](journal:${KEY}#${target.key})` : label;
    if (candidates.length === 0 && existsSync(join(root, file))) return isPicture ? `![${label}](${file})` : label;
    broken.push(`${from}: ${href}`);
    return isPicture ? "" : label;
  }

  const linked = pages.flatMap((page) => {
    const { file, name, key, level, text } = page;
    if (FOR_DEVELOPERS.includes(posix.parse(file).name)) return [];
    const relinked = text.replace(CODE_OR_LINK, (code, mark: string, label: string, href: string | undefined) =>
      href === undefined ? code : relink(file, { isPicture: mark === "!", label, href }),
    );
    return isGuide(page) ? { name, key, level, text: relinked } : [];
  });
  const entry = { name: "Guides", pages: linked };
  return { entry: { kind: journal, key: KEY, file: DOCS, entry }, broken };
}
