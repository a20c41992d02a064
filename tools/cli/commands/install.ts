import { Command } from "commander";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parsePath } from "../arguments.ts";
import { thisMachine } from "../machine.ts";
import { builtSystemDir, VERSION } from "../this-package.ts";

async function install({ dataDir }: { dataDir?: string }): Promise<void> {
  const { findDataFolder, namedDataFolder } = await import("../install/data-folder.ts");
  const { installSystem } = await import("../install/install-system.ts");
  const dataFolder = dataDir === undefined ? findDataFolder(thisMachine()) : namedDataFolder(dataDir);
  const isNew = !["Data", "Config"].some((name) => existsSync(join(dataFolder, name)));
  const result = await installSystem(builtSystemDir(), dataFolder);
  if (result.outcome === "alreadyThere") {
    console.log(`${result.target} already leads to this build. Nothing was changed.`);
    return;
  }
  const replaced = result.outcome === "replaced" ? `, in place of ${result.oldVersion}` : "";
  console.log(`Installed Grimwild Community ${VERSION} in ${result.target}${replaced}.`);
  if (result.kept.length > 0) console.log(`Kept, though not part of this version: ${result.kept.join(", ")}`);
  if (isNew) console.warn(`Foundry has never used ${dataFolder}. Make it the "User Data Path" in its configuration.`);
  else console.log("Restart Foundry to use it.");
}

export function installCommand(): Command {
  return new Command("install")
    .description("put the system in Foundry's data folder, replacing an older copy")
    .option("--data-dir <dir>", "the folder that holds Foundry's Config and Data (default: look for it)", parsePath)
    .action(install);
}
