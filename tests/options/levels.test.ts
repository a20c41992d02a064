import { expect, it } from "vitest";
import { characterSource } from "../../src/rules/creation/source.ts";
import { pointOnOffer, raiseStat } from "../../src/rules/creation/stat-points.ts";
import { openSteps } from "../../src/rules/creation/steps.ts";
import { surprise } from "../../src/rules/creation/surprise.ts";
import { CATALOGUE as catalogue } from "../creation/catalogue.ts";

const total = ({ stats }) => Object.values(stats).reduce((sum, value) => sum + value);
const cores = (blueprint) =>
  characterSource(blueprint, catalogue).items.filter(({ type, system }) => type === "talent" && system.core);
const lowest = ({ stats }) => Object.keys(stats).sort((a, b) => stats[a] - stats[b])[0];

it("level 0 has 7 stat points, a talent and no core, and level 1 brings the core and the eighth point", () => {
  const house = { pace: { fromZero: true } };
  const novice = surprise({ level: 0, path: "fighter" }, catalogue, 1);
  expect([total(novice), novice.talents.length, cores(novice).length, pointOnOffer(novice, catalogue, house)]).toEqual([
    7,
    1,
    0,
    undefined,
  ]);
  expect(openSteps(novice, catalogue)).toEqual([]);

  const grown = { ...novice, level: 1 };
  for (let presses = 0; presses < 2; presses++) raiseStat(grown, catalogue, house, lowest(grown));
  expect([total(grown), cores(grown).map(({ name }) => name)]).toEqual([8, ["Weapon Mastery"]]);
});

it("a stat can be raised in place of a level's talent once, and never past 3", () => {
  const house = { pace: {}, hasStatProgression: true };
  const stats = { brawn: 3, agility: 2, wits: 2, presence: 1 };
  const fighter = { ...surprise({ path: "fighter", stats }, catalogue, 1), level: 2 };
  expect(pointOnOffer(fighter, catalogue, { pace: {} })).toBeUndefined();
  for (const stat of ["brawn", "wits", "agility"]) raiseStat(fighter, catalogue, house, stat);
  expect(fighter.stats).toEqual({ ...stats, wits: 3 });
  expect(openSteps(fighter, catalogue)).toEqual([]);

  const later = { ...fighter, level: 3 };
  expect([pointOnOffer(later, catalogue, house), surprise(later, catalogue, 1).talents.length]).toEqual([undefined, 2]);
});
