import { describe, expect, it } from "vitest";
import { formatFault } from "../../tools/packs/index.ts";
import { compileModule, entry, faultsIn } from "./module.ts";

const TALENT = "packs/talents/step.yaml";
const TABLE = "packs/tables/odds.yaml";
const PATH = "packs/paths/dancer.yaml";
const offer = (...fields) =>
  entry("rules:", "  offers:", "    go:", "      label: Go", ...fields.map((f) => `      ${f}`));
const withText = (...lines) => ["name: A", "icon: boots", "text: |", ...lines.map((line) => `  ${line}`)].join("\n");

const aliasBomb = ["a0: &a0 [x, x, x, x, x, x, x, x, x]"];
for (let n = 1; n < 12; n++) aliasBomb.push(`a${n}: &a${n} [${Array(9).fill(`*a${n - 1}`)}]`);

describe("a fault is reported once, with its file, line and fix", () => {
  it.each([
    ["a misspelt field", TALENT, entry("pathh: bard"), 4, 'no field called "pathh". Did you mean "path"?'],
    ["a misspelt required field", TALENT, "name: A\nicon: boots\ntxet: B", 3, 'Did you mean "text"?'],
    ["a missing field", TALENT, "# Mine\nname: A\nicon: boots", 2, '"text" is missing. Add it, as text.'],
    ["a value of the wrong type", TALENT, entry("core: [1]"), 4, '"core" must be true or false.'],
    ["an unknown word", "packs/treasure/a.yaml", entry("tier: mayor"), 4, 'cannot be "mayor". Did you mean "major"?'],
    ["an unknown icon", TALENT, "name: A\nicon: wolf-haed\ntext: B", 2, 'Did you mean "wolf-head"?'],
    ["an icon named like a built-in", TALENT, "name: A\nicon: constructor\ntext: B", 2, "There is no icon called"],
    ["a missing picture", TALENT, "name: A\nicon: art/a.png\ntext: B", 2, 'no picture at "art/a.png"'],
    ["a picture from outside", TALENT, "name: A\nicon: art/../../a.png\ntext: B", 2, "outside the module's folder"],
    ["a broken link", TALENT, withText("One.", "", "[x](background:heeler)"), 6, 'Did you mean "healer"?'],
    ["a link to an unknown kind", TALENT, withText("[x](tabel:bonds)"), 4, 'Did you mean "table"?'],
    ["a link to an unknown page", TALENT, withText("[x](journal:rules-play#torns)"), 4, '"rules-play#thorns"?'],
    ["an unknown path", TALENT, entry("path: nobody-at-all"), 4, 'No path has the key "nobody-at-all".'],
    ["a core talent with no path", TALENT, entry("core: true"), 4, "A core talent needs a path."],
    ["a key that the system uses", "packs/backgrounds/healer.yaml", entry("wises: [a]"), 1, "used by the system"],
    ["a name that makes no key", "packs/talents/火.yaml", entry(), 1, 'Add a "key"'],
    ["a trivial reusable arcana", "packs/arcana/a.yaml", entry("tier: trivial", "touchstones: [a]"), 4, "expendable"],
    ["a table with no results", TABLE, entry(), 1, "This table has no results."],
    ["a short row", TABLE, entry("grid:", ...Array(5).fill("- [a, b, c, d, e, f]"), "- [a]"), 10, "List exactly 6."],
    ["a colon in a result", "packs/backgrounds/a.yaml", entry("wises:", "  - motto: be bold"), 5, "Put quotes round"],
    ["a misspelt effect", TALENT, offer("when: before", "do:", "  - dise: 1"), 10, 'Did you mean "dice"?'],
    ["dice as the book writes them", TALENT, offer("when: before", "do: [{ dice: +1d }]"), 9, "just the number, 1."],
    ["one die", TALENT, offer("when: before", "do: [{ die: 1 }]"), 9, 'To add dice, write "dice".'],
    ["a name for a key", TALENT, entry("path: Bard Song"), 4, '"path" cannot be "Bard Song". A key holds only'],
    ["a description", TALENT, "name: A\nicon: boots\ndescription: B", 3, 'Did you mean "text"?'],
    ["a misspelt plain effect", TALENT, offer("when: after", "do: [rerol]"), 9, 'Did you mean "reroll"?'],
    ["a misspelt part of an effect", TALENT, offer("when: use", "do: [{ gain: spark, whoo: ally }]"), 9, '"who"?'],
    ["an unknown tracker", TALENT, offer("when: use", "cost: { spend: sprak }"), 9, 'Did you mean "spark"?'],
    ["an offer that cannot fire", TALENT, offer("when: use", "do: [reroll]"), 9, "can never fire"],
    ["a repeated field", TALENT, entry("name: B"), 4, "Remove or rename one of the two fields."],
    ["tabs", TALENT, entry("rules:", "\toffers: {}"), 5, "Indent with spaces."],
    ["two entries in a file", TALENT, `${entry()}---\n${entry()}`, 4, "Give each entry a file of its own."],
    ["an empty file", TALENT, "# To do\n", 1, "The file is empty."],
    ["a list of entries", "packs/talents/a.json", '[{ "name": "A" }]', 1, "The entry must be a set of fields."],
    ["a truncated file", "packs/talents/a.json", '{\n"name": "A",\n"icon": "bo', 3, "that the file is whole"],
    ["another game's export", "packs/talents/a.json", '{ "name": "A", "system": {} }', 1, "exported from Foundry"],
    ["deep nesting", "packs/talents/a.json", "[".repeat(100_000), 1, "nests more than 64 deep"],
    ["an alias that holds itself", TALENT, "name: &a [*a]", 1, "nests more than 64 deep"],
    ["runaway aliases", TALENT, aliasBomb.join("\n"), 6, "aliases expand to too much"],
    ["runaway aliases of nothing", TALENT, ["a0: &a0 []", ...aliasBomb.slice(1)].join("\n"), 7, "over 250000 values"],
    ["deep quotes", TALENT, withText("One.", "", `${">".repeat(5000)} Two.`), 6, "nests more than 64 deep"],
    ["deep HTML", TALENT, withText("<div>".repeat(300)), 4, "nests more than 256 deep"],
    ["a huge text", TALENT, withText("a".repeat(1024 * 1024 + 1)), 4, "This text is over 1 MB."],
    ["a table of gaps", TALENT, withText("|a".repeat(200), "|-".repeat(200), ...Array(200).fill("b")), 4, "pieces"],
    ["quotes that run on", TALENT, withText(...Array(1000).fill(["> # a", "b"]).flat()), 4, "end each quote"],
    ["runaway links", TALENT, withText("[a] ".repeat(500), "", `[a]: /${"b".repeat(5000)}`), 4, "links expand"],
    ["too many dice", "packs/challenges/a.yaml", entry("notation: 500d Dusk"), 4, "at most 100 dice"],
    ["UTF-32", TALENT, Buffer.from(Uint32Array.of(0xfeff, 0x61).buffer), 1, "Save it as UTF-8."],
    ["emphasis read as an alias", TALENT, "name: A\nicon: boots\ntext: *quick*", 3, "Put quotes round a text"],
    ["a pasted code fence", TALENT, `\`\`\`yaml\n${entry()}\`\`\``, 1, "a Markdown code fence. Remove it."],
    ["a comment in JSON", "packs/talents/a.json", '// Mine\n{ "name": "A" }', 1, "This line is a comment"],
    ["an empty name", TALENT, 'name: " "\nicon: boots\ntext: B', 1, '"name" is empty.'],
    ["a control character", TALENT, 'name: "A\\0"\nicon: boots\ntext: B', 1, "invisible control character"],
    ["a huge file", TALENT, Buffer.alloc(2 * 1024 * 1024 + 1, "#"), 1, "over 2 MB"],
    ["an entry saved as text", `${TALENT}.txt`, entry(), 1, 'Remove ".txt"'],
    ["an entry outside any kind's folder", "packs/step.yaml", entry(), 1, "Move it into one of: paths, talents"],
    ["a bad folder colour", "packs/talents/mine/_folder.yaml", "name: Mine\ncolor: red", 2, "#7a2e1d"],
  ])("%s", (_, file, contents, line, words) => {
    const faults = faultsIn({ [file]: contents });
    expect(faults).toEqual([expect.stringContaining(words)]);
    expect(faults[0].split(": ")[0]).toBe(`${file}:${line}`);
  });

  it("a misspelt folder", () => {
    expect(faultsIn({ "packs/talent/step.yaml": entry() })).toEqual([
      'packs/talent:1: No kind of entry lives in "talent". Did you mean "talents"?',
    ]);
  });

  it("no packs folder", () => {
    expect(faultsIn({})).toEqual([expect.stringContaining("packs:1: This folder is missing.")]);
  });

  it("two files with one key", () => {
    expect(faultsIn({ [TALENT]: entry(), "packs/talents/more/other.yaml": entry("key: step") })).toEqual([
      expect.stringContaining(`packs/talents/more/other.yaml:4: The talent key "step" is already used by ${TALENT}.`),
    ]);
  });

  it("a path whose core is an ordinary talent", () => {
    expect(faultsIn({ [TALENT]: entry(), [PATH]: entry("core: step", "talents: []", "growth: None.") })).toEqual([
      `${PATH}:4: "step" is not a core talent. Add "core: true" and "path: dancer" to that talent.`,
    ]);
  });
});

it("reports every bad file, blames no sound one, and builds nothing", () => {
  const { faults, build } = compileModule({
    [PATH]: entry("core: step", "talents: []", "growth: None.", "tables: [odds, odds-first]"),
    [TALENT]: "name: [",
    [TABLE]: entry("tables:", "  - { key: first, name: First, results: [a] }", "colour: red", "size: 2"),
  });
  expect(faults.map(({ file, line }) => `${file}:${line}`)).toEqual([`${TABLE}:6`, `${TABLE}:7`, `${TALENT}:1`]);
  expect(build).toBeUndefined();
});

it("lists only the first hundred faults of a file", () => {
  const faults = faultsIn({ [TALENT]: entry(...Array.from({ length: 500 }, (_, at) => `field${at}: 1`)) });
  expect(faults).toHaveLength(101);
  expect(faults.at(-1)).toContain("first 100 faults");
});

describe("words that a build leaves out", () => {
  const warningsIn = (contents) => {
    const { warnings, build } = compileModule({ [TALENT]: contents });
    expect(build).toBeDefined();
    return warnings.map(formatFault);
  };

  it.each([
    ["name: Room #9\nicon: boots\ntext: B", 1, '"#9" is read as a comment'],
    ["name: A\nicon: boots\ntext: You are\n  the #1 cook.", 4, '"#1 cook." is read as a comment'],
    [entry("path: #bard"), 4, '"#bard" is read as a comment'],
    ["name: &Co Traders\nicon: boots\ntext: B", 1, '"&Co" is read as an anchor'],
    ["name: A\nicon: boots\ntext: !Hola amigo", 3, '"!Hola" is read as a tag'],
    [withText("One.", "", "<video>Two</video>"), 6, "The element <video> is removed."],
    [Buffer.from(withText("One.", "Café."), "latin1"), 5, "This line is not valid UTF-8"],
  ])("give a warning in %j", (contents, line, words) => {
    expect(warningsIn(contents)).toEqual([expect.stringContaining(`${TALENT}:${line}: warning: ${words}`)]);
  });

  it("are not looked for in real comments, quoted texts or blocks", () => {
    expect(
      warningsIn('#Mine\nname: &n "Room #9"\nicon: boots # for now\n#path: bard\ntext: |\n  The #1 cook.'),
    ).toEqual([]);
  });
});
