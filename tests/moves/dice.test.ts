import { expect, it } from "vitest";
import { OUTCOMES, resolveMove } from "../../src/public-rules.ts";
import { readMoveRules } from "../../src/features/moves/rules/check.ts";
import { moveOdds, readFormula } from "../../src/features/moves/rules/formula.ts";
import { graftedOdds, graftedRoll, resultOfOutcome } from "../../src/features/moves/rules/graft.ts";

it("10 or more is a success, 7 to 9 a tie, and less a failure", () => {
  const results = [-1, 0, 2, 3].map((modifier) => resolveMove({ dice: [3, 4], modifier }).result);
  expect(results).toEqual(["failure", "tie", "tie", "success"]);
});

it.each([[{ dice: [] }], [{ dice: [0, 3] }], [{ dice: "2d6" }], [{ dice: [3, 3], modifier: "1" }]])(
  "resolveMove refuses %j",
  (roll) => expect(() => resolveMove(roll)).toThrow(/dice|modifier/),
);

it.each([
  ["2d6", 2, 6, (faces) => faces],
  ["d12", 1, 12, (faces) => faces],
  ["3D6 kh2", 3, 6, (faces) => faces.slice(1)],
  ["4d8kl2", 4, 8, (faces) => faces.slice(0, 2)],
])("the odds of %s match a count of every throw", (text, count, sides, kept) => {
  const tally = { success: 0, tie: 0, failure: 0 };
  for (let index = 0; index < sides ** count; index++) {
    const faces = Array.from({ length: count }, (_, die) => (Math.floor(index / sides ** die) % sides) + 1);
    const total = kept(faces.sort((a, b) => a - b)).reduce((sum, face) => sum + face, 1);
    tally[total >= 11 ? "success" : total >= 6 ? "tie" : "failure"]++;
  }
  const odds = moveOdds(readFormula(text), 1, { success: 11, tie: 6 });
  for (const result in tally) expect(odds[result]).toBeCloseTo(tally[result] / sides ** count, 12);
});

it.each(["", "2d", "0d6", "11d6", "2d1", "2d6kh3", "2d6+1", "@power"])("%j is not a formula", (text) => {
  expect(readFormula(text)).toBeUndefined();
});

it("grafted, a perfect or better is a success, a bonus is a die and a penalty is a thorn", () => {
  expect(OUTCOMES.map(resultOfOutcome)).toEqual(["failure", "failure", "tie", "success", "success"]);
  const bonuses = [
    { label: "Scouted", amount: 2 },
    { label: "Winded", amount: -1 },
  ];
  expect(graftedRoll("wits", bonuses)).toMatchObject({ stat: "wits", extraDice: 2, namedThorns: ["Winded"] });
  expect(graftedOdds({ dice: 2, thorns: 0 }).success).toBeCloseTo(11 / 36);
  expect(graftedOdds({ dice: 2, thorns: 0 }).failure).toBeCloseTo(9 / 36);
});

it.each([
  [{ sucess: {} }, "malformed sucess"],
  [{ stats: ["power"], success: {}, tie: {} }, "missingResult failure"],
  [{ success: {}, tie: {}, failure: {} }, "missingStat stats"],
  [{ use: { choose: 2 }, options: { one: { label: "One" } } }, "tooFewOptions use"],
  [{ use: { choose: 1, from: ["two"] }, options: { one: { label: "One" } } }, "unknownOption use.from"],
])("the faulty rules %j are set aside", (raw, problem) => {
  const { rules, problems } = readMoveRules(raw);
  expect([rules, problems.map(({ code, path }) => `${code} ${path}`)]).toEqual([{}, [problem]]);
});
