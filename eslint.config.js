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

/** Forbids imports of the given folders, whether they are static, dynamic or for types alone. */
function forbidding(files, bans) {
  const patterns = bans.map(([folders, message]) => ({
    regex: `^\\.(.*\\u002F)?(${folders.join("|")})\\u002F`,
    message,
  }));
  const dynamic = patterns.flatMap(({ regex, message }) =>
    [`ImportExpression[source.value=/${regex}/]`, `TSImportType Literal[value=/${regex}/]`].map((selector) => ({
      selector,
      message,
    })),
  );
  const computed = { selector: "ImportExpression[source.type!='Literal']", message: "Name the file that is imported." };
  return {
    files,
    rules: {
      "no-restricted-imports": ["error", { patterns }],
      "no-restricted-syntax": ["error", ...dynamic, computed],
    },
  };
}

const NO_FEATURE = [["features"], "The core never imports a feature. Give `src/feature.ts` a heading for it."];

const layers = Object.entries(FORBIDDEN_IMPORTS).flatMap(([layer, forbidden]) => {
  const oneWay = [[...forbidden, "tools"], "Imports run one way: ui, operations, data, convert, rules."];
  return [forbidding([`src/${layer}/**`], [oneWay, NO_FEATURE]), forbidding([`src/features/*/${layer}/**`], [oneWay])];
});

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
      // A feature adds to such an interface by declaring it again.
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "always" }],
      // It refuses every cast from a class to its subclass.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
    },
  },
  {
    // Neither the system nor Foundry's API has an enum, and this rule searches Foundry's types for them at great cost.
    files: ["src/**/*.ts"],
    rules: { "@typescript-eslint/no-unsafe-enum-assignment": "off" },
  },
  {
    files: ["tests/**", "scripts/**", "bin/**", "*.config.*", ".dependency-cruiser.mjs"],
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
  forbidding(["src/feature.ts"], [NO_FEATURE]),
  {
    files: ["src/rules/**", "src/convert/**", "src/features/*/rules/**"],
    rules: { "no-restricted-globals": ["error", ...FOUNDRY_GLOBALS, "window", "document"] },
  },
);
