import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { convertAll, convertFiles, host } from "./converting.ts";
import { character, CLERIC, EVERYTHING, HEIST } from "./old-data.ts";

const JSON_TEXT = JSON.stringify(EVERYTHING, null, 2);
const rewritten = (change) => JSON.stringify(EVERYTHING, (_, value) => change(value));
const isObject = (value) => value?.constructor === Object;
const laughs = Array.from({ length: 12 }, (_, at) => `a${at + 1}: &a${at + 1} [${Array(9).fill(`*a${at}`)}]`);
const merges = Array.from({ length: 12 }, (_, at) => `a${at + 1}: &a${at + 1} { <<: [${Array(9).fill(`*a${at}`)}] }`);

describe("a file as people save it", () => {
  it.each([
    ["a byte-order mark", "all.json", `\ufeff${JSON_TEXT}`],
    ["UTF-16", "all.json", Buffer.from(`\ufeff${JSON_TEXT}`, "utf16le")],
    ["CRLF", "all.json", JSON_TEXT.replaceAll("\n", "\r\n")],
    ["decomposed accents", "all.json", JSON_TEXT.normalize("NFD")],
    [
      "another key order",
      "all.json",
      rewritten((value) => (isObject(value) ? Object.fromEntries(Object.entries(value).reverse()) : value)),
    ],
    [
      "numbers as strings",
      "all.json",
      rewritten((value) => (["number", "boolean"].includes(typeof value) ? String(value) : value)),
    ],
    ["a text editor's extension", "all.json.txt", JSON_TEXT],
    ["YAML", "all.yml", stringify(JSON.parse(JSON_TEXT))],
  ])("gives the same result with %s", async (_form, name, contents) => {
    const [clean, odd] = [
      await convertFiles({ [name.replace("yml", "json")]: JSON_TEXT }),
      await convertFiles({ [name]: contents }),
    ];
    expect(clean.documents).toHaveLength(7);
    expect(odd.documents).toEqual(clean.documents);
    expect(odd.report.map(({ message }) => message)).toEqual(clean.report.map(({ message }) => message));
  });
});

describe("a bad file", () => {
  it.each(
    [
      [
        "otherGame",
        "a.json",
        JSON.stringify({ ...CLERIC, _stats: { systemId: "dnd5e" } }),
        /another game, the system "dnd5e"/,
      ],
      [
        "otherGame",
        "a.json",
        JSON.stringify({ ...CLERIC, _stats: {}, flags: { exportSource: { system: "pf2e" } } }),
        /pf2e/,
      ],
      ["unknownType", "a.json", JSON.stringify({ name: "Bo", type: "character", system: { hp: 3 } }), /another game/],
      ["badJson", "a.json", JSON_TEXT.slice(0, 900), /truncated/],
      ["cutShort", "a.yml", stringify(HEIST).split("items:")[0], /truncated/],
      ["badYaml", "a.yml", 'name: Bo\nsystem: "cut', /Line 2/],
      ["tooLarge", "a.json", Buffer.alloc(20 * 1024 * 1024 + 1, " "), /over 20 MB/],
      ["tooDeep", "a.json", "[".repeat(100_000) + "]".repeat(100_000), /64 deep/],
      ["tooDeep", "a.yml", "[".repeat(100_000), /64 deep/],
      ["runawayAliases", "a.yml", ["a0: &a0 [ha]", ...laughs].join("\n"), /aliases/],
      ["runawayAliases", "a.yml", ["a0: &a0 []", ...laughs].join("\n"), /over 250000 values/],
      ["runawayAliases", "a.yml", ["a0: &a0 {}", ...merges].join("\n"), /over 250000 values/],
      ["runawayAliases", "a.yml", `a: &a ${"x".repeat(10_000)}\nb: [${Array(300).fill("*a")}]`, /2 MB of text/],
      ["tooManyAliases", "a.yml", `a: &a 1\nb: [${Array(1001).fill("*a")}]`, /over 1000 YAML aliases/],
      ["tooLarge", "a.yml", "#".repeat(2 * 1024 * 1024 + 1), /over 2 MB/],
      ["tooManyValues", "a.yml", "\n".repeat(250_001) + "a", /over 250000 values/],
      ["tooManyValues", "a.json", `[${"0,".repeat(500_000)}0]`, /over 500000 values/],
      ["tooManyDocuments", "a.json", `[${"0,".repeat(50_000)}0]`, /over 50000 documents/],
      ["tooManyDocuments", "a.txt", `${"4d+".repeat(19)}4d Siege\n`.repeat(2500), /over 50000 documents/],
      ["tooDeep", "a.json", JSON.stringify(character({ notes: "<b>".repeat(300) })), /256 deep/],
      ["badYaml", "a.yml", "a: 1\nb:\n  c: 1\n  c: 2", /Line 4.*unique/],
      ["badYaml", "a.yml", 'a: 1\nb: "\\q"', /Line 2.*escape/],
      ["notADocument", "a.json", JSON.stringify(Array(500).fill(1)), /not an actor/],
      ["badNotation", "a.txt", "Monsters\n500d | Imp\n* red", /Line 2 .*at most 100 dice.*500d/],
      ["badNotation", "a.txt", "4d6 | Imp", /Line 1 .*written as in 4d/],
      ["richText", "a.rtf", "{\\rtf1\\ansi 4d | Imp}", /plain text/],
      ["noNotation", "a.txt", "{to do} Buy milk.", /notation/],
      ["badJson", "a.txt", '{ "name": "Bo', /truncated/],
      ["notText", "a.txt", Buffer.from(Uint32Array.of(0xfeff, 0x34, 0x64).buffer), /UTF-8, UTF-16 or Windows-1252/],
      ["empty", "a.json", "\n", /empty/],
      ["notText", "a.zip", "PK\x03\x04\0\0\0\0", /zip/],
      ["notADocument", "a.json", '{ "hello": 1 }', /not an actor/],
      ["noNotation", "a.txt", "Buy milk.", /notation/],
    ].map(([code, name, contents, message]) => ({ code, name, contents, message })),
  )("is refused as $code, and stops no other", async ({ code, name, contents, message }) => {
    const { documents, report } = await convertFiles({ [name]: contents, "good.json": JSON.stringify(HEIST) });
    expect(report.filter(({ level }) => level === "refused")).toMatchObject([
      { file: name, code, message: expect.stringMatching(message) },
    ]);
    expect(documents.map((document) => document.name)).toEqual([HEIST.name]);
  });

  it("with any value in any field of its system is still converted", async () => {
    const cases = EVERYTHING.flatMap((old) => Object.keys(old.system ?? {}).map((field) => ({ old, field })));
    const property = fc.asyncProperty(
      fc.constantFrom(...cases),
      fc.jsonValue({ maxDepth: 3 }),
      async ({ old, field }, value) => {
        const { documents, report } = await convertAll({ ...old, system: { ...old.system, [field]: value } });
        expect(documents, JSON.stringify(report)).toHaveLength(1);
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 300 });
  });
});

it("a file of notation reports each line that it leaves out", async () => {
  const { documents, report } = await convertFiles({ "prep.txt": "4d Dusk falls\n\n4d6 Rats\n" });
  expect(documents).toMatchObject([{ name: "Dusk falls", type: "challenge", system: { pool: { value: 4 } } }]);
  expect(report).toMatchObject([{ code: "lineLeftOut", message: expect.stringMatching(/Line 3 .*4d6 Rats/) }]);
});

it("notes that start with a brace are read as notation", async () => {
  const { documents } = await convertFiles({ "prep.txt": "{draft}\n\n---\n4d Dusk falls" });
  expect(documents).toMatchObject([{ name: "Dusk falls" }]);
});

it("a file that is not UTF-8 is reported with the line that shows it", async () => {
  const bytes = Buffer.concat([Buffer.from("4d Dusk\n"), Buffer.from("4d Café\n", "latin1")]);
  const { documents, report } = await convertFiles({ "prep.txt": bytes });
  expect(documents.map(({ name }) => name)).toEqual(["Dusk", "Café"]);
  expect(report).toMatchObject([{ code: "notUtf8", message: expect.stringMatching(/Line 2 .*Windows-1252/) }]);
});

it("a long block is hashed once, and not once for each of its parts", async () => {
  const text = `THE HORDE\n${Array.from({ length: 500 }, (_, at) => `3 orcs${at} (tough brutes)`).join("\n")}`;
  let hashed = 0;
  const deriveId = (words) => ((hashed += words.length), host.deriveId(words));
  const { documents } = await convertFiles({ "prep.txt": text }, { deriveId });
  expect(new Set(documents[0].items.map(({ _id }) => _id)).size).toBe(500);
  expect(hashed).toBeLessThan(3 * text.length);
});
