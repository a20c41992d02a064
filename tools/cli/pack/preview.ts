import { isModuleSource } from "../../packs/module/details.ts";
import {
  type PracticeTable,
  type PracticeTableOptions,
  startPracticeTable,
} from "../../practice-table/server/index.ts";
import { messageOf } from "../errors.ts";
import { builtIfSource } from "./build.ts";
import { watchSources } from "./watch.ts";
import { itemsIn, updateCopies } from "./world-copies.ts";

async function buildAll(folders: readonly string[]): Promise<string[]> {
  const built: string[] = [];
  for (const folder of folders) built.push(await builtIfSource(folder));
  return built;
}

/**
 * A practice table with some modules, which starts again on the same port whenever one's source is saved. Its pages
 * reload by themselves as they reconnect. A save with faults leaves the table as it was.
 */
export async function startPreview(
  options: Omit<PracticeTableOptions, "moduleDirs">,
  folders: readonly string[],
): Promise<Pick<PracticeTable, "url" | "close"> & { isFollowing: boolean }> {
  const sources = folders.filter(isModuleSource);
  const firstBuild = await buildAll(folders);
  let originals = await itemsIn(sources.length > 0 ? firstBuild : []);
  let table = await startPracticeTable({ ...options, moduleDirs: firstBuild });
  const { url } = table;

  async function reload(): Promise<void> {
    const moduleDirs = await buildAll(folders);
    const saved = await itemsIn(moduleDirs);
    await table.close();
    updateCopies(options.dataDir, originals, saved);
    originals = saved;
    table = await startPracticeTable({ ...options, moduleDirs, port: Number(new URL(url).port) });
    console.log("The table now has what you saved.");
  }

  const complain = (error: unknown) => console.error(`${messageOf(error)} Save again once that is mended.`);
  const stopWatching = sources.length > 0 ? watchSources(sources, () => reload().catch(complain)) : undefined;
  return {
    url,
    isFollowing: sources.length > 0,
    async close() {
      await stopWatching?.();
      await table.close();
    },
  };
}
