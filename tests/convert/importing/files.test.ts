import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { convertAll, convertFiles } from "./converting.ts";
import { CLERIC, EVERYTHING, HEIST } from "./old-data.ts";

const JSON_TEXT = JSON.stringify(EVERYTHING, null, 2);
const rewritten = (change) => JSON.stringify(EVERYTHING, (_, value) => change(value));
const isObject = (value) => value?.constructor === Object;
const laughs = Array.from({ length: 12 }, (_, at) => `a${at + 1}: &a${at + 1} [${Array(9).fill(`*a${at}`)}]`);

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
