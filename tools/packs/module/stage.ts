import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { zipSync } from "fflate";
import type { Base } from "../compile.ts";
import { writeBuild } from "../output/write.ts";
import type { SoundModule } from "./check.ts";
import { manifestOf } from "./details.ts";

const SHIPPED_AS_IS = /^(licen[cs]e|readme|credits)(\.(md|txt))?$/i;

export function zipOf(folder: string): Uint8Array {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return zipSync(
    Object.fromEntries(files.map((file) => [relative(folder, file).replaceAll("\\", "/"), readFileSync(file)])),
  );
}

/** Fills an empty folder with the installable module, named by its id, and a zip of it. */
export async function stageModule({ details, build }: SoundModule, base: Base, folder: string): Promise<void> {
  const { root } = build.package;
  const installable = join(folder, details.id);
  await writeBuild(build, installable);
  const manifest = manifestOf(details, build.packs, base);
  writeFileSync(join(installable, "module.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  for (const name of readdirSync(root).filter((each) => SHIPPED_AS_IS.test(each))) {
    copyFileSync(join(root, name), join(installable, name));
  }
  writeFileSync(`${installable}.zip`, zipOf(installable));
}
