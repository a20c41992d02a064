import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { applicationDataDir } from "../../tools/cli/machine.ts";
import { CHECKOUT, runCli, scratch, writeTree } from "./scratch.ts";

const versionIn = (...path) => JSON.parse(readFileSync(join(...path), "utf8")).version;

describe("the built command", () => {
  it("prints the system's version", () => {
    expect(runCli(["--version"]).stdout.trim()).toBe(versionIn(CHECKOUT, "system.json"));
  });

  it("installs where options.json has moved the data, and again over that copy", () => {
    const [home, moved] = [scratch(), scratch()];
    const usual = join(applicationDataDir({ platform: process.platform, env: {}, home }), "FoundryVTT");
    writeTree(usual, { "Config/options.json": JSON.stringify({ dataPath: moved }) });
    expect(runCli(["install"], { home }).status).toBe(0);
    const version = versionIn(moved, "Data/systems/grimwild-community/system.json");
    expect(runCli(["install"], { home }).stdout).toContain(`in place of ${version}`);
    expect(readdirSync(usual)).toEqual(["Config"]);
  });

  it("takes ~ for the home folder", () => {
    const home = scratch({ "foundry/Config/options.json": "{}" });
    expect(runCli(["install", "--data-dir=~/foundry"], { home })).toMatchObject({ status: 0, stderr: "" });
    expect(readdirSync(home)).toEqual(["foundry"]);
    expect(readdirSync(join(home, "foundry/Data/systems"))).toEqual(["grimwild-community"]);
  });

  it.each([
    [["convert", "a-file", "-o", "nowhere/out.json"], /there is no folder nowhere/],
    [["convert", "a-file", "-o", "."], /it is a folder/],
    [["instal"], /Did you mean install/],
    [["install", "--data-dir", ""], /must name a folder/],
    [["install", "--data-dir", "a-file"], /a-file is a file, not a folder/],
    [["practice", "--port", "80a"], /whole number from 0 to 65535/],
    [["practice", "--port", "65536"], /whole number from 0 to 65535/],
    [["practice", "--generation", "12"], /13 or 14/],
    [["practice", "--port", "0", "--no-open", "--data", "a-file"], /Cannot keep a world in .*a-file/],
    [["practice", "--port", "0", "--no-open", "--module", "nowhere"], /nowhere.module\.json/],
  ])("answers %j with a message and no stack trace", (args, message) => {
    const { status, stderr } = runCli(args, { home: scratch({ "a-file": "" }) });
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(status).toBe(1);
  });
});
