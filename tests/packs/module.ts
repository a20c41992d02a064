import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { compile, formatFault, readBase } from "../../tools/packs/index.ts";

export const BUILT_SYSTEM = "dist/system";

/** A temporary folder that holds these files. Its name has a space and an accent, as real ones do. */
export function folderWith(files = {}) {
  const root = mkdtempSync(join(tmpdir(), "my módule "));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), contents);
  }
  return root;
}

export const compileModule = (files) =>
  compile({ type: "module", id: "my-module", root: folderWith(files) }, readBase(BUILT_SYSTEM));

export const faultsIn = (files) => compileModule(files).faults.map(formatFault);

export function buildOf(files) {
  const { build, faults } = compileModule(files);
  if (!build) throw new Error(faults.map(formatFault).join("\n"));
  return build;
}

export const recordsIn = (files) => buildOf(files).packs.flatMap(({ records }) => records);

/** A sound entry of three lines, followed by more. */
export const entry = (...lines) => ["name: Spark Step", "icon: boots", "text: Quick.", ...lines, ""].join("\n");
