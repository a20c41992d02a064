import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { starterFiles } from "../../packs/module/starter.ts";
import { writeFiles } from "../../packs/module/write-files.ts";
import { PACKAGE_NAME, packageFile } from "../this-package.ts";

const isEditorSetting = (path: string): boolean => path.startsWith(".");

export function init(folder: string, isEmpty = false): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isFile()) throw new Error(`${folder} is a file, not a folder.`);
  const guide = isEmpty ? "" : readFileSync(packageFile("docs/creating.md"), "utf8");
  const files = Object.entries(starterFiles(basename(folder), guide));
  const isTaken = ([path]: [string, string]): boolean => existsSync(join(folder, path));
  const clash = files.find((file) => isTaken(file) && !isEditorSetting(file[0]));
  if (clash) throw new Error(`${join(folder, clash[0])} already exists. Choose a new folder.`);
  writeFiles(folder, Object.fromEntries(files.filter((file) => !isTaken(file))));
  mkdirSync(join(folder, "packs"), { recursive: true });
  const contents = isEmpty
    ? "Put its entries in folders such as packs/talents."
    : "Its packs folder has an example of each kind of entry.";
  console.log(`Started a module in ${folder}. ${contents}`);
  console.log(`Try it with: ${PACKAGE_NAME} practice --module "${folder}"`);
}
