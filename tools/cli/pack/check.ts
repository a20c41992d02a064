import { formatFault, readBase } from "../../packs/index.ts";
import { checkModule, type SoundModule } from "../../packs/module/check.ts";
import { builtSystemDir } from "../this-package.ts";

/** Gives the module, or lists its faults and throws. */
export function soundModule(folder: string): SoundModule {
  const { faults, module } = checkModule(folder, readBase(builtSystemDir()));
  if (module) return module;
  for (const fault of faults) console.error(formatFault(fault));
  throw new Error(`${folder} has ${faults.length === 1 ? "1 fault" : `${faults.length} faults`}.`);
}

export function check(folder: string): void {
  console.log(`${soundModule(folder).details.title} has no faults.`);
}
