import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/bench/*.measure.ts"],
    fileParallelism: false,
    disableConsoleIntercept: true,
    testTimeout: 1_200_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
