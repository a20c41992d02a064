import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join, posix } from "node:path";
import type { Problem } from "./fault.ts";
import { iconAdvice } from "./icon-search.ts";
import { type ContentPackage, servedPath } from "./package.ts";

/** A file of the build: either text, or a copy of one of the package's own. */
export type Asset = { text: string } | { copyOf: string };

export type Picture = { img: string; file?: [path: string, asset: Asset] } | Omit<Problem, "at">;

const IMAGE_FILE = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)$/i;
const SERVED_BY_FOUNDRY = /^(icons|systems|modules)\//;
const INK = "#33261d";
const PAPER = "#f4ead5";
const EDGE = "#a08a68";

type IconSet = Record<string, { body: string }>;
let iconSet: IconSet | undefined;

function gameIcons(): IconSet {
  const file = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
  return (iconSet ??= (JSON.parse(readFileSync(file, "utf8")) as { icons: IconSet }).icons);
}

export const iconNames = (): string[] => Object.keys(gameIcons());

/** A pale shape on a dark tile with a mid-tone edge, so that no background can swallow it. */
const tile = (body: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">` +
  `<!-- Adapted from an icon at game-icons.net, under CC BY 3.0 -->` +
  `<rect x="8" y="8" width="496" height="496" rx="64" fill="${INK}" stroke="${EDGE}" stroke-width="16"/>` +
  `<g transform="translate(56 56) scale(.78125)">${body.replaceAll("currentColor", PAPER)}</g></svg>\n`;

function gameIcon(name: string, owner: ContentPackage): Picture {
  const icons = gameIcons();
  const icon = Object.hasOwn(icons, name) ? icons[name] : undefined;
  if (!icon) {
    const fix = iconAdvice(name, iconNames());
    return { message: `There is no icon called "${name}".`, fix };
  }
  const path = `icons/${name}.svg`;
  return { img: servedPath(owner, path), file: [path, { text: tile(icon.body) }] };
}

function ownPicture(written: string, owner: ContentPackage): Picture {
  const relative = posix.normalize(written.replaceAll("\\", "/"));
  if (/^(\/|\.\.\/|[a-z]+:)/i.test(relative)) {
    const fix = "Put the picture in that folder, and give its path from there.";
    return { message: `"${written}" is outside the ${owner.type}'s folder.`, fix };
  }
  const source = join(owner.root, relative);
  if (statSync(source, { throwIfNoEntry: false })?.isFile()) {
    const path = `icons/own/${relative}`;
    const url = path.split("/").map(encodeURIComponent).join("/");
    return { img: servedPath(owner, url), file: [path, { copyOf: source }] };
  }
  if (SERVED_BY_FOUNDRY.test(relative)) return { img: relative };
  return { message: `There is no picture at "${written}".`, fix: `Give its path from the ${owner.type}'s folder.` };
}

/** Finds a picture, given a game-icons name or a path. */
export const findPicture = (written: string, owner: ContentPackage): Picture =>
  IMAGE_FILE.test(written) ? ownPicture(written, owner) : gameIcon(written, owner);
