import { existsSync, readdirSync, readFileSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { decodeText } from "../../../src/convert/decode.ts";
import { hasCode, messageOf } from "../errors.ts";
import { applicationDataDir, type Machine } from "../machine.ts";
import { isFolder, withHome } from "../paths.ts";

const NAME_IT = 'Name the folder with --data-dir: it is the "User Data Path" in Foundry\'s configuration.';

/** What a file manager or a fresh disk leaves in a folder that is otherwise empty. */
const NOBODYS_FILE = /^(\.|lost\+found$|desktop\.ini$|thumbs\.db$)/i;

const holdsFoundrysData = (dir: string): boolean => isFolder(join(dir, "Config")) || existsSync(join(dir, "Data"));

/** A folder that Foundry uses, or an empty one that it could start to use. */
function fitForData(dir: string): string {
  if (!existsSync(dir) || holdsFoundrysData(dir) || readdirSync(dir).every((name) => NOBODYS_FILE.test(name)))
    return dir;
  throw new Error(`${dir} holds other things, and neither a Data nor a Config folder. ${NAME_IT}`);
}

function existingFolder(path: string, namedBy: string): string {
  if (isFolder(path)) return fitForData(resolve(path));
  throw new Error(`${namedBy} puts Foundry's data in ${path}, but there is no such folder. ${NAME_IT}`);
}

function readOptions(file: string): object {
  try {
    const options: unknown = JSON.parse(decodeText(readFileSync(file)).text);
    if (typeof options === "object" && options !== null && !Array.isArray(options)) return options;
    throw new Error("it is not a JSON object");
  } catch (error) {
    if (hasCode(error, "ENOENT")) return {};
    throw new Error(`Could not read ${file} (${messageOf(error)}). ${NAME_IT}`, { cause: error });
  }
}

/** When its data is moved, Foundry leaves the new place in the options of its usual folder. */
function followOptions(usualDir: string, { mayBeMounted = false } = {}): string {
  const file = join(usualDir, "Config", "options.json");
  const options = readOptions(file);
  const moved = "dataPath" in options ? options.dataPath : null;
  if (moved === null || moved === "") return usualDir;
  // A Foundry that runs in a container knows this very folder by a path that does not exist outside.
  if (mayBeMounted && typeof moved === "string" && !(isAbsolute(moved) && isFolder(moved))) {
    console.warn(`${file} puts Foundry's data in ${moved}, which is not on this machine. Using ${usualDir}.`);
    return usualDir;
  }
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
  if (setting) return existingFolder(withHome(setting), "FOUNDRY_VTT_DATA_PATH");
  const candidates = usualDirs(machine);
  const found = candidates.find((dir) => isFolder(join(dir, "Config")) || isFolder(join(dir, "Data")));
  if (found) return followOptions(found);
  const list = candidates.map((dir) => `  ${dir}\n`).join("");
  throw new Error(`Foundry's data folder is not in a usual place:\n${list}${NAME_IT}`);
}

const WITHIN_DATA = /^(.*[/\\])Data(?:[/\\](?:systems|modules|worlds)(?:[/\\][^/\\]+)?)?$/;

/** The data folder that a user means. People often name the `Data` inside it, or a folder inside that. */
export function namedDataFolder(path: string): string {
  const dir = resolve(path);
  if (existsSync(dir) && !isFolder(dir)) throw new Error(`${dir} is a file, not a folder. ${NAME_IT}`);
  if (holdsFoundrysData(dir)) return followOptions(dir, { mayBeMounted: isFolder(join(dir, "Data")) });
  const [, outer] = WITHIN_DATA.exec(dir) ?? [];
  const signs = ["Config", "Data/systems", "Data/modules", "Data/worlds"];
  if (outer === undefined || !signs.some((sign) => isFolder(join(outer, sign)))) fitForData(dir);
  return outer === undefined ? dir : followOptions(resolve(outer), { mayBeMounted: true });
}
