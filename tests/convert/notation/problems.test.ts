import { describe, expect, it } from "vitest";
import { LIMITS, readNotation } from "../../../src/convert/notation/index.ts";
import { challenge, DRAGON, foe, pool, VILLAGE } from "./examples.ts";

const codesOf = ({ problems }) => problems.map(({ line, code }) => [line, code]);

describe("ambiguous lines", () => {
  const THIEF = "6d | Escaping Thief\n\n- Quick on her feet\n• Blend into crowd\n- Gets away";

  it("are flagged where capitals do not decide, with a guess and the choices", () => {
    const reading = readNotation(THIEF);
    expect(codesOf(reading)).toEqual([
      [3, "ambiguous"],
      [4, "ambiguous"],
      [5, "ambiguous"],
    ]);
    expect(reading.problems[1]).toMatchObject({
      text: "• Blend into crowd",
      readAs: "trait",
      choices: ["trait", "move", "failState", "ignore"],
    });
  });

  it("follow the GM's rulings", () => {
    const details = { traits: ["Quick on her feet"], moves: ["Blend into crowd"], failState: { text: "Gets away" } };
    expect(readNotation(THIEF, { 3: "trait", 4: "move", 5: "failState" })).toEqual({
      descriptions: [challenge(6, "Escaping Thief", details)],
      problems: [],
    });
  });

  it.each([
    ["6d | thief\n- quick", "trait"],
    ["6d | 盗賊\n- 速い", "trait"],
    ["6d | THIEF\n- * quick\n- blend in", "move"],
    ["6d | THIEF\n* knows every alley in the old\nquarter\n● HIDE", "continuation"],
    ["SHIP\nTHREATS 4d waves\n4d archers", "threat"],
    ["here is one\n6d | THIEF", "title"],
  ])("include one in %j, read as %s", (text, readAs) => {
    const { descriptions, problems } = readNotation(text);
    expect(problems).toMatchObject([{ code: "ambiguous", readAs }]);
    expect(readNotation(text, { [problems[0].line]: readAs })).toEqual({ descriptions, problems: [] });
  });

  it("can make a threat an enemy", () => {
    const [ship] = readNotation("SHIP\nTHREATS 4d waves\n4d archers", { 3: "enemy" }).descriptions;
    expect(ship).toMatchObject({
      threats: [{ name: "waves" }],
      enemies: [foe("archers", { form: "pool", dice: [4] })],
    });
  });
});

describe("lines that cannot be placed", () => {
  it.each([
    [
      "hello\nworld",
      [
        [1, "unplaced"],
        [2, "unplaced"],
      ],
      [],
    ],
    ["* sneaky\r\n\r\n4d Ram", [[1, "noChallenge"]], [pool(4, "Ram")]],
    ["4d | Imp\npage 22\n● BITE", [[2, "unplaced"]], [challenge(4, "Imp", { moves: ["BITE"] })]],
    ["4d | Imp\n✗ flees\n✗ dies", [[3, "secondFailState"]], [challenge(4, "Imp", { failState: { text: "flees" } })]],
    [
      "4d | Imp\n101d | Titan\n● STOMP",
      [
        [2, "tooManyDice"],
        [3, "noChallenge"],
      ],
      [challenge(4, "Imp")],
    ],
    ["4d | Imp\n✗ 500d flees", [[2, "tooManyDice"]], [challenge(4, "Imp")]],
    ["4d |", [[1, "missingName"]], []],
    ["99999 rats (mook)", [[1, "tooManyEnemies"]], []],
    [`${"4d+".repeat(20)}4d Siege`, [[1, "tooManyLinks"]], []],
    [
      "6d CLAWS\t8d BODY\n● SNATCH\t● ROAR",
      [
        [1, "columns"],
        [2, "columns"],
      ],
      [],
    ],
    [`${VILLAGE.text}\n4d6 raise a militia`, [[8, "badDice"]], [VILLAGE.means]],
    [DRAGON.text.replace("6d | WINGS", "page 84\n$&"), [[8, "unplaced"]], [DRAGON.means]],
  ])("are reported by number in %j", (text, codes, descriptions) => {
    const reading = readNotation(text);
    expect(codesOf(reading)).toEqual(codes);
    expect(reading.descriptions).toEqual(descriptions);
  });

  it.each([
    ["ignore", { traits: ["small"] }],
    ["trait", { traits: ["small", "and red"] }],
    ["continuation", { traits: ["small and red"] }],
    ["description", { traits: ["small"], description: "and red" }],
  ])("can be ruled %s", (ruling, details) => {
    expect(readNotation("4d | Imp\n* small\nand red", { 3: ruling })).toEqual({
      descriptions: [challenge(4, "Imp", details)],
      problems: [],
    });
  });
});

describe("a head that cannot be read", () => {
  const LONG = "a hide as thick as the slates on a roof";

  it.each([
    ["Ogre | 8d", "badHead"],
    ["## Ogre | 8d ●● (elite)", "badHead"],
    ["d8 | Ogre", "badHead"],
    ["8 | Ogre", "unplaced"],
    ["Ogre (8d)", "unplaced"],
  ])("such as %s gives its details to no other block", (head, code) => {
    const reading = readNotation(`6d | Troll\n* damp\n${head}\n* big\n● SMASH\n4d | Imp\n* small`);
    expect(reading.descriptions).toEqual([
      challenge(6, "Troll", { traits: ["damp"] }),
      challenge(4, "Imp", { traits: ["small"] }),
    ]);
    expect(codesOf(reading)).toEqual([
      [3, code],
      [4, "noChallenge"],
      [5, "noChallenge"],
    ]);
  });

  it("is not taken for the end of a long trait", () => {
    expect(readNotation(`6d | Troll\n* ${LONG}\nOgre | 8d\n* big`).descriptions).toEqual([
      challenge(6, "Troll", { traits: [LONG] }),
    ]);
  });

  it("shows itself by traits that follow the moves", () => {
    expect(readNotation("6d | Troll\n● BITE\nOgre\n* big").descriptions).toEqual([
      challenge(6, "Troll", { moves: ["BITE"] }),
    ]);
  });

  it("makes no enemies of its details in a battleground", () => {
    const [{ enemies }] = readNotation("CAVE\n3 bats (mook)\nOgre | 8d\n* big").descriptions;
    expect(enemies.map(({ name }) => name)).toEqual(["bats"]);
  });
});

describe("the size limit", () => {
  it.each([
    ["tooManyEntries", 25_000, (count) => `4d | Imp${"\n* a".repeat(count - 1)}`],
    ["tooManyFactions", 50, (count) => `# War${"\n## SIDE\n4d win".repeat(count)}`],
  ])("refuses the whole text as %s, past %i", (code, limit, textOf) => {
    expect(readNotation(textOf(limit))).toMatchObject({ descriptions: [{}], problems: [] });
    expect(readNotation(textOf(limit + 1))).toMatchObject({ descriptions: [], problems: [{ code, limit }] });
  });

  it("counts bytes, and refuses the whole text", () => {
    const tooLarge = {
      descriptions: [],
      problems: [expect.objectContaining({ code: "tooLarge", limit: 1024 * 1024 })],
    };
    expect(readNotation("4d Ram".padEnd(LIMITS.bytes)).descriptions).toEqual([pool(4, "Ram")]);
    expect(readNotation("4d Ram".padEnd(LIMITS.bytes + 1))).toEqual(tooLarge);
    expect(readNotation("●".repeat(LIMITS.bytes / 2))).toEqual(tooLarge);
  });
});
