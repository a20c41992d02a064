import { defineConfig } from "vitest/config";

const BROWSER_FOLDERS = ["tests/table", "tests/practice-table", "tests/compatibility"];
const testsIn = (folder) => `${folder}/**/*.test.{ts,js,mjs}`;

// The time limits only stop a hang. They leave room for a busy machine with two cores.
export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: [testsIn("tests")],
          exclude: BROWSER_FOLDERS.map(testsIn),
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      {
        test: {
          name: "browser",
          include: BROWSER_FOLDERS.map(testsIn),
          testTimeout: 240_000,
          hookTimeout: 240_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
