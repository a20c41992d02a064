import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { tableRows } from "../../src/rules/monster-table.ts";
import { readPalette } from "../../src/rules/palette.ts";
import { searchIcons } from "../../tools/packs/icon-search.ts";
import { iconNames } from "../../tools/packs/icons.ts";
import { readPack } from "../../tools/packs/index.ts";
import { MONSTERS } from "./book-lists.ts";
import { BUILT_SYSTEM, entry, faultsIn, recordsIn } from "./module.ts";

const actorsIn = async (pack) => (await readPack(join(BUILT_SYSTEM, "packs", pack))).filter(({ items }) => items);
const monsters = (await actorsIn("monsters")).filter(({ system }) => !system.tier);
const encounters = await actorsIn("encounters");
const size = (list) => Object.keys(list).length;

describe("the book's monsters", () => {
  it("are the 90, each in its role", () => {
    const listed = Object.entries(MONSTERS).flatMap(([role, names]) => names.map((name) => `${name}: ${role}`));
    expect(listed).toHaveLength(90);
    expect(monsters.map(({ name, system }) => `${name}: ${system.role}`).sort()).toEqual(listed.sort());
  });

  it("fill the book's families", () => {
    const members = (family) => monsters.filter(({ system }) => system.family === family);
    const wanted = { "Dire Animal": 8, Undead: 6, Demon: 3, Devil: 4, Elemental: 4, Fey: 4, Giant: 4, Hag: 4 };
    expect(Object.fromEntries(Object.keys(wanted).map((name) => [name, members(name).length]))).toEqual(wanted);
  });

  it("each have a whole block", () => {
    for (const { name, system, items } of monsters) {
      const [{ system: part }] = items;
      expect([name, size(part.moves), part.pool.max, part.heads.max]).toEqual([name, 3, 0, 0]);
      expect([1, 2, 3]).toContain(size(part.traits));
      expect([system.family, system.wants, system.avoids, ...Object.values(system.senses)]).not.toContain("");
      const shades = readPalette(system.senses.colors).filter(({ shade }) => shade);
      expect(shades).toHaveLength(["Doppelganger", "Mephit"].includes(name) ? 1 : 3);
      expect(size(system.tables)).toBe({ Sphinx: 2, "Undead, Vampire": 4 }[name] ?? 1);
      for (const { results } of Object.values(system.tables)) expect([6, 12, 18]).toContain(tableRows(results).length);
    }
  });

  it.each([
    ["Balor", "8 8 4 4 8 8"],
    ["Ettin: Stonevoice", "4 6"],
    ["Ettin: Runejaw", "6 6"],
    ["Ettin: Hootfang", "4 8"],
    ["Ettercap", "4 4 4 4 8 6"],
    ["Fire Giant", "8 8 6 6 x3 4"],
    ["Frost Giant", "4 8 4 6 6 4 x3 6 8 8"],
    ["Hill Giant", "4 6 6"],
    ["Storm Giant", "8 8 8 8"],
    ["Hydra", "8 2 3 2 3 2 3 2 3 2 3"],
    ["Kraken", "4 4 4 6 6 x3 4"],
    ["Remorhaz", "8 4 4 4 6"],
    ["Dragon", "8 s2"],
    ["Lich", "8 s8 s8"],
    ["Sphinx", "6"],
    ["Vampire", "8 4"],
  ])("%s has an encounter of %s", (start, sizes) => {
    const { items } = encounters.find(({ name }) => name.startsWith(start));
    const sizeOf = ({ system: { pool, heads, suspense } }) =>
      pool.max || (heads.max ? `x${heads.max}` : `s${suspense.max}`);
    expect(
      items
        .toSorted((a, b) => a.sort - b.sort)
        .map(sizeOf)
        .join(" "),
    ).toBe(sizes);
  });
});

describe("a creator's monster", () => {
  const monster = (...lines) => ({ "packs/monsters/a.yaml": entry(...lines) });
  const parts = "parts: [{ name: Head, dice: 8 }, { name: Whip, dice: 4, guards: [Head] }]";

  it("can be all parts, or have some besides its own", () => {
    const [{ items }] = recordsIn(monster("tier: boss", parts));
    expect(items.map(({ name, system }) => [name, system.guards])).toEqual([
      ["Head", []],
      ["Whip", [items[0]._id]],
    ]);
    const [whole] = recordsIn(monster("tier: boss", "moves: [Roar]", parts));
    expect(whole.items.map(({ name }) => name)).toEqual(["Spark Step", "Head", "Whip"]);
  });

  it("is told of a ragged table", () => {
    expect(faultsIn(monster("tables: [{ name: T, results: [[a, b], c] }]"))).toEqual([
      expect.stringMatching(/columns/),
    ]);
  });
});

describe("a faulty effect", () => {
  const faultOf = (effect, more = "") =>
    faultsIn({
      "packs/talents/a.yaml": entry(
        "rules:",
        "  choices: { words: { label: W, count: 1 } }",
        `  offers: { a: { label: A, when: use, ${more}do: [${effect}] } }`,
      ),
    });

  it.each([
    ["{ brambles: 1 }", /no effect called "brambles"\. The effects are: .*dice, .*reroll, /],
    ["{ gian: spark }", /no effect called "gian"\. Did you mean "gain"\? The effects are: /],
    ["explode", /no effect called "explode"\. The effects are: /],
    ["dice", /The effect "dice" needs a value/],
    ["{ reroll: true }", /The effect "reroll" takes no value/],
    [
      "{ roll: defense, die: plusOne }",
      /"roll" has no field called "die"\. It takes: using, .*"die" is an effect of its own/,
    ],
    ["{ roll: defense, usng: wits }", /no field called "usng"\. Did you mean "using"\?/],
    ["{ roll: defence }", /cannot be "defence"\. Did you mean "defense"\?/],
  ])("%s is named", (effect, words) => expect(faultOf(effect)).toEqual([expect.stringMatching(words)]));

  it("that spends a choice is told that it is no tracker", () => {
    expect(faultOf("", "cost: { spend: words }, ")).toEqual([
      expect.stringMatching(/"words" as a tracker, but it is a choice/),
    ]);
  });
});

describe("icons", () => {
  it("are found by every word, whole words first", () => {
    expect(searchIcons("Wolf head", ["werewolf-head", "wolf-howl", "wolf-head"])).toEqual([
      "wolf-head",
      "werewolf-head",
    ]);
    expect(searchIcons("rapier", iconNames())).toContain("fencer");
    expect(searchIcons("?", iconNames())).toEqual([]);
  });

  it("are suggested by meaning, and not by a chance spelling", () => {
    const [fault] = faultsIn({ "packs/talents/a.yaml": "name: A\nicon: rapier\ntext: B\n" });
    expect(fault).toMatch(/Try one of: fencer, .*pack icons/);
  });
});
