/** Starts the system, and hands the test everything that its data, operations and cards export, by name. */
import "../../../src/main.ts";

const modules = import.meta.glob(
  [
    "../../../src/{data,operations,platform}/**/*.ts",
    "../../../src/features/*/{data,operations}/**/*.ts",
    "../../../src/ui/cards/{card-view,summary,threads,thread-view}.ts",
    "../../../src/ui/bar/{known-board,waiting}.ts",
    "../../../src/ui/sheets/counters.ts",
  ],
  { eager: true },
);

// `tab` is in the scope that `bundles.ts` gives this file.
tab.exported = Object.assign({}, ...Object.values(modules));
