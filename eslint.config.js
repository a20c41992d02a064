import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

const FOUNDRY_GLOBALS =
  "foundry game ui CONFIG CONST Hooks Actor Item ChatMessage Macro Roll fromUuid fromUuidSync".split(" ");

/** Each layer, with the layers that it may not import. */
const FORBIDDEN_IMPORTS = {
  rules: ["convert", "data", "operations", "ui", "platform"],
  convert: ["data", "operations", "ui", "platform"],
  platform: ["data", "operations", "ui"],
  data: ["operations", "ui"],
  operations: ["ui"],
  ui: [],
};

const layers = Object.entries(FORBIDDEN_IMPORTS).map(([layer, forbidden]) => ({
  files: [`src/${layer}/**`],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${[...forbidden, "tools"].join("|")})/`,
            message: "Imports run one way: ui, operations, data, convert, rules.",
          },
        ],
      },
    ],
  },
}));

export default defineConfig(
  { ignores: ["dist", "test-results", ".practice-world"] },
  js.configs.recommended,
  {
    files: ["src/**/*.ts", "tools/**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/explicit-module-boundary-types": "error",
      // It refuses every cast from a class to its subclass.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
    },
  },
  {
    files: ["tests/**", "scripts/**", "bin/**", "*.config.*"],
    extends: [tseslint.configs.recommended],
    languageOptions: {
      globals: {
        ...globals.node,
        ...globals.browser,
        ...Object.fromEntries(FOUNDRY_GLOBALS.map((name) => [name, "readonly"])),
      },
    },
  },
  ...layers,
  {
    files: ["src/rules/**", "src/convert/**"],
    rules: { "no-restricted-globals": ["error", ...FOUNDRY_GLOBALS, "window", "document"] },
  },
);
