import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bestOutcome } from "../../src/rules/dice/outcome.ts";
import { quarrelLeaders } from "../../src/rules/dice/quarrel.ts";
import { resolveAmended } from "../../src/rules/talents/index.ts";
import { actionOdds, expectedRolls, OUTCOMES, resolveAction, resolvePool } from "../../src/public-rules.ts";

describe("an action roll", () => {
  test.each([
    ["the Minotaur King", [2, 3, 5], [7, 8], "disaster"],
    ["outrunning the bandits", [4, 3], [], "messy"],
    ["the kobolds' balance beam", [2, 6], [7], "messy"],
    ["a thorn of 6", [6], [6], "perfect"],
    ["a low roll", [1, 3], [], "grim"],
    ["a cut grim", [3], [8], "disaster"],
    ["more cuts than steps", [1], [7, 7, 8, 8], "disaster"],
    ["a critical among thorns", [4, 6, 6], [7, 8], "critical"],
  ])("%s", (_, dice, thorns, outcome) => {
    expect(resolveAction({ dice, thorns }).outcome).toBe(outcome);
  });

  test("a critical does not count as cut", () => {
    expect(resolveAction({ dice: [6, 6], thorns: [8] }).cuts).toBe(0);
  });

  test.each([
    [{ dice: [] }, /at least one die/],
    [{ dice: [7] }, /from 1 to 6, not 7/],
    [{ dice: [2.5] }, /whole number/],
    [{ dice: [1], thorns: [9] }, /from 1 to 8, not 9/],
    [{ dice: 3 }, /list of the faces/],
  ])("refuses %j", (faces, message) => {
    expect(() => resolveAction(faces)).toThrow(message);
  });
});

describe("working together", () => {
  const roll = (dice, thorns = []) => ({
    dice: dice.map((face) => ({ face })),
    thorns: thorns.map((face) => ({ face })),
    tags: [],
  });
  const resolveRoll = (record, help) =>
    resolveAmended({ record, amendments: [{ id: "help", dice: help.map((die) => ({ ...die, source: "assist" })) }] });

  test("an assist of 4 lifts the leader's 3 to a messy", () => {
    expect(resolveRoll(roll([3, 1]), [{ face: 4 }]).outcome).toBe("messy");
  });

  test("an assist's 6 makes a critical with the leader's, and is cut when it stands alone", () => {
    expect(resolveRoll(roll([6], [7]), [{ face: 6 }]).outcome).toBe("critical");
    expect(resolveRoll(roll([2], [7]), [{ face: 6 }]).outcome).toBe("messy");
  });

  test("a montage takes the best outcome, and two perfects stay a perfect", () => {
    const outcomes = (...best) => best.map((face) => resolveAction({ dice: [face, 1] }).outcome);
    expect(bestOutcome(outcomes(5, 3, 6))).toBe("perfect");
    expect(bestOutcome(outcomes(6, 6))).toBe("perfect");
  });

  test("a quarrel goes to the highest die, and a second 6 breaks no tie", () => {
    const [paladin, wizard] = [{ faces: [1, 4, 5] }, { faces: [2, 6] }];
    expect(quarrelLeaders([paladin, wizard])).toEqual([wizard]);
    expect(quarrelLeaders([{ faces: [6, 6] }, wizard])).toHaveLength(2);
  });
});

describe("odds", () => {
  function* throws(count, sides) {
    if (count === 0) return yield [];
    for (const rest of throws(count - 1, sides)) for (let face = 1; face <= sides; face++) yield [face, ...rest];
  }

  function enumerate(diceCount, thornCount) {
    const tally = { critical: 0, perfect: 0, messy: 0, grim: 0, disaster: 0 };
    const cutCounts = [...throws(thornCount, 8)].map((thorns) => thorns.filter((face) => face > 6).length);
    for (const dice of throws(diceCount, 6)) {
      const [first, second] = dice.sort().reverse();
      const step = [0, 1, 1, 1, 2, 2, 3][first];
      for (const cuts of cutCounts) {
        tally[second === 6 ? "critical" : ["disaster", "grim", "messy", "perfect"][Math.max(0, step - cuts)]]++;
      }
    }
    return (outcome) => tally[outcome] / (6 ** diceCount * 8 ** thornCount);
  }

  test.each([1, 2, 3, 4].flatMap((dice) => [0, 1, 2, 3].map((thorns) => [dice, thorns])))(
    "%id%it match a count of every possible throw",
    (dice, thorns) => {
      const [odds, counted] = [actionOdds({ dice, thorns }), enumerate(dice, thorns)];
      for (const outcome of OUTCOMES) expect(odds[outcome]).toBeCloseTo(counted(outcome), 12);
    },
  );

  test("are never negative and always sum to 1", () => {
    const property = fc.property(fc.integer({ min: 1, max: 100 }), fc.nat(100), (dice, thorns) => {
      const chances = Object.values(actionOdds({ dice, thorns }));
      expect(Math.min(...chances)).toBeGreaterThanOrEqual(0);
      expect(chances.reduce((a, b) => a + b)).toBeCloseTo(1, 12);
    });
    fc.assert(property, { seed: 1 });
  });

  test.each([500, 0, -1, 2.5, "abc", NaN])("refuse %s dice", (dice) => {
    expect(() => actionOdds({ dice })).toThrow(/dice must be a whole number from 1 to 100/);
  });
});

describe("a pool", () => {
  test.each([
    ["Walls Breached", [3, 4, 5, 1, 1, 6], 3],
    ["Gnoll Marauders", [3, 5, 4, 3, 6, 2, 1, 6], 4],
    ["Ram Burning", [2, 3, 3, 1], 0],
  ])("%s", (_, faces, remaining) => {
    expect(resolvePool(faces).remaining).toBe(remaining);
  });

  test("lasts as long as the book says", () => {
    const rounded = (rolls) => Math.round(rolls * 10) / 10;
    expect([2, 4, 8, 51].map(expectedRolls).map(rounded)).toEqual([2.7, 3.5, 4.4, 7]);
    expect(rounded(2 * expectedRolls(4))).toBe(7);
  });

  test.each([0, 1, 3, 20, 100])("of %id lasts as long as its luckiest die", (size) => {
    let mean = 0;
    for (let throws = 0; throws < 200; throws++) mean += 1 - (1 - 0.5 ** throws) ** size;
    expect(expectedRolls(size)).toBeCloseTo(mean, 9);
  });
});
