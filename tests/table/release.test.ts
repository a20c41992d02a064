import { unzipSync } from "fflate";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { createReadStream, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { VERSION } from "../../tools/cli/this-package.ts";
import { scratchDir } from "../practice-table/fixture.ts";
import { button, dialog, expectOutcomes, openSheet, sitDown } from "./support/game.ts";
import { forEachGeneration, scriptDice } from "./support/index.ts";

const release = (...options) =>
  spawnSync(process.execPath, ["dist/lib/tools/release/main.js", ...options], { encoding: "utf8" });

async function serve(folder) {
  const server = createServer(({ url }, response) =>
    createReadStream(join(folder, url))
      .on("error", () => response.writeHead(404).end())
      .pipe(response),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

/** As Foundry's installer does: reads the manifest, and unpacks what it says to download into a folder named by its id. */
async function install(manifestUrl) {
  const manifest = await (await fetch(manifestUrl)).json();
  const files = unzipSync(new Uint8Array(await (await fetch(manifest.download)).arrayBuffer()));
  const systemDir = join(scratchDir(), manifest.id);
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(systemDir, path)), { recursive: true });
    writeFileSync(join(systemDir, path), bytes);
  }
  return { manifest, systemDir, packed: JSON.parse(new TextDecoder().decode(files["system.json"])) };
}

it.each([
  [["--base-url", "my-site/grimwild"], "must be an http or https address"],
  [["--base-url", "http://127.0.0.1/?key=1"], "no query"],
  [["--base-url", "http://127.0.0.1", "--tag", "v99.0.0"], `the version is ${VERSION}`],
  [[], "--base-url"],
])("a release with %j is refused", (options, reason) => {
  const out = scratchDir();
  expect(release("--out", out, ...options)).toMatchObject({ status: 1, stderr: expect.stringContaining(reason) });
  expect(readdirSync(out)).toEqual([]);
});

forEachGeneration((generation) => {
  it("a release installs from its manifest, and plays a roll", async () => {
    const site = scratchDir();
    const base = `${await serve(site)}/grimwild`;
    expect(release("--out", join(site, "grimwild"), "--base-url", `${base}/`, "--tag", `v${VERSION}`).status).toBe(0);
    const { manifest, systemDir, packed } = await install(`${base}/v${VERSION}/system.json`);
    expect(manifest).toMatchObject({ version: VERSION, manifest: `${base}/system.json` });
    expect(packed).toEqual(manifest);
    expect(await (await fetch(manifest.manifest)).json()).toEqual(manifest);

    const { fighter } = await sitDown(generation, ["fighter"], { systemDir });
    await button(await openSheet(fighter, "Fighter"), "Roll Agility").click();
    await scriptDice(fighter, [2, 5]);
    await button(dialog(fighter), "Roll").click();
    await expectOutcomes(fighter).toEqual(["messy"]);
    expect(
      await fighter.evaluate(async () => (await game.packs.get("grimwild-community.paths").getDocuments()).length),
    ).toBe(24);
  });
});
