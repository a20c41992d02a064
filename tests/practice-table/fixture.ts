import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const FIXTURE_SYSTEM = fileURLToPath(new URL("fixture-system", import.meta.url));

/** A folder that is removed when the test ends. */
export function scratchDir() {
  const dir = mkdtempSync(join(tmpdir(), "practice-test-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** A copy of the fixture system, with changes to its manifest. */
export function fixtureWith(changes) {
  const dir = join(scratchDir(), "fixture");
  cpSync(FIXTURE_SYSTEM, dir, { recursive: true });
  const manifest = JSON.parse(readFileSync(join(dir, "system.json"), "utf8"));
  writeFileSync(join(dir, "system.json"), JSON.stringify({ ...manifest, ...changes }));
  return dir;
}

/** A module whose packs are compiled from the `records` of each declaration. */
export async function moduleWithPacks(declarations) {
  const { compilePack } = await import("@foundryvtt/foundryvtt-cli");
  const [dir, sources] = [scratchDir(), scratchDir()];
  const packs = [];
  for (const { records, ...pack } of declarations) {
    mkdirSync(join(sources, pack.name));
    for (const record of records) writeFileSync(join(sources, pack.name, `${record._id}.json`), JSON.stringify(record));
    await compilePack(join(sources, pack.name), join(dir, "packs", pack.name));
    packs.push({ label: pack.name, path: `packs/${pack.name}`, system: "fixture", ...pack });
  }
  writeFileSync(join(dir, "module.json"), JSON.stringify({ id: "extras", title: "Extras", packs }));
  return dir;
}
