import { type Fault, formatFault, readBase } from "../../packs/index.ts";
import { checkModule, type SoundModule } from "../../packs/module/check.ts";
import { builtSystemDir } from "../this-package.ts";

const counted = ({ length }: unknown[], noun: string): string => `${length} ${noun}${length === 1 ? "" : "s"}`;

/** Lists the module's warnings and gives it, or lists its faults too and throws. */
export function soundModule(folder: string): { module: SoundModule; warnings: Fault[] } {
  const { faults, warnings, module } = checkModule(folder, readBase(builtSystemDir()));
  for (const fault of [...warnings, ...faults]) console.error(formatFault(fault));
  if (!module) throw new Error(`${folder} has ${counted(faults, "fault")}.`);
  return { module, warnings };
}

export function check(folder: string): void {
  const { module, warnings } = soundModule(folder);
  const found = warnings.length > 0 ? `${counted(warnings, "warning")}, and can be built` : "no faults";
  console.log(`${module.details.title} has ${found}.`);
}
