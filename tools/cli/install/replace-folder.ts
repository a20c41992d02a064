import { cp, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { hasCode, messageOf } from "../errors.ts";

async function moveIfPresent(from: string, to: string): Promise<boolean> {
  try {
    await rename(from, to);
    return true;
  } catch (error) {
    if (hasCode(error, "ENOENT")) return false;
    throw error;
  }
}

/**
 * Makes `target` a copy of `source`, or throws and leaves it as it was. The copy is finished beside the target and then
 * swapped in by renaming. Both copies wait one level down, where Foundry does not take them for systems.
 */
export async function replaceFolder(source: string, target: string): Promise<void> {
  await mkdir(dirname(target), { recursive: true });
  const staging = await mkdtemp(join(dirname(target), `.${basename(target)}-`));
  const [incoming, outgoing] = [join(staging, "new"), join(staging, "old")];
  const clearStaging = () => rm(staging, { recursive: true, force: true, maxRetries: 3 });
  let movedAside = false;
  try {
    await cp(source, incoming, { recursive: true, dereference: true });
    movedAside = await moveIfPresent(target, outgoing);
    await rename(incoming, target);
  } catch (error) {
    if (movedAside) {
      await rename(outgoing, target).catch(() => {
        throw new Error(`${messageOf(error)}. The older copy could not be put back, and is safe in ${outgoing}`);
      });
    }
    await clearStaging();
    throw error;
  }
  await clearStaging().catch((error: unknown) => {
    console.warn(`The older copy could not be deleted (${messageOf(error)}). You can delete ${staging} yourself.`);
  });
}
