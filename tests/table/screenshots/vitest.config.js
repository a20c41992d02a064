import { defineConfig } from "vitest/config";

export default defineConfig({ test: { include: ["tests/table/screenshots/*.ts"], testTimeout: 240_000 } });
