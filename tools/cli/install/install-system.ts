import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { decodeText } from "../../../src/convert/decode.ts";
import { hasCode, messageOf } from "../errors.ts";
import { isFolder } from "../paths.ts";
import { PACKAGE_NAME } from "../this-package.ts";
import { isNewer } from "../versions.ts";
import { recoverFolder, replaceFolder } from "./replace-folder.ts";
import { usersFiles } from "./users-files.ts";

/** `kept` has what was carried over from the older copy. */
export type Installation = { target: string; kept: string[] } & (
  { outcome: "installed" | "alreadyThere" } | { outcome: "replaced"; oldVersion: string }
);

function versionOfOurSystemIn(dir: string): string | undefined {
  try {
    const { text } = decodeText(readFileSync(join(dir, "system.json")));
    const { id, version } = JSON.parse(text) as { id?: unknown; version?: unknown };
    return id === PACKAGE_NAME ? String(version) : undefined;
  } catch {
    return undefined;
  }
}

/** The version that an install would replace, if any. Throws if the place holds anything but a plain older copy. */
function inspect(target: string, systemDir: string): string | undefined {
  const refusal = (why: string, remedy = "Move it away") =>
    new Error(`${target} ${why}, so it was left alone. ${remedy}, then install again.`);
  const entry = lstatSync(target, { throwIfNoEntry: false });
  if (!entry) return undefined;
  if (entry.isSymbolicLink()) throw refusal(`is a link to ${readlinkSync(target)}`, "Remove the link");
  if (!entry.isDirectory()) throw refusal("is a file");
  const names = readdirSync(target);
  if (names.length === 0) return undefined;
  if (names.includes(".git") || names.includes("package.json")) throw refusal("is a checkout of source code");
  if (realpathSync(systemDir).startsWith(realpathSync(target) + sep)) throw refusal("holds this installer");
  if (names.includes(`${PACKAGE_NAME}.lock`)) throw refusal("is locked", "Unlock it on Foundry's setup screen");
  const version = versionOfOurSystemIn(target);
  if (version === undefined) throw refusal("has no system.json that shows it to be this system");
  if (isNewer(version, versionOfOurSystemIn(systemDir) ?? ""))
    throw refusal(`holds version ${version}, which is newer than this one`, "To go back to this version, move it away");
  return version;
}

export async function installSystem(systemDir: string, dataFolder: string): Promise<Installation> {
  const target = join(dataFolder, "Data", "systems", PACKAGE_NAME);
  for (const folder of [dirname(dirname(target)), dirname(target)]) {
    if (lstatSync(folder, { throwIfNoEntry: false }) && !isFolder(folder))
      throw new Error(`${folder} is not a folder. Move it away, or name another place with --data-dir.`);
  }
  recoverFolder(target);
  if (existsSync(target) && realpathSync(target) === realpathSync(systemDir))
    return { target, kept: [], outcome: "alreadyThere" };
  const oldVersion = inspect(target, systemDir);
  const kept = oldVersion === undefined ? [] : usersFiles(target, systemDir);
  try {
    await replaceFolder(systemDir, target, kept);
  } catch (error) {
    const isRefused = hasCode(error, "EBUSY", "EPERM", "EACCES");
    const advice = isRefused ? " Close Foundry, check that you may write to that folder, and try again." : "";
    throw new Error(`Could not install in ${target}: ${messageOf(error)}.${advice}`, { cause: error });
  }
  return oldVersion === undefined
    ? { target, kept, outcome: "installed" }
    : { target, kept, outcome: "replaced", oldVersion };
}
