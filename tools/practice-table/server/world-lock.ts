import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

const heldHere = new Set<string>();

function isAnotherLiveProcess(pid: number): boolean {
  try {
    // Signal 0 sends nothing: it only asks whether the process exists.
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Keeps two tables from writing one world. A lock that a killed table left behind is taken over. */
export function lockWorld(dir: string): () => void {
  const file = resolve(dir, "world.lock");
  if (heldHere.has(file) || (existsSync(file) && isAnotherLiveProcess(Number(readFileSync(file, "utf8"))))) {
    throw new Error(`Another practice table is using ${dir}. Stop it first, or delete ${file} if there is none.`);
  }
  writeFileSync(file, String(process.pid));
  heldHere.add(file);
  return () => {
    heldHere.delete(file);
    rmSync(file, { force: true });
  };
}
