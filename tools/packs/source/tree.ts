/** Finds the source files: `packs/<pack>/<any folders>/<key>.yaml`. */
import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import type { Fault } from "../fault.ts";
import { KINDS } from "../kinds/index.ts";
import type { Kind } from "../kinds/kind.ts";
import { suggest } from "../suggest.ts";

const SOURCE_FOLDER = "packs";
const ENTRY_FILE = /\.(ya?ml|json)$/i;
/** Windows hides extensions, so its editors save `frenzy.yaml` as `frenzy.yaml.txt`. */
const DISGUISED_ENTRY_FILE = /\.(ya?ml|json)\.txt$/i;
const FOLDER_FILE = /^_folder\.(ya?ml|json)$/i;

export interface SourceFolder {
  /** From the package's root. */
  path: string;
  /** The file that names the folder, if it has one. */
  settings: string | undefined;
  files: string[];
  folders: SourceFolder[];
}

function readFolder(root: string, path: string, faults: Fault[]): SourceFolder {
  const folder: SourceFolder = { path, settings: undefined, files: [], folders: [] };
  const children = readdirSync(join(root, path), { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
  for (const child of children.sort((a, b) => a.name.localeCompare(b.name, "en"))) {
    const file = posix.join(path, child.name);
    if (child.isDirectory()) folder.folders.push(readFolder(root, file, faults));
    else if (FOLDER_FILE.test(child.name)) folder.settings = file;
    else if (ENTRY_FILE.test(child.name)) folder.files.push(file);
    else if (DISGUISED_ENTRY_FILE.test(child.name)) {
      faults.push({
        file,
        line: 1,
        message: "This entry was saved as a text file.",
        fix: 'Remove ".txt" from its name.',
      });
    } else if (child.isSymbolicLink()) {
      faults.push({ file, line: 1, message: "Links to folders are not followed.", fix: "Copy the folder here." });
    }
  }
  return folder;
}

/** The source folder of each kind that has one. */
export function readTree(root: string, faults: Fault[]): Map<Kind, SourceFolder> {
  const tree = new Map<Kind, SourceFolder>();
  const names = KINDS.map(({ pack }) => pack.name);
  const report = (file: string, message: string, fix: string): void =>
    void faults.push({ file, line: 1, message, fix });
  if (!existsSync(join(root, SOURCE_FOLDER))) {
    report(SOURCE_FOLDER, "This folder is missing.", "Make it, with a folder inside for each kind of entry.");
    return tree;
  }
  const { files, folders } = readFolder(root, SOURCE_FOLDER, faults);
  for (const file of files)
    report(file, "An entry's folder says what kind it is.", `Move it into one of: ${names.join(", ")}.`);
  for (const folder of folders) {
    const name = posix.basename(folder.path);
    const kind = KINDS.find(({ pack }) => pack.name === name);
    if (kind) tree.set(kind, folder);
    else report(folder.path, `No kind of entry lives in "${name}".`, suggest(name, names));
  }
  return tree;
}
