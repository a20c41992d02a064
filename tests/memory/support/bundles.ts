/** The practice table's client and the system's source, each as a function that a tab without a page can run. */
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "vite";

const AsyncFunction = (async () => undefined).constructor;

// Every browser that Foundry supports has this, and Node 20 does not.
Map.groupBy ??= (items, keyOf) =>
  [...items].reduce((groups, item) => groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]), new Map());

/** Whatever draws is left out. All else is the code that runs in a browser. */
const REPLACED = {
  "socket.io-client": "export const io = () => tab.socket;",
  [resolve("tools/practice-table/client/session.ts")]: "export const session = tab.session;",
  [resolve("tools/practice-table/client/interface/index.ts")]:
    `import { registerDiceSetting } from "../dice/manual.ts"; export const ui = { notifications: tab.notifications }; export async function startInterface() { registerDiceSetting(); }`,
  [resolve("src/ui/register.ts")]: "export function registerInterface() {} export async function showTableBar() {}",
};

const withoutPages = {
  name: "without-pages",
  enforce: "pre",
  resolveId(id) {
    if (/\.s?css(\?inline)?$/.test(id)) return "\0no-styles";
    return id in REPLACED ? id : undefined;
  },
  load: (id) => (id === "\0no-styles" ? 'export default "";' : REPLACED[id]),
};

async function bundle(entry) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    plugins: [withoutPages],
    build: {
      write: false,
      minify: false,
      target: "es2023",
      lib: { entry, formats: ["es"] },
      rolldownOptions: { output: { codeSplitting: false, keepNames: true } },
    },
  });
  return `"use strict";${output[0].code.replace(/^export \{[^}]*\};$/m, "")}`;
}

const PAGE =
  "tab window globalThis document fetch localStorage HTMLElement customElements setTimeout clearTimeout Date crypto console";
const FOUNDRY =
  "foundry canvas game ui CONFIG CONST Hooks Actor Item ChatMessage Macro Roll RollTable Folder fromUuid fromUuidSync _del _replace";
const listed = (names) => `{${names.replaceAll(" ", ",")}}`;

async function compile() {
  const [table, system] = await Promise.all(
    ["tools/practice-table/client/main.ts", "tests/memory/support/system-entry.ts"].map(bundle),
  );
  const inScope = (code) => `return (async () => {${code}})()`;
  return {
    strings: readFileSync("lang/en.json", "utf8"),
    startTable: new AsyncFunction(listed(PAGE), inScope(table.replace(/await import\(/, "await tab.loadSystem("))),
    // `game` is replaced once the system has been evaluated.
    startSystem: new AsyncFunction(
      listed(`${PAGE} ${FOUNDRY}`),
      `tab.setGame = (real) => (game = real);${inScope(system)}`,
    ),
  };
}

let compiling;
export const bundles = () => (compiling ??= compile());
