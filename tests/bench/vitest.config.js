import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    setupFiles: ["tests/table/support/setup.ts"],
    include: ["tests/bench/*.measure.ts"],
    env: { IS_BENCH: "true" },
    fileParallelism: false,
    disableConsoleIntercept: true,
    testTimeout: 1_200_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
