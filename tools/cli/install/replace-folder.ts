import { existsSync, lstatSync, mkdirSync, renameSync } from "node:fs";
import { cp } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { abandonedFolders, openScratchFolder } from "../../packs/output/scratch-folder.ts";
import { messageOf } from "../errors.ts";

const stagingPrefix = (target: string): string => join(dirname(target), `.${basename(target)}-`);

const isPresent = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/** Puts back a folder that an earlier run moved aside, and did not live to replace. */
export function recoverFolder(target: string): void {
  if (isPresent(target) || !existsSync(dirname(target))) return;
  const copies = abandonedFolders(stagingPrefix(target)).map((staging) => join(staging, "old"));
  const copy = copies.find(isPresent);
  if (copy) renameSync(copy, target);
}

/**
 * Makes `target` a copy of `source`, or throws and leaves it as it was. The copy is finished beside the target and then
 * swapped in by renaming. Both copies wait one level down, where Foundry does not take them for systems.
 * `kept` has the paths within the target that are carried over. Call `recoverFolder` before looking at the target.
 */
export async function replaceFolder(source: string, target: string, kept: readonly string[] = []): Promise<void> {
  mkdirSync(dirname(target), { recursive: true });
  const staging = openScratchFolder(stagingPrefix(target));
  const [incoming, outgoing] = [join(staging.path, "new"), join(staging.path, "old")];
  try {
    await cp(source, incoming, { recursive: true, dereference: true });
    for (const path of kept) {
      const options = { recursive: true, verbatimSymlinks: true, preserveTimestamps: true };
      await cp(join(target, path), join(incoming, path), options);
    }
    // Nothing is awaited between the two, so Ctrl+C cannot part them.
    if (isPresent(target)) renameSync(target, outgoing);
    renameSync(incoming, target);
  } catch (error) {
    try {
      if (isPresent(outgoing)) renameSync(outgoing, target);
    } catch (cause) {
      staging.keep();
      throw new Error(`${messageOf(error)}. The older copy could not be put back, and is safe in ${outgoing}`, {
        cause,
      });
    }
    staging.remove();
    throw error;
  }
  try {
    staging.remove();
  } catch (error) {
    console.warn(`The older copy could not be deleted (${messageOf(error)}). You can delete ${staging.path} yourself.`);
  }
}
