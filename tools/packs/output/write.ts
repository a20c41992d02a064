import { copyFileSync, existsSync, mkdirSync, realpathSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Build } from "../compile.ts";
import { writePack } from "./leveldb.ts";
import { inScratchFolder } from "./scratch-folder.ts";

/** The keys that a build defines, for packages that refer to them. */
export const CATALOG_FILE = "packs/catalog.json";

const OUTPUT_FOLDERS = ["packs", "icons"];

async function stage({ packs, assets, targets }: Build, folder: string): Promise<void> {
  for (const name of OUTPUT_FOLDERS) mkdirSync(join(folder, name), { recursive: true });
  for (const { name, records } of packs) await writePack(join(folder, "packs", name), records);
  writeFileSync(join(folder, CATALOG_FILE), JSON.stringify(targets));
  for (const [path, asset] of assets) {
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    if ("text" in asset) writeFileSync(file, asset.text);
    else copyFileSync(asset.copyOf, file);
  }
}

/** Makes every move, or undoes those already made. */
function moveAll(moves: [from: string, to: string][]): void {
  const made: typeof moves = [];
  try {
    for (const [from, to] of moves) {
      renameSync(from, to);
      made.unshift([from, to]);
    }
  } catch (error) {
    for (const [from, to] of made) renameSync(to, from);
    throw error;
  }
}

/** Replaces `packs/` and `icons/` in the output folder. If anything fails, the earlier ones stay as they were. */
export async function writeBuild(build: Build, output: string): Promise<void> {
  mkdirSync(output, { recursive: true });
  if (realpathSync(output) === realpathSync(build.package.root)) {
    throw new Error(`Building into ${output} would replace the source files. Choose another folder.`);
  }
  const replace = async (scratch: string): Promise<void> => {
    await stage(build, scratch);
    const earlier = OUTPUT_FOLDERS.filter((name) => existsSync(join(output, name)));
    moveAll([
      ...earlier.map((name): [string, string] => [join(output, name), join(scratch, `earlier-${name}`)]),
      ...OUTPUT_FOLDERS.map((name): [string, string] => [join(scratch, name), join(output, name)]),
    ]);
  };
  await inScratchFolder(replace, join(output, ".building-"));
}
