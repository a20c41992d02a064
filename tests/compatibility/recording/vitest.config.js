import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/compatibility/recording/record.ts"],
    testTimeout: 240_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
