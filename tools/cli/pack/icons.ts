import { searchIcons } from "../../packs/icon-search.ts";
import { iconNames } from "../../packs/icons.ts";

export function icons(words: string[]): void {
  const text = words.join(" ");
  const found = searchIcons(text, iconNames());
  if (found.length === 0)
    throw new Error(`No icon fits "${text}". Try one plain word at a time, or browse game-icons.net.`);
  console.log(found.join("\n"));
}
