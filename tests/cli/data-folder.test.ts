import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { findDataFolder, namedDataFolder } from "../../tools/cli/install/data-folder.ts";
import { scratch } from "./scratch.ts";

const MAC = "Library/Application Support/FoundryVTT";

function findWithOptions(content) {
  const home = scratch({ [`${MAC}/Config/options.json`]: content });
  return { usual: join(home, MAC), find: () => findDataFolder({ platform: "darwin", env: {}, home }) };
}

describe("finding Foundry's data folder", () => {
  it.each([
    ["win32", "AppData/Local/FoundryVTT"],
    ["darwin", MAC],
    ["linux", ".local/share/FoundryVTT"],
    ["linux", "FoundryVTT"],
  ])("on %s looks in %s", (platform, usual) => {
    const home = scratch({ [`${usual}/Data/worlds/README.txt`]: "" });
    expect(findDataFolder({ platform, env: {}, home })).toBe(join(home, usual));
  });

  it.each([
    ["win32", "LOCALAPPDATA"],
    ["linux", "XDG_DATA_HOME"],
  ])("on %s follows %s", (platform, setting) => {
    const root = scratch({ "FoundryVTT/Config/options.json": "{}" });
    expect(findDataFolder({ platform, env: { [setting]: root }, home: scratch() })).toBe(join(root, "FoundryVTT"));
  });

  it("puts FOUNDRY_VTT_DATA_PATH first", () => {
    const [home, chosen] = [scratch({ [`${MAC}/Config/options.json`]: "{}" }), scratch()];
    expect(findDataFolder({ platform: "darwin", env: { FOUNDRY_VTT_DATA_PATH: chosen }, home })).toBe(chosen);
  });

  it("passes over a FoundryVTT folder that holds only the program", () => {
    const home = scratch({ "AppData/Local/FoundryVTT/main.js": "" });
    expect(() => findDataFolder({ platform: "win32", env: {}, home })).toThrow(/FoundryVTT\nName .* --data-dir/);
  });

  it.each([
    ["UTF-8", (text) => text],
    ["UTF-8 with a mark and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["Windows-1252", (text) => Buffer.from(text, "latin1")],
  ])("follows an options.json saved as %s", (_name, save) => {
    const moved = scratch();
    expect(findWithOptions(save(JSON.stringify({ port: 30000, dataPath: `${moved}/` }, null, 2))).find()).toBe(moved);
  });

  it.each(["{}", '{"dataPath":null}', '{"dataPath":""}'])("stays in the usual folder for %s", (content) => {
    const { usual, find } = findWithOptions(content);
    expect(find()).toBe(usual);
  });

  it.each([
    ['{"dataPath":', /Could not read .*options\.json/],
    ["[]", /not a JSON object/],
    ['{"dataPath":7}', /is 7, which is not a full path/],
    ['{"dataPath":"../data"}', /not a full path/],
    ['{"dataPath":"/unplugged/drive"}', /\/unplugged\/drive, but there is no such folder/],
  ])("does not guess when options.json is %s", (content, message) => {
    expect(findWithOptions(content).find).toThrow(message);
  });
});

describe("a data folder that the user names", () => {
  it.each(["", "Data", "Data/systems", "Data/worlds"])("may be given as DIR/%s", (inner) => {
    const root = scratch({ "Data/systems/README.txt": "" });
    expect(namedDataFolder(join(root, inner))).toBe(root);
  });

  it("may be a Data folder that has no systems yet", () => {
    const root = scratch();
    mkdirSync(join(root, "Data"));
    expect(namedDataFolder(join(root, "Data"))).toBe(root);
  });

  it.each(["", "Data"])("is followed from DIR/%s to where its options have moved the data", (inner) => {
    const moved = scratch();
    const root = scratch({ "Config/options.json": JSON.stringify({ dataPath: moved }), "Data/systems/README.txt": "" });
    expect(namedDataFolder(join(root, inner))).toBe(moved);
  });

  it("may have the options of a Foundry in a container, if it holds the data", () => {
    const options = { "Config/options.json": JSON.stringify({ dataPath: join(scratch(), "mounted") }) };
    const root = scratch({ ...options, "Data/systems/README.txt": "" });
    expect(namedDataFolder(root)).toBe(root);
    expect(() => namedDataFolder(scratch(options))).toThrow(/no such folder/);
  });

  it.each(["Program", "Data"])("may not be a folder called %s that holds other things", (name) => {
    const root = scratch({ [`${name}/main.js`]: "" });
    expect(() => namedDataFolder(join(root, name))).toThrow(/neither a Data nor a Config folder/);
  });

  it("may itself be called Data", () => {
    const root = scratch({ "Data/Data/systems/README.txt": "" });
    expect(namedDataFolder(join(root, "Data"))).toBe(join(root, "Data"));
  });

  it("may not be a file", () => {
    expect(() => namedDataFolder(join(scratch({ file: "" }), "file"))).toThrow(/is a file/);
  });
});
