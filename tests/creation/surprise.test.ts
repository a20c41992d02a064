import { describe, expect, it } from "vitest";
import { blankBlueprint } from "../../src/rules/creation/blueprint.ts";
import { characterSource } from "../../src/rules/creation/source.ts";
import { CHOOSING_STEPS, openSteps } from "../../src/rules/creation/steps.ts";
import { surprise, surpriseStep } from "../../src/rules/creation/surprise.ts";
import { CATALOGUE } from "./catalogue.ts";
import { brokenRules } from "./legality.ts";

const OTHERS = ["Actor.one", "Actor.two"];
const catalogue = { ...CATALOGUE, others: OTHERS.map((actor) => ({ actor, name: actor })) };
const random = (choices, seed) => characterSource(surprise(choices, catalogue, seed), catalogue);

describe("surprise me", () => {
  it("makes 1,000 legal characters, of every path at every level", () => {
    const seen = new Set();
    for (let seed = 0; seed < 1000; seed++) {
      const level = (seed % 7) + 1;
      const source = random({ level }, seed);
      expect(brokenRules(source, level, OTHERS), `seed ${seed}`).toEqual([]);
      seen.add(`${source.items.find(({ type }) => type === "path").name} ${level}`);
    }
    expect(seen.size).toBe(12 * 7);
  }, 60_000);

  it.each([
    ["stats", { stats: { brawn: 4, agility: 2, wits: 1, presence: 1 } }],
    ["talents", { talents: [] }],
    ["choices", { choices: {} }],
    ["affinity", { talents: ["eldritch-affinity"] }],
    ["core", { talents: ["frenzy"] }],
    ["traits", { traits: { first: "brave", second: "rash", not: "brave" } }],
    ["bonds", { bonds: [] }],
  ])("is checked by a judge who notices bad %s", (rule, fault) => {
    const blueprint = { ...surprise({ path: "sorcerer" }, catalogue, 1), ...fault };
    expect(brokenRules(characterSource(blueprint, catalogue), 1, OTHERS)).toContain(rule);
  });

  it.each([
    ["berserker", "mighty", { brawn: 3 }],
    ["warlock", "visions", { presence: 3 }],
    ["wizard", "sharpshooter", { wits: 3, agility: 2 }],
  ])("gives a %s with %s the stats that they roll", (path, talent, least) => {
    for (let seed = 0; seed < 10; seed++) {
      const { stats } = surprise({ path, talents: [talent] }, catalogue, seed);
      for (const [stat, value] of Object.entries(least)) expect(stats[stat]).toBeGreaterThanOrEqual(value);
    }
  });

  it("makes theorems from any two of style, essence and form, each with a school", () => {
    const [tables, [schools]] = [catalogue.crucibles["theorem-crucible"], catalogue.crucibles["schools-of-magic"]];
    const theorems = [1, 2, 3].flatMap(
      (seed) => surprise({ path: "wizard", level: 6 }, catalogue, seed).choices.spellcraft.theorems,
    );
    const parts = theorems.map((theorem) => /^(\w+) (\w+) \((\w+)\)$/.exec(theorem).slice(1));
    const tableOf = (word) => tables.findIndex((table) => table.includes(word));
    expect(new Set(parts.map(([first, second]) => [first, second].map(tableOf).join()))).toEqual(
      new Set(["0,1", "0,2", "1,2"]),
    );
    expect(parts.filter(([, , school]) => !schools.includes(school))).toEqual([]);
  });

  it("repeats with its seed, and only with it", () => {
    expect(random({}, 7)).toEqual(random({}, 7));
    expect(random({}, 7)).not.toEqual(random({}, 8));
  });

  it("keeps what has been chosen, and leaves its input alone", () => {
    const chosen = () => ({
      name: "Ash",
      level: 3,
      path: "wizard",
      talents: ["familiar"],
      choices: { spellcraft: { theorems: ["my own"] } },
      traits: { first: "", second: "rash", not: "" },
      stats: { brawn: 1, agility: 1, wits: 3, presence: 1 },
      features: "kind eyes",
      bonds: [{ actor: OTHERS[0], name: "One", text: "tense" }],
    });
    const given = chosen();
    const made = surprise(given, catalogue, 3);
    expect(given).toEqual(chosen());
    expect(made).toMatchObject({ name: "Ash", path: "wizard", traits: { second: "rash" }, stats: { wits: 3 } });
    expect(made.features).toMatch(/^kind eyes, /);
    expect(made.bonds.find(({ actor }) => actor === OTHERS[0]).text).toMatch(/^tense \w/);
    expect([made.talents[0], made.choices.spellcraft.theorems[0]]).toEqual(["familiar", "my own"]);
    expect(brokenRules(characterSource(made, catalogue), 3, OTHERS)).toEqual([]);
  });

  it.each(CHOOSING_STEPS)("fills %s alone, and makes it afresh when it is complete", (step) => {
    const once = surpriseStep(blankBlueprint(), step, catalogue, 1);
    expect(openSteps(once, catalogue)).toEqual(CHOOSING_STEPS.filter((other) => other !== step));
    expect(surpriseStep(once, step, catalogue, 2)).not.toEqual(once);
  });

  it("does what it can with no content", () => {
    const bare = { ...catalogue, paths: [], talents: [], backgrounds: [] };
    expect(openSteps(surprise({}, bare, 1), bare)).toEqual(["backgrounds", "path"]);
  });
});

it("starts a character with the story that their talents give, and the XP of the slow pace", () => {
  const { system } = characterSource({ level: 3, talents: ["jack-of-all-trades"] }, catalogue, { slow: true });
  expect([system.xp, system.story.value]).toEqual([10, 3]);
});
