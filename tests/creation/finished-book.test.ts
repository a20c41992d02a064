import { expect, it } from "vitest";
import { blankBlueprint } from "../../src/rules/creation/blueprint.ts";
import { characterSource } from "../../src/rules/creation/source.ts";
import { CREATION_STEPS, openSteps, stepsTaken } from "../../src/rules/creation/steps.ts";
import { surprise } from "../../src/rules/creation/surprise.ts";
import { onTheirPaths } from "../../src/rules/creation/talents.ts";
import { catalogueOf } from "./catalogue.ts";
import { brokenRules } from "./legality.ts";

const withLegacy = catalogueOf("5.3");
const catalogue = { ...withLegacy, talents: withLegacy.talents.filter(({ system }) => !system.legacy) };

it("makes 1,000 legal characters for 5.3, of every path at every level", () => {
  const seen = new Set();
  for (let seed = 0; seed < 1000; seed++) {
    const level = (seed % 7) + 1;
    const blueprint = surprise({ level }, catalogue, seed);
    const source = characterSource(blueprint, catalogue);
    const story = `seed ${seed}: ${JSON.stringify([blueprint.path, blueprint.talents, blueprint.choices])}`;
    expect(brokenRules(source, level, [], "5.3"), story).toEqual([]);
    expect(source.system.weapon).toEqual(blankBlueprint().weapon);
    seen.add(`${blueprint.path} ${level}`);
  }
  expect(seen.size).toBe(18 * 7);
}, 60_000);

it("has ten steps, unless weapon styles are on", () => {
  expect(stepsTaken(CREATION_STEPS, catalogue)).toHaveLength(10);
  const blueprint = surprise({}, catalogue, 1);
  expect(openSteps(blueprint, catalogue)).toEqual([]);
  expect(openSteps(blueprint, { ...catalogue, lacksWeaponStyles: false })).toEqual(["weapon"]);
});

it("puts a legacy core in the place of the path's own", () => {
  const { items } = characterSource({ path: "bard", core: "bardsong" }, withLegacy);
  expect(items.map(({ name }) => name)).toEqual(["Bard", "Bardsong"]);
});

it("moves a shared talent to the path that lists it in this edition, and no creator's talent to a path of both", () => {
  const talent = { name: "Step", system: { key: "step", path: "old" } };
  const pathOf = (editions) =>
    onTheirPaths([talent], [{ system: { key: "new", editions, talents: ["step"] } }])[0].system.path;
  expect([pathOf(["5.3"]), pathOf([])]).toEqual(["new", "old"]);
});
