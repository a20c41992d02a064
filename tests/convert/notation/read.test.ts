import { describe, expect, it } from "vitest";
import { readNotation, readPoolLine } from "../../../src/convert/notation/index.ts";
import { asChallenge, challenge, CHANNEL, EXAMPLES, foe, part, PIRATES, pool } from "./examples.ts";

const cleanly = (...descriptions) => ({ descriptions, problems: [] });

describe("the book's notation", () => {
  it.each(EXAMPLES)("reads $means.name", ({ text, means }) => {
    expect(readNotation(text)).toEqual(cleanly(means));
  });

  it("reads several blocks from one paste", () => {
    const paste = EXAMPLES.map(({ text }) => text).join("\n\n");
    expect(readNotation(paste)).toEqual(cleanly(...EXAMPLES.map(({ means }) => means)));
  });

  it("does not take the challenge after a battleground for one of its enemies", () => {
    expect(readNotation(`${PIRATES.text}\n${CHANNEL.text}`)).toEqual(cleanly(PIRATES.means, CHANNEL.means));
  });

  it("reads a battleground whose lines have run together and whose boss has lost its bar", () => {
    const html =
      "<p>LAIR OF THE MAGMA SERPENT</p> <p>FEATURES lava pools, unstable ground THREATS 4d lava eruptions ○○ fumes</p> " +
      "<p>5 fire elementals (tough blasters) 8d magma serpent (boss predator)</p>";
    expect(readNotation(html)).toEqual(
      cleanly({
        kind: "battleground",
        name: "LAIR OF THE MAGMA SERPENT",
        features: ["lava pools", "unstable ground"],
        threats: [
          { dice: 4, name: "lava eruptions" },
          { suspense: 2, name: "fumes" },
        ],
        enemies: [
          foe("fire elementals", { tier: "tough", role: "blaster", form: "count", count: 5 }),
          foe("magma serpent", { tier: "boss", role: "predator", ...asChallenge(8) }),
        ],
      }),
    );
  });

  it.each([
    ["4d bleeding out → death", [{ ...pool(4, "bleeding out"), fate: "death" }]],
    ["*4d Barroom Brawl, 6d Tracking Quarry.*", [pool(4, "Barroom Brawl"), pool(6, "Tracking Quarry")]],
    ["4d Guards (asleep)", [pool(4, "Guards (asleep)")]],
    [
      "8d Magic Shielding + 4d Wizard",
      [
        {
          kind: "linkedPools",
          name: "",
          pools: [
            { dice: 8, name: "Magic Shielding" },
            { dice: 4, name: "Wizard" },
          ],
        },
      ],
    ],
    [
      "4d+4d Siege",
      [
        {
          kind: "linkedPools",
          name: "Siege",
          pools: [
            { dice: 4, name: "" },
            { dice: 4, name: "" },
          ],
        },
      ],
    ],
    [
      "**4d-6d-8d | Undead Horde**",
      [
        {
          kind: "linkedChallenge",
          name: "Undead Horde",
          mode: "sequence",
          parts: [4, 6, 8].map((dice) => part(dice, "Undead Horde")),
        },
      ],
    ],
    ["**8d | Gnoll Marauders**", [challenge(8, "Gnoll Marauders")]],
    ["6d | Thief ●●●", [challenge(6, "Thief", { suspense: 3 })]],
    ["6d | Thief\n○", [challenge(6, "Thief", { suspense: 1 })]],
    [
      "6d CLAWS\n* sharp\n● SNATCH● SCRATCH\nX fly away",
      [challenge(6, "CLAWS", { traits: ["sharp"], moves: ["SNATCH", "SCRATCH"], failState: { text: "fly away" } })],
    ],
    [
      "4d | Mage\n- * wide impact ● **SHOCKWAVE**",
      [challenge(4, "Mage", { traits: ["wide impact"], moves: ["SHOCKWAVE"] })],
    ],
    [
      "4d | <b>Imp</b> {{name}}\n* 2*3 & snake_case_name",
      [challenge(4, "<b>Imp</b> {{name}}", { traits: ["2*3 & snake_case_name"] })],
    ],
    ["3 dragons", [foe("dragons", { form: "count", count: 3 })]],
    ["Hag (Boss Sorceress)", [foe("Hag", { tier: "boss", role: "Sorceress", form: "count" })]],
    [
      "drunken patrons (a few), 4d goblins (a bunch), 8d+4d lich (one)",
      [
        foe("drunken patrons", { quantity: "a few", form: "count" }),
        foe("goblins", { quantity: "a bunch", form: "pool", dice: [4] }),
        foe("lich", { quantity: "one", form: "pool", dice: [8, 4] }),
      ],
    ],
    [
      "Enemies:\n4d rats\n6d bats",
      [foe("rats", { form: "pool", dice: [4] }), foe("bats", { form: "pool", dice: [6] })],
    ],
    [" \n\n", []],
  ])("reads %j", (text, descriptions) => {
    expect(readNotation(text)).toEqual(cleanly(...descriptions));
  });
});

describe("readPoolLine", () => {
  it.each([
    ["4d Ram burning", pool(4, "Ram burning")],
    ["  4 D\u00a0Ram burning\n", pool(4, "Ram burning")],
    ["0d Spent", pool(0, "Spent")],
    ["100d Siege", pool(100, "Siege")],
    ["4d poisoned -> harm", { ...pool(4, "poisoned"), fate: "harm" }],
  ])("reads %j", (text, expected) => {
    expect(readPoolLine(text)).toEqual({ pool: expected });
  });

  it.each([
    ["", "notAPool"],
    ["Ram burning", "notAPool"],
    ["4 dragons", "notAPool"],
    ["4d | Ram", "notAPool"],
    ["4d Ram\n6d Gate", "notAPool"],
    ["4d", "missingName"],
    ["101d Siege", "tooManyDice"],
    ["4d6 Ram", "badDice"],
    ["-2d Ram", "badDice"],
    ["+2d Ram", "badDice"],
    ["2.5d Ram", "badDice"],
    ["6d→3d Walls", "badDice"],
  ])("refuses %j as %s", (text, code) => {
    expect(readPoolLine(text)).toMatchObject({ problem: { code, line: 1 } });
  });
});
