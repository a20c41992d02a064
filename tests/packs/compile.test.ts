import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { d66Result } from "../../src/rules/content.ts";
import { readPack, writeBuild } from "../../tools/packs/index.ts";
import { toRecord } from "../../tools/packs/output/records.ts";
import { buildOf, entry, folderWith, recordsIn } from "./module.ts";

const TALENT = "packs/talents/step.yaml";
const descriptionOf = (text) =>
  recordsIn({ [TALENT]: JSON.stringify({ name: "A", icon: "boots", text }) })[0].system.description;

describe("ids", () => {
  it("come from the kind and key alone, and never change", () => {
    const [first] = recordsIn({ [TALENT]: entry() });
    const moved = recordsIn({ "packs/talents/a/b.yaml": "name: Other\nkey: step\nicon: rat\ntext: B" }).at(-1);
    expect([first._id, moved._id]).toEqual(["Y55TdolxQLA0QAVn", "Y55TdolxQLA0QAVn"]);
  });

  it("differ between kinds that share a key", () => {
    const [talent, background] = recordsIn({ [TALENT]: entry(), "packs/backgrounds/step.yaml": entry("wises: [a]") });
    expect(talent._id).not.toBe(background._id);
  });
});

describe("a file as people save it", () => {
  const lines = (max, startsEmpty) => [
    "name: Café Crème",
    "icon: boots",
    "text: |",
    "  One — “two”.",
    "rules:",
    "  trackers:",
    `    uses: { label: "1066", kind: points, max: ${max}, reset: session, startsEmpty: ${startsEmpty} }`,
    "",
  ];
  const clean = lines("{ base: 2, plusOneAt: [3, 6] }", true).join("\n");
  const utf16 = Buffer.from(`\ufeff${clean}`, "utf16le");
  const tracker = {
    startsEmpty: true,
    reset: "session",
    max: { plusOneAt: [3, 6], base: 2 },
    kind: "points",
    label: "1066",
  };
  const reordered = { rules: { trackers: { uses: tracker } }, text: "One — “two”.", icon: "boots", name: "Café Crème" };

  it.each([
    ["with a byte-order mark", "cafe-creme.yaml", `\ufeff${clean}`],
    ["in UTF-16", "cafe-creme.yaml", utf16],
    ["in big-endian UTF-16", "cafe-creme.yaml", Buffer.from(utf16).swap16()],
    ["with CRLF", "cafe-creme.yaml", clean.replaceAll("\n", "\r\n")],
    ["with decomposed accents", "cafe-creme.yaml", clean.normalize("NFD")],
    ["with numbers as strings", "cafe-creme.yaml", lines('{ base: "2", plusOneAt: ["3", 6] }', '"true"').join("\n")],
    ["with text as a number", "cafe-creme.yaml", clean.replace('"1066"', "1066")],
    ["with a capital and a blank field", "cafe-creme.yaml", `${clean.replace("session", "Session")}path:\n`],
    [
      "with no-break spaces",
      "cafe-creme.yaml",
      clean.replace(/^ +|(?<=^name:.*) /gm, (s) => "\u00a0".repeat(s.length)),
    ],
    ["with a schema for the editor", "cafe-creme.json", JSON.stringify({ $schema: "talent.json", ...reordered })],
    ["under its plain name", "Café Crème.YML", clean],
    ["as JSON with tabs, in another order", "cafe-creme.json", JSON.stringify(reordered, null, "\t")],
  ])("reads the same %s", (_, name, contents) => {
    const [expected] = recordsIn({ "packs/talents/cafe-creme.yaml": clean });
    expect(expected.system.rules.trackers.uses).toEqual(tracker);
    expect(recordsIn({ [`packs/talents/${name}`]: contents })).toEqual([expected]);
  });
});

describe("Markdown", () => {
  it("links by key to the system and to the module itself", () => {
    expect(descriptionOf("[](background:healer), [*my* {own} <3](talent:step), [web](https://example.com)")).toBe(
      "<p>@UUID[Compendium.grimwild-community.backgrounds.Item.jInlVJLo0CJdEVwE]{Healer}, " +
        "@UUID[Compendium.my-module.talents.Item.Y55TdolxQLA0QAVn]{my (own) &lt;3}, " +
        '<a href="https://example.com">web</a></p>',
    );
  });

  it.each([
    ["Gain dice equal to <your level>.", "<p>Gain dice equal to &lt;your level&gt;.</p>"],
    [
      "Pick <a number>, <option> or <time>, <b>now</b>.",
      "<p>Pick &lt;a number&gt;, &lt;option&gt; or &lt;time&gt;, <b>now</b>.</p>",
    ],
    ["One<br>two<br/><b>three", "<p>One<br />two<br /><b>three</b></p>"],
    ["<details open><summary>A</summary>B</details>", "<details><summary>A</summary>B</details>"],
    ["~~Old~~ `[[/r 1d6]]`", "<p><del>Old</del> <code><span>[</span>[/r 1d6]]</code></p>"],
    ["README.md, https://example.com", '<p>README.md, <a href="https://example.com">https://example.com</a></p>'],
    ["www.example.com", '<p><a href="http://www.example.com">www.example.com</a></p>'],
  ])("compiles %j", (text, html) => {
    expect(descriptionOf(text)).toBe(html);
  });

  it("keeps links that are never closed as text", () => {
    expect(descriptionOf("[a](".repeat(2000))).toBe(`<p>${"[a](".repeat(2000)}</p>`);
  });

  it("keeps harmless HTML and drops scripts", () => {
    expect(descriptionOf('<b onclick="x()">a</b><script>x()</script> <a href="javascript:x()">b</a>')).toBe(
      "<p><b>a</b> <a>b</a></p>",
    );
  });
});

it("makes a compendium folder of each source folder", () => {
  const [outer, inner, talent] = recordsIn({
    "packs/talents/old-ways/deep/step.yaml": entry(),
    "packs/talents/old-ways/deep/_folder.yaml": 'name: The Deep\ncolor: "#112233"',
  });
  expect(outer).toMatchObject({ name: "Old Ways", type: "Item", folder: null, _key: `!folders!${outer._id}` });
  expect(inner).toMatchObject({ name: "The Deep", color: "#112233", folder: outer._id });
  expect(talent.folder).toBe(inner._id);
});

it("numbers a grid down its columns", () => {
  const six = [1, 2, 3, 4, 5, 6];
  const rows = six.map((row) => `  - [${six.map((column) => `c${column}r${row}`)}]`);
  const [table] = recordsIn({ "packs/tables/grid.yaml": entry("grid:", ...rows) });
  expect(table).toMatchObject({ formula: "1d36", flags: { "grimwild-community": { key: "grid", d66: true } } });
  expect(table.results[1]).toMatchObject({ name: "c1r2", range: [2, 2] });
  expect(table.results[d66Result(5, 3) - 1]).toMatchObject({ name: "c5r3", range: [27, 27] });
});

it("refuses a record that Foundry's compiler would let through", () => {
  const stamp = { coreVersion: "13.351", systemId: "a", systemVersion: "1" };
  const result = { _id: "b".repeat(16), name: "B", type: "text", weight: 1, range: [1, 1] };
  const table = { _id: "a".repeat(16), name: "A", formula: "1d1", replacement: true, results: [result] };
  expect(toRecord(table, "RollTable", stamp).results[0]._key).toBe(`!tables.results!${table._id}.${result._id}`);
  expect(() => toRecord({ ...table, _id: "short" }, "RollTable", stamp)).toThrow("malformed");
  expect(() => toRecord({ ...table, formula: "1d2" }, "RollTable", stamp)).toThrow("ranges must cover");
});

describe("writing", () => {
  const namesIn = async (output) => (await readPack(join(output, "packs/talents"))).map(({ name }) => name);

  it("ships a module's own pictures, and leaves Foundry's where they are", async () => {
    const build = buildOf({
      "art/my boot.png": "picture",
      [TALENT]: "name: A\nicon: art\\my boot.png\ntext: '![a](icons/svg/d20.svg) ![b](art/my%20boot.png)'",
    });
    const output = folderWith();
    await writeBuild(build, output);
    const [{ img, system }] = await readPack(join(output, "packs/talents"));
    expect(img).toBe("modules/my-module/icons/own/art/my%20boot.png");
    expect(system.description).toBe(`<p><img src="icons/svg/d20.svg" alt="a" /> <img src="${img}" alt="b" /></p>`);
    expect(readFileSync(join(output, "icons/own/art/my boot.png"), "utf8")).toBe("picture");
  });

  it("replaces the previous build, and nothing else", async () => {
    const output = folderWith({ "module.json": "{}" });
    await writeBuild(buildOf({ [TALENT]: entry() }), output);
    await writeBuild(buildOf({ "packs/talents/new.yaml": "name: New\nicon: rat\ntext: B" }), output);
    expect(await namesIn(output)).toEqual(["New"]);
    expect(readdirSync(join(output, "icons"))).toEqual(["rat.svg"]);
    expect(readdirSync(output).sort()).toEqual(["icons", "module.json", "packs"]);
  });

  it("notices a record that went missing, and keeps the previous build", async () => {
    const output = folderWith();
    await writeBuild(buildOf({ [TALENT]: entry() }), output);
    const broken = buildOf({ "packs/talents/new.yaml": "name: New\nicon: rat\ntext: B" });
    delete broken.packs[0].records[0]._key;
    await expect(writeBuild(broken, output)).rejects.toThrow("holds 0 of 1 records");
    expect(await namesIn(output)).toEqual(["Spark Step"]);
    expect(readdirSync(output).sort()).toEqual(["icons", "packs"]);
  });

  it("never builds over the sources", async () => {
    const build = buildOf({ [TALENT]: entry() });
    await expect(writeBuild(build, build.package.root)).rejects.toThrow("would replace the source files");
    expect(readFileSync(join(build.package.root, TALENT), "utf8")).toBe(entry());
  });
});
