import { Command } from "commander";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parsePath } from "../arguments.ts";
import { findDataFolder, namedDataFolder } from "../install/data-folder.ts";
import { installSystem } from "../install/install-system.ts";
import { thisMachine } from "../machine.ts";
import { builtSystemDir, VERSION } from "../this-package.ts";

async function install({ dataDir }: { dataDir?: string }): Promise<void> {
  const dataFolder = dataDir === undefined ? findDataFolder(thisMachine()) : namedDataFolder(dataDir);
  const hadData = existsSync(join(dataFolder, "Data"));
  const result = await installSystem(builtSystemDir(), dataFolder);
  if (result.outcome === "alreadyThere") {
    console.log(`${result.target} already leads to this build. Nothing was changed.`);
    return;
  }
  const replaced = result.outcome === "replaced" ? `, in place of ${result.oldVersion}` : "";
  console.log(`Installed Grimwild Community ${VERSION} in ${result.target}${replaced}.`);
  if (!hadData) console.warn(`${dataFolder} had no Data folder. Check that it is Foundry's "User Data Path".`);
  console.log("Restart Foundry to use it.");
}

export function installCommand(): Command {
  return new Command("install")
    .description("put the system in Foundry's data folder, replacing an older copy")
    .option("--data-dir <dir>", "the folder that holds Foundry's Config and Data (default: look for it)", parsePath)
    .action(install);
}
