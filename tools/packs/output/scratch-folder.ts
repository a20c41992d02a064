/** Folders for work in progress. One is deleted when its work ends or is interrupted, or else by the next run. */
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { onExit } from "signal-exit";

export interface ScratchFolder {
  path: string;
  remove(): void;
  /** Leaves it in place when the process ends. */
  keep(): void;
}

const removeFolder = (path: string): void => rmSync(path, { recursive: true, force: true, maxRetries: 3 });

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}

/** The scratch folders with this prefix whose process has ended. */
export function abandonedFolders(prefix: string): string[] {
  const [parent, start] = [dirname(prefix), basename(prefix)];
  return readdirSync(parent).flatMap((name) => {
    const [, pid] = (name.startsWith(start) && /^pid(\d+)-[A-Za-z0-9]{6}$/.exec(name.slice(start.length))) || [];
    return pid === undefined || isRunning(Number(pid)) ? [] : join(parent, name);
  });
}

/** `prefix` is the start of the folder's path. */
export function openScratchFolder(prefix: string): ScratchFolder {
  for (const abandoned of abandonedFolders(prefix)) {
    try {
      removeFolder(abandoned);
    } catch {
      // In a shared temporary folder it may be another user's, and it is in nobody's way.
    }
  }
  let path = "";
  const keep = onExit(() => removeFolder(path));
  path = mkdtempSync(`${prefix}pid${process.pid}-`);
  return {
    path,
    keep,
    remove() {
      try {
        removeFolder(path);
      } finally {
        keep();
      }
    },
  };
}

export async function inScratchFolder<T>(
  work: (folder: string) => Promise<T>,
  prefix = join(tmpdir(), "grimwild-pack-"),
): Promise<T> {
  const scratch = openScratchFolder(prefix);
  try {
    return await work(scratch.path);
  } finally {
    scratch.remove();
  }
}
