/** Lists everything of Foundry's that the system relies on. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { compileString } from "sass";
import { hooksAt } from "./hooks.ts";
import { manifestKeys } from "./manifest.ts";
import { matches, selectorAt } from "./markup.ts";
import { compileSystem, runningNodes } from "./program.ts";
import { sharedMarkup } from "./shared-markup.ts";
import { helpersIn } from "./templates.ts";
import { type Text, textsIn } from "./texts.ts";
import { undeclaredAt } from "./undeclared.ts";
import type { Kind, Use } from "./use.ts";

/** Foundry's own pictures, sounds and templates, whose paths do not begin with a package's folder. */
const CORE_FILE = /["'`(]((?:icons|sounds|ui|templates)\/[\w/.-]+\.\w+)/g;

const usesOf = (kind: Kind, file: string, names: string[]): Use[] => names.map((name) => ({ kind, name, file }));

/** `unsaved` maps the paths of further files to their text. */
export function surfaceOf(checkout: string, unsaved: Record<string, string> = {}): Use[] {
  const read = (folder: string, pattern: RegExp): Text[] => textsIn(checkout, folder, pattern, unsaved);
  const scripts = read("src", /\.ts$/);
  const templates = read("templates", /\.hbs$/);
  const styles = ["styles", "src"]
    .flatMap((folder) => read(folder, /\/[^_/][^/]*\.scss$/))
    .map(({ file, text }) => ({
      file,
      text: compileString(text, { loadPaths: [join(checkout, "styles")] }).css,
    }));
  const manifest = JSON.parse(unsaved["system.json"] ?? readFileSync(join(checkout, "system.json"), "utf8")) as {
    id: string;
  };

  const uses: Use[] = [];
  const selectors: Text[] = [];
  const { checker, sources } = compileSystem(checkout, scripts);
  for (const { file, source } of sources) {
    for (const node of runningNodes(source)) {
      const hooks = hooksAt(checker, node).filter((name) => !name.startsWith(`${manifest.id}.`));
      uses.push(...usesOf("undeclared", file, undeclaredAt(checker, node)), ...usesOf("hook", file, hooks));
      const text = selectorAt(checker, node);
      if (text) selectors.push({ file, text });
    }
  }
  const table = read("tools/practice-table/client", /\.(ts|css)$/);
  return [
    ...uses,
    ...templates.flatMap(({ file, text }) => usesOf("helper", file, helpersIn(text))),
    ...sharedMarkup({ templates, styles, scripts, selectors, table }),
    ...[...scripts, ...templates, ...styles].flatMap(({ file, text }) =>
      usesOf("file", file, matches(text, CORE_FILE)),
    ),
    ...usesOf("manifest", "system.json", manifestKeys(manifest)),
  ];
}
