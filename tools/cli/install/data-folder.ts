import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { decodeText } from "../../../src/convert/text.ts";
import { hasCode, messageOf } from "../errors.ts";
import { applicationDataDir, type Machine } from "../machine.ts";

const NAME_IT = 'Name the folder with --data-dir: it is the "User Data Path" in Foundry\'s configuration.';

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function existingFolder(path: string, namedBy: string): string {
  if (isFolder(path)) return resolve(path);
  throw new Error(`${namedBy} puts Foundry's data in ${path}, but there is no such folder. ${NAME_IT}`);
}

function readOptions(file: string): object {
  try {
    const options: unknown = JSON.parse(decodeText(readFileSync(file)));
    if (typeof options === "object" && options !== null && !Array.isArray(options)) return options;
    throw new Error("it is not a JSON object");
  } catch (error) {
    if (hasCode(error, "ENOENT")) return {};
    throw new Error(`Could not read ${file} (${messageOf(error)}). ${NAME_IT}`, { cause: error });
  }
}

/** When its data is moved, Foundry leaves the new place in the options of its usual folder. */
function followOptions(usualDir: string): string {
  const file = join(usualDir, "Config", "options.json");
  const options = readOptions(file);
  const moved = "dataPath" in options ? options.dataPath : null;
  if (moved === null || moved === "") return usualDir;
  if (typeof moved !== "string" || !isAbsolute(moved)) {
    throw new Error(`The dataPath in ${file} is ${JSON.stringify(moved)}, which is not a full path. ${NAME_IT}`);
  }
  return existingFolder(moved, file);
}

function usualDirs(machine: Machine): string[] {
  const parents = [applicationDataDir(machine)];
  if (machine.platform !== "win32" && machine.platform !== "darwin") {
    parents.push(join(machine.home, ".local", "share"), machine.home, "/local");
  }
  return [...new Set(parents)].map((parent) => join(parent, "FoundryVTT"));
}

/** Finds the folder that holds Foundry's `Config` and `Data`. */
export function findDataFolder(machine: Machine): string {
  const setting = machine.env.FOUNDRY_VTT_DATA_PATH;
  if (setting) return existingFolder(setting, "FOUNDRY_VTT_DATA_PATH");
  const candidates = usualDirs(machine);
  const found = candidates.find((dir) => isFolder(join(dir, "Config")) || isFolder(join(dir, "Data")));
  if (found) return followOptions(found);
  const list = candidates.map((dir) => `  ${dir}\n`).join("");
  throw new Error(`Foundry's data folder is not in a usual place:\n${list}${NAME_IT}`);
}

/** The data folder that a user means. People often name the `Data` or `Data/systems` inside it. */
export function namedDataFolder(path: string): string {
  const dir = resolve(path);
  if (existsSync(dir) && !isFolder(dir)) throw new Error(`${dir} is a file, not a folder. ${NAME_IT}`);
  const data = basename(dir) === "systems" ? dirname(dir) : dir;
  const isInner = basename(data) === "Data" && isFolder(join(data, "systems")) && !isFolder(join(dir, "Data"));
  return isInner ? dirname(data) : dir;
}
