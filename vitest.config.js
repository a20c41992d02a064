import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const BROWSER = ["table", "practice-table", "compatibility"];
/** These run the command line or the compiler, and so take seconds each. */
const TOOLS = ["cli", "packs", "lang", "stand-in", "surface", "structure"];

const testsIn = (folders) => folders.map((folder) => `tests/${folder}/**/*.test.ts`);

/** Test files share their worker's modules and browser. The time limits only stop a hang, on a busy machine too. */
const SHARED = { isolate: false, maxWorkers: 2, testTimeout: 240_000, hookTimeout: 240_000 };

export const IN_BROWSER = {
  ...SHARED,
  setupFiles: ["tests/table/support/setup.ts"],
  expect: { poll: { timeout: 30_000 } },
};

const isLong = ({ moduleId }) => /\/(soak|look)\.test\.ts$/.test(moduleId);

/** A bare clone has no record of how long each file takes, and the longest must not be left to run alone at the end. */
class LongestFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig({
  test: {
    sequence: { sequencer: LongestFirst },
    projects: [
      { test: { ...SHARED, name: "pure", include: ["tests/**/*.test.ts"], exclude: testsIn([...BROWSER, ...TOOLS]) } },
      { test: { ...SHARED, name: "tools", include: testsIn(TOOLS) } },
      {
        test: { ...IN_BROWSER, name: "browser", maxWorkers: 4, sequence: { groupOrder: 1 }, include: testsIn(BROWSER) },
      },
    ],
  },
});
