import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";

export interface Text {
  /** Its path in the checkout. */
  file: string;
  text: string;
}

/** The files under a folder whose paths match. `unsaved` adds to them, by path in the checkout. */
export function textsIn(checkout: string, folder: string, pattern: RegExp, unsaved: Record<string, string>): Text[] {
  const saved = readdirSync(join(checkout, folder), { recursive: true, encoding: "utf8" });
  return [...saved.map((path) => `${folder}/${path.replaceAll(sep, "/")}`), ...Object.keys(unsaved)]
    .filter((file) => file.startsWith(`${folder}/`) && pattern.test(file))
    .sort()
    .map((file) => ({ file, text: unsaved[file] ?? readFileSync(join(checkout, file), "utf8") }));
}
