import { describe, expect, test } from "vitest";
import { inflict, treat } from "../../src/rules/character/damage.ts";
import { endScene, startSession } from "../../src/rules/character/resets.ts";
import { gainSpark } from "../../src/rules/character/spark.ts";
import { lessen, weightOf } from "../../src/rules/character/stakes.ts";
import { planRoll } from "../../src/rules/dice/plan.ts";
import { levelFor } from "../../src/public-rules.ts";
import { character, harmsOf, marksOf } from "./characters.ts";

const mark = (stat) => ({ type: "mark", stat });
const harm = (name, severe) => ({ type: "harm", harm: name, severe });

describe("the ladder of damage", () => {
  test.each([
    ["a first mark", {}, mark("wits"), ["wits"], []],
    ["a second physical mark", { marks: ["agility"] }, mark("agility"), ["agility"], ["bloodied"]],
    ["a second mental mark", { marks: ["presence"] }, mark("presence"), ["presence"], ["rattled"]],
    ["a mark beside its harm", { harm: ["bloodied"] }, mark("brawn"), ["brawn"], ["bloodied"]],
    ["a mark while desperate", { harm: ["desperate"] }, mark("brawn"), ["brawn"], ["desperate"]],
    ["the other harm", { harm: ["rattled"] }, harm("bloodied"), [], ["bloodied", "rattled"]],
    ["the same harm", { harm: ["rattled"] }, harm("rattled"), [], ["rattled", "desperate"]],
    ["harm while desperate", { harm: ["desperate"] }, harm("rattled"), [], ["desperate", "dropped"]],
    [
      "a stacked mark while desperate",
      { marks: ["wits"], harm: ["desperate"] },
      mark("wits"),
      ["wits"],
      ["desperate", "dropped"],
    ],
    ["high stakes", {}, harm("bloodied", true), [], ["bloodied", "desperate"]],
    ["high stakes when bloodied", { harm: ["bloodied"] }, harm("bloodied", true), [], ["bloodied", "desperate"]],
    ["dire stakes", {}, weightOf("dire")[0], [], ["dropped"]],
  ])("%s", (_, before, consequence, marks, harms) => {
    const hero = character(before);
    inflict(hero, consequence, "id");
    expect([marksOf(hero), harmsOf(hero)]).toEqual([marks, harms]);
  });

  test("treating bloodied leaves desperate", () => {
    const hero = character({ harm: ["bloodied", "desperate"] });
    treat(hero, "bloodied");
    expect(harmsOf(hero)).toEqual(["desperate"]);
  });

  test("a messy defense takes one step off", () => {
    const steps = [[{ type: "dropped" }]];
    for (let step = 0; step < 4; step++) steps.push(lessen(steps[step][0], "agility"));
    expect(steps.slice(1)).toEqual([[harm("bloodied", true)], [harm("bloodied")], [mark("agility")], []]);
    expect(lessen({ type: "vex" }, "wits")).toEqual([mark("presence")]);
  });
});

describe("the dice to pick up", () => {
  const sources = (dice) => dice.map(({ source }) => source);
  const hurt = character({ marks: ["agility"], harm: ["bloodied", "desperate"] });

  test.each([
    [{ kind: "action", stat: "agility" }, 2, ["mark", "bloodied", "desperate"]],
    [{ kind: "defense", stat: "brawn" }, 3, ["bloodied", "desperate"]],
    [{ kind: "action", stat: "wits", thorns: 1, spark: 2 }, 4, ["difficulty", "desperate"]],
    [{ kind: "montage", stat: "agility" }, 2, ["desperate"]],
    [{ kind: "power", dice: 6 }, 6, ["desperate"]],
    [{ kind: "story", dice: 3 }, 3, []],
    [{ kind: "dropped" }, 2, []],
    [{ kind: "quarrel", thorns: 2 }, 2, []],
  ])("%j", (choices, dice, thorns) => {
    const plan = planRoll(hurt, choices);
    expect([plan.dice.length, sources(plan.thorns)]).toEqual([dice, thorns]);
  });

  test("a mark clears even when its thorn is ignored, but not in a montage", () => {
    expect(planRoll(hurt, { kind: "action", stat: "agility", ignored: ["mark"] }).clearsMark).toBe(true);
    expect(planRoll(hurt, { kind: "montage", stat: "agility" }).clearsMark).toBe(false);
  });

  test("a stat of 0 still rolls one die", () => {
    const hero = character();
    hero.stats.wits.value = 0;
    expect(planRoll(hero, { kind: "action", stat: "wits" }).dice).toHaveLength(1);
  });

  test("only a setup for one roll is used up", () => {
    const hero = character({ setups: { a: { label: "A", lastsScene: false }, b: { label: "B", lastsScene: true } } });
    const plan = planRoll(hero, { kind: "action", stat: "presence" });
    expect([sources(plan.dice), plan.setups]).toEqual([["stat", "setup", "setup"], ["a"]]);
  });
});

test("spark stops at 2, and says so", () => {
  const hero = character({ spark: { value: 1 } });
  expect([...gainSpark(hero), ...gainSpark(hero)]).toEqual([{ type: "sparkGained", to: 2 }, { type: "sparkLost" }]);
  expect(hero.spark.value).toBe(2);
});

test("a session gives spark, except the first, and resets story", () => {
  const hero = character({ harm: ["rattled"] });
  startSession(hero, { first: true });
  expect([hero.spark.value, hero.story.value]).toEqual([0, 2]);
  startSession(hero);
  expect([hero.spark.value, hero.story.value, harmsOf(hero)]).toEqual([1, 2, ["rattled"]]);
});

test("the end of a scene ends setups and dropped, and leaves marks and harm", () => {
  const hero = character({ marks: ["wits"], harm: ["desperate", "dropped"], setups: { a: { label: "Dark" } } });
  expect(endScene(hero)).toContainEqual({ type: "fateDue" });
  expect([marksOf(hero), harmsOf(hero), hero.setups]).toEqual([["wits"], ["desperate"], {}]);
});

test.each([
  [{}, [2, 5, 9, 14, 20, 27]],
  [{ slow: true }, [4, 10, 18, 28, 40, 54]],
])("levels at the pace %j", (pace, totals) => {
  expect(totals.map((xp) => levelFor(xp - 1, pace))).toEqual([1, 2, 3, 4, 5, 6]);
  expect(totals.map((xp) => levelFor(xp, pace))).toEqual([2, 3, 4, 5, 6, 7]);
  expect(levelFor(999, pace)).toBe(7);
});
