/** The user guides in `docs/` as one journal entry, with a page for each guide and for each of its sections. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { Marked } from "marked";
import { keyFromName } from "./keys.ts";
import { journal } from "./kinds/journal.ts";
import type { GeneratedEntry } from "./source/pack-source.ts";

const DOCS = "docs";
const KEY = "guides";
/** Every other page of the docs is a guide. */
const FOR_DEVELOPERS = ["architecture", "foundry", "testing", "releasing", "performance"];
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
  /** Links and pictures that lead nowhere. They are left out of the journal. */
  broken: string[];
}

/** As GitHub makes them. */
const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{Letter}\p{Number} _-]/gu, "")
    .replaceAll(" ", "-");

/** In the order of the README's table, and then by name. */
function guideFiles(root: string): string[] {
  const readme = readFileSync(join(root, "README.md"), "utf8");
  const placeOf = (file: string): number =>
    readme.includes(`(${file})`) ? readme.lastIndexOf(`(${file})`) : readme.length;
  return readdirSync(join(root, DOCS))
    .filter((name) => name.endsWith(".md") && !FOR_DEVELOPERS.includes(posix.parse(name).name))
    .map((name) => posix.join(DOCS, name))
    .sort((a, b) => placeOf(a) - placeOf(b) || a.localeCompare(b, "en"));
}

function pagesOf(root: string, file: string): Page[] {
  const guide = keyFromName(posix.parse(file).name);
  let page: Page = { file, name: guide, key: guide, level: 1, text: "", anchors: [""] };
  const pages = [page];
  for (const token of new Marked().lexer(readFileSync(join(root, file), "utf8"))) {
    const heading =
      token.type === "heading"
        ? { name: String(token.text).replaceAll("`", ""), depth: Number(token.depth) }
        : undefined;
    if (heading?.depth === 1) page.name = heading.name;
    else if (heading?.depth === 2) {
      page = {
        file,
        name: heading.name,
        key: `${guide}-${keyFromName(heading.name)}`,
        level: 2,
        text: "",
        anchors: [],
      };
      pages.push(page);
    } else page.text += token.raw;
    if (heading) page.anchors.push(anchorOf(heading.name));
  }
  return pages;
}

export function readGuides(root: string): Guides {
  const pages = guideFiles(root).flatMap((file) => pagesOf(root, file));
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
    if (target) return `[${label}](journal:${KEY}#${target.key})`;
    if (candidates.length === 0 && existsSync(join(root, file))) return isPicture ? `![${label}](${file})` : label;
    broken.push(`${from}: ${href}`);
    return isPicture ? "" : label;
  }

  const linked = pages.map(({ file, name, key, level, text }) => {
    const relinked = text.replace(CODE_OR_LINK, (code, mark: string, label: string, href: string | undefined) =>
      href === undefined ? code : relink(file, { isPicture: mark === "!", label, href }),
    );
    return { name, key, level, text: relinked };
  });
  const entry = { name: "Guides", pages: linked };
  return { entry: { kind: journal, key: KEY, file: DOCS, entry }, broken };
}
