import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    setupFiles: ["tests/table/support/setup.ts"],
    include: ["tests/compatibility/recording/record.ts"],
    testTimeout: 240_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
