import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { ESLint } from "eslint";
import tseslint from "typescript-eslint";
import { describe, expect, it } from "vitest";
import { scratch } from "../cli/scratch.ts";
import { filesIn } from "../lang/usage.ts";

const cruise = (cwd, ...flags) =>
  promisify(execFile)(process.execPath, [resolve("node_modules/.bin/depcruise"), "src", ...flags], {
    cwd,
    maxBuffer: 1e8,
  });

describe("lint", () => {
  const eslint = new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked });
  const isRefused = async (filePath, code) =>
    (await eslint.lintText(code, { filePath }))[0].messages.some(({ ruleId }) => ruleId?.startsWith("no-restricted"));

  it.each([
    ["src/ui/planted.ts", 'export { moves } from "../features/moves/feature.ts";'],
    ["src/data/planted.ts", 'export const load = () => import("../features/party/index.ts");'],
    ["src/rules/planted.ts", 'export type Party = typeof import("../features/party/index.ts");'],
    ["src/operations/planted.ts", 'export const load = () => import("../ui/register.ts");'],
    ["src/operations/planted.ts", "export const load = (name: string) => import(`../features/${name}/index.ts`);"],
    ["src/features/party/data/planted.ts", 'import "../ui/sheet.ts";'],
    ["src/features/moves/rules/planted.ts", "export const user = game.user;"],
  ])("refuses in %s: %s", async (file, code) => expect(await isRefused(file, code)).toBe(true));

  it("lets a feature import the core", async () => {
    expect(await isRefused("src/features/party/ui/planted.ts", 'import "../../../ui/wording.ts";')).toBe(false);
  });

  it.each([
    ['import { a } from "./a.ts"; export const b = a;', true],
    ['export const b = () => import("./a.ts");', true],
    ['import type { a } from "./a.ts"; export const b: typeof a = 1;', false],
  ])("takes %s for a cycle: %s", async (code, isCycle) => {
    const folder = scratch();
    mkdirSync(join(folder, "src"));
    writeFileSync(join(folder, "src/a.ts"), 'import { b } from "./b.ts"; export const a = b;');
    writeFileSync(join(folder, "src/b.ts"), code);
    const { stdout } = await cruise(folder, "--config", resolve(".dependency-cruiser.mjs")).catch((error) => error);
    expect(stdout.includes("no-cycles")).toBe(isCycle);
  });
});

it("a writer has, or can load by its name, every request that it may be sent", async () => {
  // With the options that lint gives, it is answered from lint's cache.
  const { modules } = JSON.parse(
    (await cruise(".", "--output-type", "json", "--cache", "--cache-strategy", "content")).stdout,
  );
  const loadedWith = (file, found = new Set()) => {
    if (found.has(file)) return found;
    const { dependencies } = modules.find(({ source }) => source === file);
    found.add(file);
    for (const { resolved, dynamic } of dependencies) if (!dynamic) loadedWith(resolved, found);
    return found;
  };
  const defining = filesIn("src", ".ts")
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => /= define\w*Request[<(]/.test(readFileSync(file, "utf8")));
  const isLoadable = (file) => {
    const [folder, id] = /^src\/features\/(\w+)/.exec(file) ?? [];
    if (!folder) return loadedWith("src/operations/seldom-requests.ts", loadedWith("src/main.ts")).has(file);
    const names = [...readFileSync(file, "utf8").matchAll(/^\s+name: ["`]([^"`]+)/gm)].map(([, name]) => name);
    return (
      loadedWith(`${folder}/index.ts`).has(file) && names.length > 0 && names.every((name) => name.startsWith(`${id}.`))
    );
  };
  expect(defining).toEqual(
    expect.arrayContaining(["src/operations/rolls/roll-dues.ts", "src/features/party/operations/requests.ts"]),
  );
  expect(defining.filter((file) => !isLoadable(file))).toEqual([]);
});
