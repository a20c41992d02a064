import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { KINDS, readPack } from "../../tools/packs/index.ts";
import { blocksIn, commandsIn } from "./guide.ts";
import { CHECKOUT, readTree, runCli, scratch, writeTree } from "./scratch.ts";

const RHYTHM = "packs/talents/dancer/rhythm.yaml";

function started() {
  const folder = join(scratch(), "Danse Macabré");
  expect(runCli(["pack", "init", folder]).status).toBe(0);
  return folder;
}

describe("the pack commands", () => {
  it("make an installable module with each kind of entry, when run as the guide shows", async () => {
    const home = scratch();
    const [init, ...others] = commandsIn("creating.md").filter(([, verb]) => verb !== "add");
    expect(runCli(init, { home }).status).toBe(0);
    const details = blocksIn("creating.md", "yaml").find((block) => block.startsWith("# module.yaml"));
    writeTree(home, { "my-module/module.yaml": details, "my-module/LICENSE": "Ours." });
    for (const args of others) expect(runCli(args, { home })).toMatchObject({ status: 0, stderr: "" });

    const built = join(home, "my-module/dist/my-module");
    const manifest = JSON.parse(readFileSync(join(built, "module.json"), "utf8"));
    expect(manifest).toMatchObject({
      id: "my-module",
      authors: [{ name: "Your Name" }],
      download: "https://example.com/my-module/1.0.0/my-module.zip",
      relationships: { systems: [{ id: "grimwild-community" }] },
    });
    expect(manifest.packs.map(({ name }) => name)).toEqual(KINDS.map(({ pack }) => pack.name));
    for (const { path } of manifest.packs) expect(await readPack(join(built, path))).not.toEqual([]);

    const zipped = Object.entries(unzipSync(readFileSync(`${built}.zip`)));
    const unzipped = Object.fromEntries(zipped.map(([name, bytes]) => [name, Buffer.from(bytes).toString("latin1")]));
    expect(unzipped).toEqual({ ...readTree(built), LICENSE: "Ours." });
  });

  it("point every starting file at the schema that the package ships", () => {
    const folder = started();
    const sources = Object.entries(readTree(folder)).filter(([path]) => path.endsWith(".yaml"));
    expect(sources.length).toBeGreaterThan(KINDS.length);
    for (const [path, text] of sources) {
      const schema = join(folder, dirname(path), /\$schema=(\S+)/.exec(text)[1]);
      expect(readFileSync(schema, "utf8")).toBe(readFileSync(join(CHECKOUT, "dist/schemas", basename(schema)), "utf8"));
    }
    expect(readTree(folder)[RHYTHM]).toContain(".schemas/talent.json");
  });

  it("list the faults of every file, and leave the previous build alone", () => {
    const folder = started();
    runCli(["pack", "build", folder]);
    const before = readTree(join(folder, "dist"));
    expect(before).toHaveProperty(["danse-macabre/module.json"]);
    writeTree(folder, {
      "module.yaml": "id: danse\ntitel: Danse\nversion: 1.10\n",
      [RHYTHM]: readTree(folder)[RHYTHM].replace("path:", "pth:"),
    });
    for (const verb of ["check", "build"]) {
      const { status, stderr } = runCli(["pack", verb, folder]);
      expect(stderr.trim().split("\n")).toEqual([
        'module.yaml:2: There is no field called "titel". Did you mean "title"?',
        `${RHYTHM}:4: There is no field called "pth". Did you mean "path"?`,
        `error: ${folder} has 2 faults.`,
      ]);
      expect(status).toBe(1);
    }
    expect(readTree(join(folder, "dist"))).toEqual(before);
  });

  it("warn of words that the build would cut", () => {
    const folder = started();
    writeTree(folder, { "packs/talents/room.yaml": "name: Room #9\nicon: boots\ntext: Quiet." });
    expect(runCli(["pack", "check", folder])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("has 1 warning"),
      stderr: expect.stringContaining('packs/talents/room.yaml:1: warning: "#9"'),
    });
  });

  it("overwrite nothing of the author's", () => {
    const folder = started();
    writeTree(folder, { [RHYTHM]: `${readTree(folder)[RHYTHM]}# mine\n`, "dist/cover.png": "a picture" });
    const before = readTree(folder);
    expect(runCli(["pack", "init", folder]).stderr).toMatch(/module.yaml already exists/);
    expect(runCli(["pack", "build", folder]).stderr).toMatch(/Move "cover.png" out of it/);
    expect(readTree(folder)).toEqual(before);
  });

  it("say how to start, in a folder that is no module", () => {
    const folder = scratch();
    expect(runCli(["pack", "build", folder]).stderr).toMatch(/has no module.yaml. Start a module with "pack init"/);
    expect(existsSync(join(folder, "dist"))).toBe(false);
  });
});
