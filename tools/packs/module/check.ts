import { type Base, type Build, compile } from "../compile.ts";
import { type Fault, type Findings, sortedOut } from "../fault.ts";
import { readEntryFile } from "../source/entry-file.ts";
import { type Details, DETAILS_FILE, detailsSchema, isModuleSource } from "./details.ts";

export interface SoundModule {
  details: Details;
  build: Build;
}

export function assertModuleSource(root: string): void {
  if (!isModuleSource(root)) throw new Error(`${root} has no ${DETAILS_FILE}. Start a module with "pack init".`);
}

/** Reads a module's details and entries, and gives either every fault or all that a build needs. It writes nothing. */
export function checkModule(root: string, base: Base): Findings & { module?: SoundModule } {
  assertModuleSource(root);
  const ownFaults: Fault[] = [];
  const { entry: details } = readEntryFile(root, DETAILS_FILE, detailsSchema, ownFaults);
  const { build, faults, warnings } = compile({ type: "module", id: details?.id ?? "unnamed", root }, base);
  const own = sortedOut(ownFaults);
  const module = details && build && { details, build };
  return { faults: [...own.faults, ...faults], warnings: [...own.warnings, ...warnings], module };
}
