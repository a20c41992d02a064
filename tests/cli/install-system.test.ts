import { readdirSync, readlinkSync, renameSync, symlinkSync } from "node:fs";
import { cp } from "node:fs/promises";
import { basename, join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { installSystem } from "../../tools/cli/install/install-system.ts";
import { endedProcessId, readTree, scratch } from "./scratch.ts";

vi.mock("node:fs/promises", async (original) => {
  const real = await original();
  return { ...real, cp: vi.fn(real.cp) };
});
vi.mock("node:fs", async (original) => {
  const real = await original();
  return { ...real, renameSync: vi.fn(real.renameSync) };
});
afterEach(() => vi.resetAllMocks());

const TARGET = "Data/systems/grimwild-community";
const manifest = (version, id = "grimwild-community") => JSON.stringify({ id, version });
const inTarget = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${TARGET}/${path}`, text]));
const NEW = { "system.json": manifest("2.0.0"), "lang/en.json": "{}" };
const OLD = { "system.json": manifest("1.0.0"), "stale.mjs": "old" };
const NEIGHBOURS = {
  "Data/worlds/ours/world.json": "{}",
  "Data/systems/grimwild/system.json": manifest("1", "grimwild"),
};
const systemsIn = (data) => readdirSync(join(data, "Data/systems")).sort();

async function failRenamesOf(names, code) {
  const real = await vi.importActual("node:fs");
  renameSync.mockImplementation((from, to) => {
    if (names.includes(basename(from))) throw Object.assign(new Error(code), { code });
    real.renameSync(from, to);
  });
}

describe("installing the system", () => {
  it.each([
    ["installed", {}],
    ["replaced", OLD],
  ])("leaves exactly the new copy once %s, and touches nothing else", async (outcome, before) => {
    const data = scratch({ ...NEIGHBOURS, ...inTarget(before) });
    expect(await installSystem(scratch(NEW), data)).toMatchObject({ outcome, target: join(data, TARGET) });
    expect(readTree(data)).toEqual({ ...NEIGHBOURS, ...inTarget(NEW) });
    expect(systemsIn(data)).toEqual(["grimwild", "grimwild-community"]);
  });

  it.each([
    ["the disk fills", () => cp.mockRejectedValue(new Error("no space left")), /no space left/],
    ["Foundry holds the old copy open", () => failRenamesOf(["grimwild-community"], "EBUSY"), /Close Foundry/],
    ["the new copy cannot be moved in", () => failRenamesOf(["new"], "EIO"), /EIO/],
  ])("keeps the old copy when %s", async (_name, breakDisk, message) => {
    const data = scratch(inTarget(OLD));
    await breakDisk();
    await expect(installSystem(scratch(NEW), data)).rejects.toThrow(message);
    expect(readTree(data)).toEqual(inTarget(OLD));
    expect(systemsIn(data)).toEqual(["grimwild-community"]);
  });

  it.each(["2.0.0", "2.0.0-beta.1", "1.10"])("replaces version %s", async (oldVersion) => {
    const data = scratch(inTarget({ "system.json": manifest(oldVersion) }));
    expect(await installSystem(scratch(NEW), data)).toMatchObject({ outcome: "replaced", oldVersion });
  });

  it("keeps and names a user's own files, but not what an older build left", async () => {
    const build = { ...NEW, "packs/talents/000009.ldb": "new" };
    const mine = { "art/map.png": "a map", "lang/de.json": "{}", "packs/mine/CURRENT": "1", "scripts/macro.js": "1" };
    const stale = { "scripts/start-Ab12_-cd.js": "", "templates/gone/old.hbs": "", "packs/talents/000005.ldb": "" };
    const data = scratch(inTarget({ ...OLD, ...mine, ...stale }));
    const { kept } = await installSystem(scratch(build), data);
    expect(kept.sort()).toEqual(["art", "lang/de.json", "packs/mine", "scripts/macro.js"]);
    expect(readTree(data)).toEqual(inTarget({ ...build, ...mine }));
  });

  it("picks up after a run that was killed with the old copy moved aside", async () => {
    const staging = `Data/systems/.grimwild-community-pid${endedProcessId()}-abc123`;
    const data = scratch({ [`${staging}/old/system.json`]: manifest("1.0.0"), [`${staging}/old/notes.txt`]: "mine" });
    expect(await installSystem(scratch(NEW), data)).toMatchObject({ oldVersion: "1.0.0" });
    expect(readTree(data)).toEqual(inTarget({ ...NEW, "notes.txt": "mine" }));
    expect(systemsIn(data)).toEqual(["grimwild-community"]);
  });

  it("says where the old copy is if it cannot be put back", async () => {
    await failRenamesOf(["new", "old"], "EIO");
    const error = await installSystem(scratch(NEW), scratch(inTarget(OLD))).catch((thrown) => thrown);
    expect(readTree(/is safe in (.*)\.$/.exec(error.message)[1])).toEqual(OLD);
  });

  it.each([
    ["another system", inTarget({ "system.json": manifest("1", "other") }), /no system\.json that shows/],
    ["someone's files", inTarget({ "notes.txt": "mine" }), /no system\.json that shows/],
    ["a checkout", inTarget({ ...OLD, ".git/HEAD": "" }), /checkout/],
    ["a locked copy", inTarget({ ...OLD, "grimwild-community.lock": "" }), /Unlock it/],
    ["a newer copy", inTarget({ "system.json": manifest("10.0.0") }), /version 10\.0\.0, which is newer/],
    ["a file called Data", { Data: "" }, /Data is not a folder/],
    ["a file called systems", { "Data/systems": "" }, /systems is not a folder/],
    ["a file", { [TARGET]: "" }, /is a file/],
  ])("leaves %s alone", async (_name, files, message) => {
    const data = scratch(files);
    await expect(installSystem(scratch(NEW), data)).rejects.toThrow(message);
    expect(readTree(data)).toEqual(files);
  });

  it("leaves a link, and what it leads to, alone", async () => {
    const [data, elsewhere] = [scratch(NEIGHBOURS), scratch(OLD)];
    symlinkSync(elsewhere, join(data, TARGET), "junction");
    await expect(installSystem(scratch(NEW), data)).rejects.toThrow(/is a link/);
    expect(readlinkSync(join(data, TARGET))).toContain(elsewhere);
    expect(readTree(elsewhere)).toEqual(OLD);
    expect(await installSystem(elsewhere, data)).toMatchObject({ outcome: "alreadyThere" });
  });

  it("installs through a systems folder that is a link", async () => {
    const [data, systems] = [scratch({ "Data/worlds/README.txt": "" }), scratch()];
    symlinkSync(systems, join(data, "Data/systems"), "junction");
    await installSystem(scratch(NEW), data);
    expect(readTree(join(systems, "grimwild-community"))).toEqual(NEW);
  });
});
