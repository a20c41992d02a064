import { expect, it } from "vitest";
import { readMonsterName } from "../../src/convert/documents/quick-monster.ts";
import { readNotation, readsBackUnchanged } from "../../src/convert/notation/index.ts";
import { splitList } from "../../src/convert/split-list.ts";

it.each([
  [" knots,, tides ; gossip,", ["knots", "tides", "gossip"]],
  ["罠、森の道，獣；星", ["罠", "森の道", "獣", "星"]],
  ["2,500 barrels, nets (torn, wet)", ["2,500 barrels", "nets (torn, wet)"]],
  ["room 2, 3 doors,4 keys", ["room 2", "3 doors", "4 keys"]],
  ["a (b [c, d], e), 網（破れ、濡れ）", ["a (b [c, d], e)", "網（破れ、濡れ）"]],
  ["a), b (c, d", ["a)", "b (c", "d"]],
  ["", []],
])("%j is split into its items", (line, items) => {
  expect(splitList(line)).toEqual(items);
});

it("a battleground's lists are split in the same way, and written so that they read back", () => {
  const { descriptions, problems } = readNotation(
    "THE PIER\nFEATURES 2,500 barrels, nets (torn, wet)、fog\nTHREATS 4d surf，6d gale\n1,200 gulls (mook swarmers)",
  );
  expect(problems).toEqual([]);
  expect(descriptions).toMatchObject([
    {
      features: ["2,500 barrels", "nets (torn, wet)", "fog"],
      threats: [{ name: "surf" }, { name: "gale" }],
      enemies: [{ name: "gulls", count: 1200 }],
    },
  ]);
  expect(readsBackUnchanged(descriptions[0])).toBe(true);
  expect(readsBackUnchanged({ ...descriptions[0], features: ["a (b", "c)", "d、e"] })).toBe(true);
});

it.each(["1000", "1,000", "1.000", "1 000", "1'000"])("%s is a head count of a thousand", (count) => {
  expect(readNotation(`${count} gulls (mook)`).descriptions).toMatchObject([{ name: "gulls", count: 1000 }]);
  expect(readMonsterName(`${count} gulls`)).toEqual([{ name: "gulls", count: 1000 }]);
});

it.each([
  ["3 guards", [{ name: "guards", count: 3 }]],
  ["3 town guards", [{ name: "town guards", count: 3 }]],
  ["4d rats", [{ name: "rats", dice: 4 }]],
  ["2 | Headed Troll", [{ name: "Headed Troll", count: 2 }]],
  ["2 Headed Troll", [{ name: "Headed Troll", count: 2 }, { name: "2 Headed Troll" }]],
  ["4d", []],
  ["4d-6d Hydra", []],
])("the ways to read a monster called %s", (typed, readings) => {
  expect(readMonsterName(typed)).toEqual(readings);
});
