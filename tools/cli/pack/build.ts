import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readBase } from "../../packs/index.ts";
import { isModuleSource } from "../../packs/module/details.ts";
import { stageModule } from "../../packs/module/stage.ts";
import { editorSchemas, OUTPUT_FOLDER, SCHEMA_FOLDER } from "../../packs/module/starter.ts";
import { writeFiles } from "../../packs/module/write-files.ts";
import { inScratchFolder } from "../../packs/output/scratch-folder.ts";
import { recoverFolder, replaceFolder } from "../install/replace-folder.ts";
import { builtSystemDir } from "../this-package.ts";
import { soundModule } from "./check.ts";

const FILE_MANAGERS_OWN = /^(\.DS_Store|Thumbs\.db|desktop\.ini)$/i;

function assertOnlyBuilds(output: string): void {
  const isBuilt = (name: string): boolean => existsSync(join(output, name.replace(/\.zip$/, ""), "module.json"));
  const names = existsSync(output) ? readdirSync(output) : [];
  const stranger = names.find((name) => !isBuilt(name) && !FILE_MANAGERS_OWN.test(name));
  if (stranger) throw new Error(`A build replaces all of ${output}. Move "${stranger}" out of it first.`);
}

/** Gives the folder of the installable module. */
export async function build(folder: string): Promise<string> {
  const { module } = soundModule(folder);
  const output = join(folder, OUTPUT_FOLDER);
  recoverFolder(output);
  assertOnlyBuilds(output);
  await inScratchFolder(async (scratch) => {
    const staged = join(scratch, OUTPUT_FOLDER);
    await stageModule(module, readBase(builtSystemDir()), staged);
    await replaceFolder(staged, output);
  });
  if (existsSync(join(folder, SCHEMA_FOLDER))) writeFiles(folder, editorSchemas());
  const installable = join(output, module.details.id);
  console.log(`Built ${module.details.title} ${module.details.version} in ${installable}, with a zip beside it.`);
  return installable;
}

/** A module's source is built first. Any other folder is taken to be built already. */
export const builtIfSource = (folder: string): Promise<string> =>
  isModuleSource(folder) ? build(folder) : Promise.resolve(folder);
