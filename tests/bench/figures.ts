/** Taking and printing figures. A figure that misses its goal fails the run. */
import { expect } from "vitest";

export const GENERATION = Number(process.env.FOUNDRY_GENERATION ?? 14);

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export const rounded = (value) => (Number.isInteger(value) ? value : Number(value.toPrecision(3)));

export function report(what, figure, { atMost = Infinity, atLeast = 0, from = "" }) {
  const goal = atLeast ? `at least ${atLeast}` : `at most ${rounded(atMost)}`;
  const isMet = figure <= atMost && figure >= atLeast;
  console.log(`${isMet ? "  met " : "MISSED"} ${what}: ${rounded(figure)} (${goal}${from && `; ${from}`})`);
  expect.soft(isMet, what).toBe(true);
}

export const reportRatio = (what, [top, bottom], unit, goal) =>
  report(what, top / bottom, { ...goal, from: `${rounded(top)} against ${rounded(bottom)} ${unit}` });

/** The median of each measure. They take turns, so that a busy moment slows all alike. The first rounds only warm up. */
export async function inTurns(measures, { rounds, warmUp = 2 }) {
  const taken = measures.map(() => []);
  for (let round = -warmUp; round < rounds; round++) {
    for (const [place, measure] of measures.entries()) {
      const value = await measure();
      if (round >= 0) taken[place].push(value);
    }
  }
  return taken.map(median);
}

export async function millisecondsOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const sizeOf = ({ selfSize, children }) => children.reduce((sum, child) => sum + sizeOf(child), selfSize);

/** All that the work allocates, whether it is kept or not. `send` speaks to the inspector of a page, or of Node. */
export async function megabytesOf(send, work) {
  await send("HeapProfiler.startSampling", {
    samplingInterval: 4096,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await work();
  return sizeOf((await send("HeapProfiler.stopSampling")).profile.head) / 1e6;
}

export async function inspectorOf(page) {
  const session = await page.context().newCDPSession(page);
  return (method, parameters) => session.send(method, parameters);
}
