import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    setupFiles: ["tests/table/support/setup.ts"],
    include: ["tests/table/screenshots/*.ts"],
    testTimeout: 240_000,
  },
});
