/** The files of a new module. Its entries are the examples in the creators' guide, so the two cannot drift apart. */
import { posix } from "node:path";
import { stringify } from "yaml";
import { normalizeText } from "../../../src/convert/text.ts";
import { keyFromName } from "../keys.ts";
import { KINDS } from "../kinds/index.ts";
import { SYSTEM_ID } from "../package.ts";
import { titleOf } from "../source/pack-source.ts";
import { DETAILS_FILE, detailsSchema } from "./details.ts";
import { asJson, type Files, schemaFiles } from "./schemas.ts";

export const SCHEMA_FOLDER = ".schemas";
export const OUTPUT_FOLDER = "dist";

/** Each block of YAML that starts with a comment naming its file. */
export function examplesIn(guide: string): Files {
  const blocks = normalizeText(guide).matchAll(/```yaml\n# (packs\/\S+)\n(.*?)```/gs);
  return Object.fromEntries(Array.from(blocks, ([, file = "", contents = ""]) => [file, contents]));
}

function schemaFor(file: string): string {
  if (file === DETAILS_FILE) return "module";
  return (
    KINDS.find(({ pack }) => file.startsWith(`packs/${pack.name}/`) && !file.includes("/_folder."))?.name ?? "folder"
  );
}

/** Adds the comment that tells an editor which schema a YAML file follows. */
export function withSchemaComment(file: string, contents: string): string {
  const schema = posix.relative(posix.dirname(file), `${SCHEMA_FOLDER}/${schemaFor(file)}.json`);
  return `# yaml-language-server: $schema=${schema}\n${contents}`;
}

export const editorSchemas = (): Files =>
  Object.fromEntries(Object.entries(schemaFiles()).map(([name, text]) => [`${SCHEMA_FOLDER}/${name}`, text]));

/** Visual Studio Code then completes new files too, by their folder. */
function editorSettings(): object {
  const kinds = KINDS.map(({ name, pack }) => ({
    url: `./${SCHEMA_FOLDER}/${name}.json`,
    files: `packs/${pack.name}/**/*`,
  }));
  return {
    "yaml.schemas": Object.fromEntries(kinds.map(({ url, files }) => [url, [`${files}.yaml`, `${files}.yml`]])),
    "json.schemas": kinds.map(({ url, files }) => ({ url, fileMatch: [`/${files}.json`] })),
  };
}

export function starterFiles(folderName: string, guide: string): Files {
  const id = detailsSchema.shape.id.safeParse(keyFromName(folderName)).data ?? `my-${SYSTEM_ID}-module`;
  const details = { id, title: titleOf(folderName).trim() || id, version: "1.0.0", authors: [] };
  const sources = Object.entries({ [DETAILS_FILE]: stringify(details), ...examplesIn(guide) });
  return {
    ...Object.fromEntries(sources.map(([file, contents]) => [file, withSchemaComment(file, contents)])),
    ...editorSchemas(),
    ".vscode/settings.json": asJson(editorSettings()),
    ".vscode/extensions.json": asJson({ recommendations: ["redhat.vscode-yaml"] }),
    ".gitignore": `${OUTPUT_FOLDER}\n.${OUTPUT_FOLDER}-*\n`,
  };
}
