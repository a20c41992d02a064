import { expect, it } from "vitest";
import { planOdds, resolveAmended } from "../../src/rules/talents/index.ts";
import { inTurns, millisecondsOf, report } from "./figures.ts";

const SAMPLES = 100_000;
const REPEATS = 200;

const several = (length, source) => Array.from({ length }, () => ({ source, label: "" }));

/** The talents that change how dice are read. All others only change how many there are. */
const READINGS = {
  plain: {},
  "swung, split and with a deciding die": { swing: true, split: true, taken: [{ dice: [0], sixIsCritical: true }] },
};

function sampledCriticals(plan) {
  const thrown = (list, sides) => list.map((each) => ({ ...each, face: 1 + Math.floor(Math.random() * sides) }));
  let criticals = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const record = { ...plan, dice: thrown(plan.dice, 6), thorns: thrown(plan.thorns, 8) };
    if (resolveAmended({ record, amendments: [] }).outcome === "critical") criticals++;
  }
  return criticals / SAMPLES;
}

it("exact odds", async () => {
  const results = [];
  for (const [reading, talents] of Object.entries(READINGS)) {
    for (const [dice, thorns] of [
      [1, 0],
      [3, 2],
      [10, 6],
      [20, 10],
    ]) {
      const plan = {
        kind: "action",
        tags: [],
        talents,
        dice: several(dice, "stat"),
        thorns: several(thorns, "difficulty"),
      };
      const sampling = () => expect(sampledCriticals(plan)).toBeCloseTo(planOdds(plan).first.critical, 1);
      const computing = () => Array.from({ length: REPEATS }, () => planOdds(plan));
      const measures = [sampling, computing].map((work) => () => millisecondsOf(work));
      const [sampled, computed] = await inTurns(measures, { rounds: 3, warmUp: 1 });
      results.push({ gain: (sampled * REPEATS) / computed, from: `the least, at ${dice}d ${thorns}t ${reading}` });
    }
  }
  const [{ gain, from }] = results.sort((a, b) => a.gain - b.gain);
  report("Exact odds, times faster than 100,000 samples", gain, { atLeast: 100, from });
});
