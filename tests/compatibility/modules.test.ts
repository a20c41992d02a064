/** Creators' modules keep working. Each record is what `pack init` and `pack build` of that version wrote, less the icons. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readPack, writePack } from "../../tools/packs/output/leveldb.ts";
import { runCli, scratch, writeTree } from "../cli/scratch.ts";
import { button, dialog, expectText, openSheet, sitDown } from "../table/support/game.ts";
import { forEachGeneration } from "../table/support/index.ts";
import { readJson } from "./public-api.ts";

const MODULES = "tests/compatibility/modules";

async function asItWasBuilt({ manifest, packs }) {
  const folder = join(scratch(), manifest.id);
  const icons = JSON.stringify(packs).matchAll(new RegExp(`modules/${manifest.id}/(icons/[\\w-]+\\.svg)`, "g"));
  writeTree(folder, {
    "module.json": JSON.stringify(manifest),
    ...Object.fromEntries(Array.from(icons, ([, path]) => [path, '<svg xmlns="http://www.w3.org/2000/svg"/>'])),
  });
  for (const [path, records] of Object.entries(packs)) await writePack(join(folder, path), records);
  return folder;
}

describe.each(readdirSync(MODULES))("the module in %s", (file) => {
  const record = readJson(`${MODULES}/${file}`);
  const { source, manifest, packs } = record;

  it("still builds from its source, with the ids that worlds link to", async () => {
    const folder = scratch(source);
    const { status, stderr } = runCli(["pack", "build", folder]);
    expect(status, stderr).toBe(0);
    const keysOf = (records) => records.map(({ _key }) => _key).sort();
    for (const [path, records] of Object.entries(packs))
      expect(keysOf(await readPack(join(folder, "dist", manifest.id, path))), path).toEqual(keysOf(records));
  });

  forEachGeneration((generation) => {
    it("loads whole as it was built, and its path plays", async () => {
      const { gm } = await sitDown(generation, ["gm"], { moduleDirs: [await asItWasBuilt(record)] });
      for (const { name, path, type } of manifest.packs) {
        const stored = packs[path].filter(({ _key }) => !_key.startsWith("!folders!"));
        const loaded = await gm.evaluate(
          async (id) => (await game.packs.get(id).getDocuments()).map((each) => each.toObject()),
          `${manifest.id}.${name}`,
        );
        const kept = (records) =>
          Object.fromEntries(records.map(({ _id, name, system }) => [_id, { name, ...(system && { system }) }]));
        expect(kept(loaded), `${type} ${name}`).toMatchObject(kept(stored));
      }

      const sheet = await openSheet(gm, "Rogue");
      await gm.evaluate(async (id) => {
        const [path] = await game.packs.get(`${id}.paths`).getDocuments();
        await game.actors.getName("Rogue").sheet._onDropItem(new DragEvent("drop"), path);
      }, manifest.id);
      await button(sheet, "Roll Wits").click();
      await dialog(gm).getByLabel("I move with the beat").check();
      // Wits of 2, and a Rhythm pool of 2.
      await expectText(dialog(gm)).toContain("4d 0t");
    });
  });
});
