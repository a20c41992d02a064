// `npm run release`: the built system, packaged for Foundry's installer.
import { Command } from "commander";
import { parsePath } from "../cli/arguments.ts";
import { messageOf } from "../cli/errors.ts";
import { builtSystemDir, VERSION } from "../cli/this-package.ts";
import { readManifest } from "../packs/system.ts";
import { type Addresses, packageRelease } from "./package-release.ts";

const { out, tag, ...addresses } = new Command("npm run release --")
  .description("Make the zip and the manifest of this version.")
  .requiredOption("--base-url <url>", "where the output folder will be served")
  .option("--manifest-url <url>", "where the newest manifest will be served (default: system.json at the base)")
  .option("--url <url>", "the project's home page")
  .option("--bugs <url>", "where users report faults")
  .option("--readme <url>", "where the README is shown")
  .option("--tag <tag>", "refuse unless this Git tag names the version")
  .option("--out <dir>", "the output folder", parsePath, "release")
  .parse()
  .opts<Addresses & { tag?: string; out: string }>();

try {
  const systemDir = builtSystemDir();
  const { version } = readManifest(systemDir);
  if (version !== VERSION) throw new Error(`system.json has version ${version}, but package.json has ${VERSION}.`);
  if (tag !== undefined && tag !== `v${version}`) throw new Error(`The tag is ${tag}, but the version is ${version}.`);
  console.log(`Packaged version ${version} in ${await packageRelease({ systemDir, outDir: out, ...addresses })}.`);
} catch (error) {
  console.error(`error: ${messageOf(error)}`);
  process.exitCode = 1;
}
