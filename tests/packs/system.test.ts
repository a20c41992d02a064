import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { d66Result } from "../../src/rules/content.ts";
import { readPack } from "../../tools/packs/index.ts";
import { BUILT_SYSTEM } from "./module.ts";
import { ARCANA, BACKGROUND_TALENTS, BACKGROUNDS, PATHS, TABLES } from "./names.ts";

const manifest = JSON.parse(readFileSync(join(BUILT_SYSTEM, "system.json"), "utf8"));
const packs = {};
for (const { name, path } of manifest.packs) packs[name] = await readPack(join(BUILT_SYSTEM, path));

const editionsOf = ({ system, flags }) => system?.editions ?? flags?.[manifest.id]?.editions;
const documentsIn = (pack, edition = "preview") =>
  packs[pack].filter((each) => !each._key.startsWith("!folders!") && (editionsOf(each)?.includes(edition) ?? true));
const sortedNames = (documents) => documents.map(({ name }) => name).sort();
const named = (pack, name) => documentsIn(pack).find((each) => each.name === name);
const flagsOf = ({ flags }) => flags[manifest.id];
const withChildren = (record) => [record, ...(record.results ?? record.pages ?? record.items ?? [])];
const everyRecord = Object.values(packs).flat().flatMap(withChildren);

describe("the built packs hold", () => {
  it("the 12 paths and 105 talents", () => {
    const talentName = (key) => documentsIn("talents").find(({ system }) => system.key === key).name;
    expect(sortedNames(documentsIn("paths"))).toEqual(Object.keys(PATHS));
    expect(documentsIn("talents")).toHaveLength(105);
    for (const [name, [core, ...others]] of Object.entries(PATHS)) {
      const { system } = named("paths", name);
      expect(talentName(system.core)).toBe(core);
      expect(system.talents.map(talentName).sort()).toEqual(others.toSorted());
      const ofPath = documentsIn("talents").filter((talent) => talent.system.path === system.key);
      expect(sortedNames(ofPath)).toEqual([core, ...others].sort());
    }
    const pathless = documentsIn("talents").filter(({ system }) => system.path === "");
    expect(sortedNames(pathless)).toEqual(BACKGROUND_TALENTS.toSorted());
  });

  it("the 18 backgrounds, each with three wises", () => {
    expect(sortedNames(documentsIn("backgrounds"))).toEqual(BACKGROUNDS);
    expect(documentsIn("backgrounds").map(({ system }) => system.wises.length)).toEqual(Array(18).fill(3));
    expect(named("backgrounds", "Hunter").system.wises).toEqual(["survival", "tracks", "wildlife behavior"]);
  });

  it("the 6 example arcana", () => {
    expect(sortedNames(documentsIn("arcana"))).toEqual(ARCANA.toSorted());
    const summary = ({ system: { tier, kind, artifact, stat } }) => [tier, kind, artifact, stat];
    expect(ARCANA.map((name) => summary(named("arcana", name)))).toEqual([
      ["minor", "reusable", false, ""],
      ["minor", "reusable", false, "presence"],
      ["minor", "expendable", false, ""],
      ["major", "passive", false, "brawn"],
      ["major", "reusable", true, ""],
      ["mythic", "reusable", false, "wits"],
    ]);
  });

  it("every table and crucible, at its full length", () => {
    const sizes = {};
    for (const table of documentsIn("tables")) {
      const { name, order = 0 } = flagsOf(table).crucible ?? table;
      (sizes[name] ??= [])[order] = table.results.length;
    }
    expect(sizes).toEqual(TABLES);
  });

  it("the book's example of a d66: a 3 and a 1 read as precarious or broken", () => {
    const { results } = documentsIn("tables").find((table) => flagsOf(table).key === "gm-crucible-first-word");
    const read = (number) => results.find(({ range: [low] }) => low === number).name;
    expect([read(d66Result(3, 1)), read(d66Result(1, 3))]).toEqual(["precarious", "broken"]);
  });

  it("the rules reference", () => {
    const pages = documentsIn("journals").flatMap((journal) => journal.pages.map(({ name }) => name));
    expect(pages).toEqual(expect.arrayContaining(["Action Rolls", "Pools", "Step by Step", "Rituals", "Challenges"]));
  });
});

describe("in the built packs", () => {
  it("every record is stamped with the oldest Foundry that we support", () => {
    const stamps = new Set(everyRecord.map(({ _stats }) => Object.values(_stats).join(" ")));
    expect([...stamps]).toEqual([`13.351 grimwild-community ${manifest.version}`]);
  });

  it("every picture is shipped", () => {
    const pictures = new Set(everyRecord.flatMap(({ img }) => img ?? []));
    expect(pictures.size).toBeGreaterThan(50);
    const isShipped = (img) => existsSync(img.replace(`systems/${manifest.id}`, BUILT_SYSTEM));
    expect([...pictures].filter((img) => !isShipped(img))).toEqual([]);
  });

  it("every link leads to a document", () => {
    const uuids = manifest.packs.flatMap(({ name, type }) =>
      [...documentsIn(name), ...documentsIn(name, "5.3")].flatMap(({ _id, pages = [] }) => {
        const uuid = `Compendium.${manifest.id}.${name}.${type}.${_id}`;
        return [uuid, ...pages.map((page) => `${uuid}.JournalEntryPage.${page._id}`)];
      }),
    );
    const links = Array.from(JSON.stringify(packs).matchAll(/@UUID\[(.*?)\]/g), ([, uuid]) => uuid);
    expect(links.length).toBeGreaterThan(50);
    expect(links.filter((link) => !uuids.includes(link))).toEqual([]);
  });

  it("every pack is in one pack folder", () => {
    const within = ({ packs = [], folders = [] }) => [...packs, ...folders.flatMap(within)];
    expect(manifest.packFolders.flatMap(within).sort()).toEqual(Object.keys(packs).sort());
  });
});
