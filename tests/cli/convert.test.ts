import { readFileSync } from "node:fs";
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
      /^dragons: .*another game.*\nmissing.json: .*no such file.*\nbroken: It cannot be read.*\nConverted: 1. Refused: 3.\n$/,
    );
    expect(status).toBe(1);
  });

  it("shows progress through many files", () => {
    const files = Array.from({ length: 60 }, (_, index) => [
      `${index}.json`,
      stored("actors", { ...monster(), name: `M${index}x` }),
    ]);
    expect(runCli(["convert", scratch(Object.fromEntries(files))]).stderr).toBe(
      "Read 50 of 60\nConverted: 60. Refused: 0.\n",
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
