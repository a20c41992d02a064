/** Everything that macros, modules and scripts can call, by name. */
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const RECORD_FILE = "tests/compatibility/public-api.json";

export const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

const node = (...args) => execFileSync(process.execPath, args, { encoding: "utf8" });

/** Each command, and each option after its command. */
function commandsUnder(...words) {
  const [, options = "", commands = ""] = node("bin/grimwild-community.js", ...words, "--help").split(
    /^(?:Options|Commands):$/m,
  );
  const named = (text, pattern) =>
    Array.from(text.matchAll(pattern), ([, name]) => name).filter((name) => !/^-*help$/.test(name));
  return [
    ...named(options, /^ {2}(?:-\w, )?(--[\w-]+)/gm).map((option) => [...words, option].join(" ")),
    ...named(commands, /^ {2}([a-z]+)/gm).flatMap((name) => [
      [...words, name].join(" "),
      ...commandsUnder(...words, name),
    ]),
  ];
}

function calledHooks() {
  const scripts = readdirSync("dist/system", { recursive: true }).filter((name) => /\.m?js$/.test(name));
  const code = scripts.map((name) => readFileSync(join("dist/system", name), "utf8")).join("\n");
  return Array.from(code.matchAll(/Hooks\.call(?:All)?\(["'`](grimwild-community\.\w+)/g), ([, name]) => name);
}

function namesInGame() {
  const namesIn = (object, prefix = "") =>
    Object.entries(object).flatMap(([key, value]) =>
      typeof value === "object" && !Array.isArray(value) ? namesIn(value, `${prefix}${key}.`) : prefix + key,
    );
  const { api, macros, documentTypes, id } = game.system;
  return {
    "game.system.api": namesIn(api),
    "game.system.macros": namesIn(macros),
    "document types": Object.entries(documentTypes).flatMap(([name, types]) =>
      Object.keys(types).map((type) => `${name}.${type}`),
    ),
    packs: game.packs.filter(({ metadata }) => metadata.packageName === id).map(({ collection }) => collection),
  };
}

export async function publicApi(page) {
  const listExports = 'console.log(JSON.stringify(Object.keys(await import("grimwild-community/rules"))))';
  return {
    ...(await page.evaluate(namesInGame)),
    hooks: calledHooks(),
    "grimwild-community/rules": JSON.parse(node("--input-type=module", "--eval", listExports)),
    commands: commandsUnder(),
  };
}
