import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { describe, expect, it } from "vitest";
import { FORMAT } from "../../src/convert/migrations/index.ts";
import { CLERIC, monster, SCENE } from "../convert/importing/old-data.ts";
import { blocksIn, commandsIn } from "./guide.ts";
import { readTree, runCli, scratch, writeTree } from "./scratch.ts";

const idOf = (name) => name.replace(/\W/g, "").padEnd(16, "0").slice(0, 16);

function stored(collection, document) {
  const _id = idOf(document.name ?? document.key);
  const items = document.items?.map((item) => ({
    ...item,
    _id: idOf(item.name),
    _key: `!actors.items!${_id}.${idOf(item.name)}`,
  }));
  return JSON.stringify({ ...document, _id, _key: `!${collection}!${_id}`, items });
}

async function writeWorld(folder, system = "grimwild") {
  const databases = {
    actors: [CLERIC, monster()],
    scenes: [SCENE],
    journal: [{ name: "Diary", pages: [] }],
    users: [{ name: "Gamemaster", password: "not for export" }],
    settings: [
      { key: "grimwild.slowXp", value: "true" },
      { key: "grimwild.suspense", value: "3" },
    ],
  };
  writeTree(folder, { "world.json": JSON.stringify({ id: "orchard", title: "Orchard", system }) });
  for (const [name, documents] of Object.entries(databases)) {
    const sources = scratch(Object.fromEntries(documents.map((each, index) => [`${index}.json`, stored(name, each)])));
    await compilePack(sources, join(folder, "data", name));
  }
  return folder;
}

describe("the convert command", () => {
  it("reads a whole world with its settings, and leaves it as it was", async () => {
    const world = await writeWorld(scratch());
    const before = readTree(world);
    const { status, stdout } = runCli(["convert", world]);
    const { documents, report } = JSON.parse(stdout);
    expect(documents.map(({ name }) => name)).toEqual(["The Tithe Heron", "Zoë Marrowgate", "Dusk", "Rot"]);
    // At the slow pace 9 XP is level 2, where the major rite holds 6 dice.
    expect([documents[1], documents[1].items[2]].map(({ flags }) => flags["grimwild-community"].format)).toEqual([
      FORMAT,
      FORMAT,
    ]);
    expect(documents[1].items[2].system.state.trackers.major).toBe(6);
    expect(report.map(({ code }) => code)).toEqual(expect.arrayContaining(["slowXp", "suspense", "notImported"]));
    expect(stdout).not.toMatch(/Gamemaster|not for export/);
    expect(status).toBe(0);
    expect(readTree(world)).toEqual(before);
  });

  it("prints the good files, names each bad one, and then fails", async () => {
    const home = scratch({ "the heron.json": JSON.stringify(monster()), "broken/CURRENT": "MANIFEST-9\n" });
    await writeWorld(join(home, "dragons"), "dnd5e");
    const { status, stdout, stderr } = runCli(["convert", "dragons", "missing.json", "broken", "the heron.json"], {
      home,
    });
    expect(JSON.parse(stdout).documents).toMatchObject([{ name: "The Tithe Heron" }]);
    expect(stderr).toMatch(
      /^dragons: .*another game.*\nmissing.json: .*no such file.*\nbroken: It cannot be read.*\nConverted: 1. Refused: 3. Notes in the report: \d+.\n$/,
    );
    expect(status).toBe(1);
  });

  it.each([
    ["prep/a.txt", "./prep/a.txt"],
    ["prep/a.txt", "link/a.txt"],
    ["prep", "prep/heron.json"],
  ])("will not convert %s into %s, which it reads", (input, output) => {
    const files = { "a.txt": "4d Dusk", "heron.json": '{ "name": "Heron" }' };
    const home = scratch();
    writeTree(join(home, "prep"), files);
    symlinkSync(join(home, "prep"), join(home, "link"), "junction");
    const { status, stderr } = runCli(["convert", input, "-o", output], { home });
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining("among the files to convert") });
    expect(readTree(join(home, "prep"))).toEqual(files);
  });

  it("shows each line that it leaves out, and counts its notes", () => {
    const home = scratch({ "a.txt": "4d Dusk\n\n4d6 Rats\n\n4d | Imp\n- Quick", "out.json": "An earlier run's" });
    expect(runCli(["convert", "a.txt", "-o", "out.json"], { home }).stderr.split("\n")).toEqual([
      "a.txt: Line 3 is left out, as a pool's size is written as in 4d: 4d6 Rats",
      "Converted: 2. Refused: 0. Notes in the report: 2.",
      "",
    ]);
  });

  it("names the text files in a folder, which it does not read", () => {
    const home = scratch({ "prep/a.txt": "4d Dusk", "prep/README.md": "Mine" });
    expect(runCli(["convert", "prep"], { home }).stderr).toMatch(/^prep: It holds only text files, such as prep.a.txt/);
    writeTree(home, { "prep/heron.json": stored("actors", monster()) });
    const { status, stderr } = runCli(["convert", "prep"], { home });
    expect(stderr).toMatch(/^prep.a.txt: This text file was not read.*\nConverted: 1. Refused: 0./);
    expect(status).toBe(0);
  });

  it("shows progress through many files", () => {
    const files = Array.from({ length: 60 }, (_, index) => [
      `${index}.json`,
      stored("actors", { ...monster(), name: `M${index}x` }),
    ]);
    expect(runCli(["convert", scratch(Object.fromEntries(files))]).stderr).toMatch(
      /^Read 50 of 60\nConverted: 60. Refused: 0.[^\n]*\n$/,
    );
  });

  it("runs the examples in its guide", async () => {
    const home = scratch({ "zoe.json": JSON.stringify(CLERIC), "prep.txt": blocksIn("importing.md", "text")[0] });
    await writeWorld(join(home, "Data/worlds/my-world"));
    const [files, world] = commandsIn("importing.md").map((args) => runCli(args, { home }));
    const { documents, report } = JSON.parse(files.stdout);
    expect(documents.map(({ type }) => type)).toEqual(["character", "encounter"]);
    expect(report).toContainEqual(JSON.parse(blocksIn("importing.md", "json")[0]));
    expect(world).toMatchObject({ status: 0, stdout: "" });
    expect(JSON.parse(readFileSync(join(home, "my-world.json"), "utf8")).documents).toHaveLength(4);
  });
});
