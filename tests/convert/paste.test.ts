import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { saysAllParts, toDescriptions, toDocuments } from "../../src/convert/documents/index.ts";
import { LIMITS, readPaste, readsBackUnchanged, writeNotation } from "../../src/convert/notation/index.ts";
import { BOOK_KIT, FENCED_KIT, HAG, LISTED_KIT } from "./notation/pastes.ts";
import { challenge, EXAMPLES, foe, part } from "./notation/examples.ts";

const guessesIn = ({ problems }) => problems.map(({ line, code, readAs }) => [line, readAs ?? code]);
const cleanly = (...descriptions) => ({ descriptions, problems: [] });
const pressure = (name, moves, rest = {}) => part(4, name, { suspense: 0, poolKind: "pressure", moves, ...rest });

function documentsOf(text) {
  let count = 0;
  return toDocuments(readPaste(text).descriptions, () => String(++count).padStart(16, "0"));
}

describe("blocks as people write them", () => {
  const BRIDGE = challenge(6, "Rope Bridge", {
    traits: ["slick planks", "wind"],
    moves: ["Snap", "Sway Hard"],
    failState: { dice: 4, text: "It falls" },
  });

  it.each([
    "### 🔥 6d | **Rope Bridge**\n* slick planks\n* wind\n● Snap\n● Sway Hard\n✘ 4d It falls",
    "- **6d | Rope Bridge:** ✱ slick planks; ✱ wind · ◉ Snap; ◉ Sway Hard · ✘ 4d It falls.",
    "6d | Rope Bridge — Traits: slick planks, wind. Moves: Snap; Sway Hard. Fail state: 4d It falls.",
    "## Rope Bridge (6d)\n### Traits\n- slick planks\n- wind\n### ⚔️ Moves\n- Snap\n- Sway Hard\n\n**Fail:** 4d It falls",
    "6d | Rope Bridge\nRasgos: slick planks, wind\nMovimientos:\nSnap\nSway Hard\nFracaso: 4d It falls",
    "::: {.challenges}\n## 6D | Rope Bridge\n* slick planks\n* wind\n- Snap\n- Sway Hard\nx 4d It falls\n:::",
    '<div><p><span style="a:b">6d | Rope Bridge ○○</span><br>✱ <em>slick planks</em><br><b>✱ wind</b></p><hr>' +
      "<ul><li><p>◉ <strong>Snap</strong></p></li><li>◉ Sway&#32;Hard</li></ul><hr><p>✘ <em><b>4d It falls</b></em></p></div>",
  ])("reads %j", (text) => {
    expect(readPaste(text)).toEqual(cleanly(BRIDGE));
  });

  it("reads a page that sets the dice beside a heading, and draws its marks by their classes", () => {
    const page =
      "<header><span>6D</span><span>|</span><h2>Rope Bridge</h2></header>" +
      "<ul class='star traits'><li>slick planks</li><li>✱ wind</li></ul>" +
      "<ul class='moves'><li>Snap</li><li>Sway Hard</li></ul><p class='fail'>4d It falls</p>";
    expect(readPaste(page)).toEqual(cleanly(BRIDGE));
  });

  it("finds a monster's palette below its details, and keeps a heading in capitals apart", () => {
    const text = "Imp (lurker)\nIt hides.\n✱ small\nWants to eat.\nASH GRAY, SOOT BLACK\nUP THE FLUE\nThe fire is out.";
    const [imp] = readPaste(text).descriptions;
    expect(imp.block.palette).toEqual(["ASH GRAY", "SOOT BLACK"]);
    expect(imp.description).toBe("It hides.\n\nUP THE FLUE\n\nThe fire is out.");
  });

  it("reads the book's examples as the notation alone does", () => {
    expect(readPaste(EXAMPLES.map(({ text }) => text).join("\n\n"))).toEqual(
      cleanly(...EXAMPLES.map(({ means }) => means)),
    );
  });

  it("reads a rank after a second bar", () => {
    expect(readPaste("## 6D | Reed Hag | Elite Trickster\n* muddy").descriptions).toMatchObject([
      { kind: "enemy", name: "Reed Hag", tier: "elite", role: "trickster", dice: [6], traits: ["muddy"] },
    ]);
  });

  it("reads a battleground on one line", () => {
    expect(
      readPaste("- *Salt Works — features: pans, beams; threats: 4d steam; 3 overseers (tough protectors).*"),
    ).toEqual(
      cleanly({
        ...{
          kind: "battleground",
          name: "Salt Works",
          features: ["pans", "beams"],
          threats: [{ dice: 4, name: "steam" }],
        },
        enemies: [foe("overseers", { tier: "tough", role: "protector", form: "count", count: 3 })],
      }),
    );
  });

  it("asks whether a pool with only moves is a pressure pool, unless its brackets say", () => {
    const dusk = { kind: "challenge", ...pressure("Dusk", ["Wolves"]) };
    expect(guessesIn(readPaste("4d Dusk\n● Wolves"))).toEqual([[1, "challenge"]]);
    expect(readPaste("4d Dusk\n● Wolves", { 1: "pressure" })).toEqual(cleanly(dusk));
    expect(readPaste("4d Dusk (pressure, repeats)\n- Wolves")).toEqual(cleanly({ ...dusk, repeats: true }));
  });
});

describe("a faction", () => {
  it("is read from its labels", () => {
    expect(readPaste("Lamplighters\nResources\nOld Hesk (sly)\nGOALS\n4d Buy the oil")).toEqual(
      cleanly({
        ...{ kind: "faction", name: "Lamplighters", resources: [{ name: "Old Hesk", tags: ["sly"] }] },
        goals: [{ dice: 4, name: "Buy the oil" }],
      }),
    );
  });

  it("is never made of a heading and a list", () => {
    expect(readPaste("# SHOPPING\n- rope\n- oil").descriptions).toEqual([]);
  });

  it("is a guess where only a pool under a heading shows it", () => {
    expect(guessesIn(readPaste("## Tonight\n- buy rope\n- 4d Guards arrive"))).toEqual([[1, "faction"]]);
  });
});

describe("notes", () => {
  const TROLL = challenge(6, "Troll", { traits: ["damp"] });

  it("under a heading never go to the block above", () => {
    const reading = readPaste("6d | Troll\n* damp\n\n## Loot\n- a ring");
    expect(reading.descriptions).toEqual([TROLL, expect.objectContaining({ kind: "kit", notes: "## Loot\n- a ring" })]);
    expect(guessesIn(reading)).toEqual([[4, "notes"]]);
  });

  it("before a block describe it", () => {
    const story = "It lives under the mill, and has for years.";
    expect(readPaste(`${story}\n\n6d | Troll\n* damp`)).toEqual(cleanly({ ...TROLL, description: story }));
  });

  it("with a title and pools among them are one kit", () => {
    const reading = readPaste(
      "# Session 3\n\n## People\n- Hesk\n\n## 6d | Troll\n* damp\n\n## Clocks\n- 4d Dusk\n- buy rope",
    );
    expect(reading.descriptions).toMatchObject([
      { kind: "kit", name: "Session 3", parts: [part(6, "Troll", { traits: ["damp"] }), pressure("Dusk", [])] },
    ]);
    expect(reading.descriptions[0].notes).toMatch(/## People\n- Hesk[^]*Troll[^]*## Clocks[^]*- buy rope/);
    expect(guessesIn(reading)).toEqual([
      [1, "kit"],
      [10, "pressure"],
    ]);
  });

  it("stay text in a kit's pages", () => {
    const [kit] = documentsOf(
      "Story kit: A\n## B\n<script>x</script> [[/r 1d6]] ![a](http://b/c.png) [d](javascript:e)",
    );
    expect(kit.system.notes).not.toMatch(/<script|<img|\[\[|href="javascript/);
    expect(kit.system.notes).toContain("&lt;script&gt;x");
  });
});

describe("a story kit", () => {
  const COMMON = {
    kind: "kit",
    pieces: [{ name: "Old Marn (netmaker)", text: "She knows more than she says.", points: ["Hums.", "Owes a son."] }],
    setups: [
      { name: "Cause", picks: 2, otherPicks: 1, options: ["a vow", "a pearl", "the moon"].map((text) => ({ text })) },
    ],
    twists: ["The sea is the bride", "the town is dead"],
  };
  const FLATS = part(4, "Cross the Flats", { traits: ["mud"], moves: ["Sink"], failState: { dice: 4, text: "Lost" } });

  it("is read from fenced Markdown", () => {
    const reading = readPaste(FENCED_KIT);
    expect(reading.problems).toEqual([]);
    expect(reading.descriptions).toMatchObject([
      {
        ...{
          ...COMMON,
          name: "The Salt Wedding",
          hooks: ["A gull drops a ring."],
          intro: "The **tide** is out.",
          notes: "",
        },
        parts: [
          pressure("Tide Turns", ["Boats strand."], { repeats: true, unlocks: ["Wells Fail"] }),
          pressure("Wells Fail", ["Thirst."], { repeats: true, triggers: ["Sea Returns"] }),
          pressure("Sea Returns", ["The wall breaks."], { ends: true }),
          FLATS,
        ],
      },
    ]);
  });

  it.each([
    ["the book's layout", BOOK_KIT, [[3, "pressure"]]],
    ["a terminal", BOOK_KIT.replace(/^.+$/gm, "\u001b[1m$&\u001b[0m"), [[3, "pressure"]]],
    ["labelled lines", LISTED_KIT, []],
  ])("is read from %s", (_name, text, guesses) => {
    const reading = readPaste(text);
    expect(reading.descriptions).toMatchObject([
      { ...COMMON, parts: [pressure("Tide Turns", ["Boats strand"]), FLATS] },
    ]);
    expect(guessesIn(reading)).toEqual(guesses);
  });

  it("stores its links by id", () => {
    const [{ items }] = documentsOf(FENCED_KIT);
    const [tide, wells, sea] = items;
    expect([wells.system.follows, wells.system.triggers, sea.system.follows]).toEqual([tide._id, [sea._id], ""]);
  });

  it.each([
    ["unknownLink", "Sea Returns\n:::\n\n::: {.pressure-pool end}", "Sea Retruns\n:::\n\n::: {.pressure-pool end}"],
    ["lockRing", ">>* Sea Returns", ">> Tide Turns"],
  ])("reports %s", (code, from, to) => {
    expect(readPaste(FENCED_KIT.replace(from, to)).problems.map((problem) => problem.code)).toContain(code);
  });

  it.each([
    ["tooManyParts", `Story kit: A\n${"4d | B\n".repeat(LIMITS.parts + 1)}`],
    ["tooDeep", `${"<div>".repeat(300)}4d A</div>`],
    ["tooDeep", `Story kit: A\n${"> ".repeat(100)}b`],
    ["tooLarge", `<p>${"a".repeat(LIMITS.bytes)}</p>`],
  ])("is refused whole as %s", (code, text) => {
    expect(readPaste(text)).toMatchObject({ descriptions: [], problems: [{ code }] });
  });
});

describe("a monster's block", () => {
  it("gives one monster, with its wants, senses and table", () => {
    const [hag, ...others] = documentsOf(HAG);
    expect(others).toEqual([]);
    expect(hag).toMatchObject({ type: "monster", name: "REED HAG" });
    expect(hag.system).toMatchObject({
      ...{ role: "trickster", tier: "", wants: "to be invited in.", avoids: "to see her own face." },
      senses: { colors: "SWAMP GREEN, MUD BROWN", sights: "bent reeds", sounds: "wet humming", smells: "peat, eels" },
      description: "<p>Stooped crones that trade in names and live under the roots of willows.</p>",
      tables: { entry1: { name: "She Is Owed", results: "A shadow.\nAn apology." } },
    });
    expect(hag.items).toMatchObject([
      { system: { traits: { entry1: { text: "Slick" } }, moves: { entry1: { text: "DRAG UNDER" } } } },
    ]);
    expect(guessesIn(readPaste(HAG))).toEqual([9, 10, 11].map((line) => [line, "sense"]));
  });

  it("keeps the pools below it as its parts, and ends at the next monster", () => {
    const text = `${HAG}\n\n4d | Claws\n● Rake\nProtects: Body\n8d + 8d | Body\n* warty\n\n## Tusker (brute)\nMoves: Gore\nWants: roots`;
    const [hag, tusker] = documentsOf(text);
    expect(hag.items.map(({ name }) => name)).toEqual(["REED HAG", "Claws", "Body", "Body"]);
    expect(hag.items[1].system.guards).toEqual([hag.items[2]._id, hag.items[3]._id]);
    expect(tusker).toMatchObject({ name: "Tusker", system: { role: "brute", wants: "roots" } });
  });

  it("is a guess with only lists of traits and moves", () => {
    const reading = readPaste("# Strider\n\n### Traits\n- Tall\n\n### Moves\n- Spear");
    expect(reading.descriptions).toEqual([
      foe("Strider", { form: "count", block: { traits: ["Tall"], moves: ["Spear"] } }),
    ]);
    expect(guessesIn(reading)).toEqual([[1, "monster"]]);
  });

  it("reads a table with columns, and senses by their emoji", () => {
    const [{ block }] = readPaste(
      "# Boar (brute)\n👃 musk\n\n| d2 | Mood |  |\n|-|-|-|\n| 1 | mad | big |\n| 2 | shy | old |",
    ).descriptions;
    expect(block).toEqual({
      smells: "musk",
      tables: [
        {
          name: "Mood",
          rows: [
            ["mad", "big"],
            ["shy", "old"],
          ],
        },
      ],
    });
  });
});

describe("copying out", () => {
  const BRANCHES =
    "# Lair\n4d | Gate\n✗ 8d Alarm\nUnlocks: Hall\nUnlocks: Well\n4d | Hall\nFails with: Gate\n6d | Well (hidden)\nProtects: Hall";

  const THREATS =
    "# Ship\nTHREATS\n○○ fumes\n* sour\nMoves: Choke\n4d waves\n● SWAMP\n✗ Sunk\nUnlocks: gale\n○ rats\n6d gale\n3 guards (tough)";

  it.each([FENCED_KIT, BOOK_KIT, LISTED_KIT, HAG, BRANCHES, THREATS, "4d rats (mook)\nWants: cheese\n● Bite"])(
    "loses nothing of %j",
    (text) => {
      const documents = documentsOf(text);
      const descriptions = toDescriptions(documents);
      expect([descriptions.every(readsBackUnchanged), documents.every(saysAllParts)]).toEqual([true, true]);
      expect(documentsOf(writeNotation(descriptions))).toEqual(documents);
    },
  );

  it("gives a threat what stands below it", () => {
    const { descriptions, problems } = readPaste(THREATS);
    expect(problems).toEqual([]);
    expect(descriptions[0].threats).toEqual([
      { name: "fumes", suspense: 2, traits: ["sour"], moves: ["Choke"] },
      { name: "waves", dice: 4, moves: ["SWAMP"], failState: { text: "Sunk" }, unlocks: ["gale"] },
      { name: "rats", suspense: 1 },
      { name: "gale", dice: 6 },
    ]);
  });

  it("asks whether a bare pip below a threat is its move", () => {
    const text = "SHIP\nTHREATS\n4d waves\n● fumes";
    expect(guessesIn(readPaste(text))).toEqual([[4, "move"]]);
    expect(readPaste(text, { 4: "threat" }).descriptions[0].threats[1]).toEqual({ name: "fumes", suspense: 1 });
  });

  it("admits to what a battleground's notation cannot say", () => {
    const [ship] = documentsOf("SHIP\nTHREATS 4d waves");
    ship.items[0].system.hidden = true;
    expect(saysAllParts(ship)).toBe(false);
  });
});

it("the guide's examples are read with no question", () => {
  const examples = [...readFileSync("docs/pasting.md", "utf8").matchAll(/```text\n([^]*?)```/g)].map(([, text]) =>
    readPaste(text),
  );
  expect(examples.map(({ descriptions, problems }) => [descriptions.map(({ kind }) => kind), problems])).toEqual(
    ["linkedChallenge", "enemy", "kit"].map((kind) => [[kind], []]),
  );
});
