import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { OUTPUT_FOLDER } from "../../packs/module/starter.ts";

const LOOK_EVERY_MS = 400;

/** Every source file with its size and time. A build's own files, and those that editors hide, are left out. */
function stateOf(folder: string, isRoot = true): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !/^\.|~$|^node_modules$/.test(name) && !(isRoot && name === OUTPUT_FOLDER))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return stateOf(path, false);
      const { mtimeMs, size } = statSync(path, { throwIfNoEntry: false }) ?? {};
      return `${path} ${String(mtimeMs)} ${String(size)}`;
    });
}

function snapshot(folders: readonly string[]): string {
  try {
    return folders.flatMap((folder) => stateOf(folder)).join("\n");
  } catch (error) {
    // A folder was moved while it was being read. The build says so if it is still missing.
    return String(error);
  }
}

/**
 * Calls `onSave` once the folders have changed and then kept still, and never twice at once. It looks rather than
 * listens, since editors replace files in ways that not every system reports. Gives a function that stops it.
 */
export function watchSources(folders: readonly string[], onSave: () => Promise<void>): () => Promise<void> {
  let handled = snapshot(folders);
  let seen = handled;
  let running: Promise<void> | undefined;
  const timer = setInterval(() => {
    if (running) return;
    const now = snapshot(folders);
    if (now === seen && now !== handled) {
      handled = now;
      running = onSave().finally(() => (running = undefined));
    }
    seen = now;
  }, LOOK_EVERY_MS);
  return async () => {
    clearInterval(timer);
    await running;
  };
}
