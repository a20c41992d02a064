import { exec } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { fetchText, startPractice } from "./running-table.ts";
import { CHECKOUT, readTree, scratch } from "./scratch.ts";

const QUIETLY = "--prefer-offline --no-audit --no-fund";
const NOT_SOURCE = [".git", "node_modules", "dist", "test-results", ".practice-world"];

/** A user's shell has none of the settings that npm, Vitest or a git hook add, all of which lead back to the checkout. */
function usersEnvironment() {
  const isAdded = (name) =>
    /^(npm_(config_(local_)?prefix|package|lifecycle)|GIT_(DIR|INDEX|WORK)|NODE_(ENV|PATH)|VITEST)/i.test(name);
  const withoutOurTools = (path) =>
    path
      .split(delimiter)
      .filter((folder) => !folder.endsWith(".bin"))
      .join(delimiter);
  const settings = Object.entries(process.env).filter(([name]) => !isAdded(name));
  return Object.fromEntries(
    settings.map(([name, value]) => [name, /^path$/i.test(name) ? withoutOurTools(value) : value]),
  );
}

async function shell(command, cwd) {
  return (await promisify(exec)(command, { cwd, env: usersEnvironment(), maxBuffer: 1e8 })).stdout.trim();
}

/** npm only ever runs in a copy, because a build in the checkout would empty dist/ under the other tests. */
function copyOfCheckout(leftOut) {
  const copy = scratch();
  for (const name of readdirSync(CHECKOUT).filter((entry) => !leftOut.includes(entry))) {
    cpSync(join(CHECKOUT, name), join(copy, name), { recursive: true });
  }
  return copy;
}

/** Packs the build that is already there. The git route proves that `prepare` builds from nothing. */
async function tarball() {
  const copy = copyOfCheckout(NOT_SOURCE.filter((name) => name !== "dist"));
  const manifest = JSON.parse(readFileSync(join(copy, "package.json"), "utf8"));
  delete manifest.scripts.prepare;
  writeFileSync(join(copy, "package.json"), JSON.stringify(manifest));
  return join(copy, await shell("npm pack --silent", copy));
}

async function gitUrl() {
  const copy = copyOfCheckout(NOT_SOURCE);
  const settings = "-c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false";
  await shell(`git init --quiet && git add --all && git ${settings} commit --quiet --no-verify --message copy`, copy);
  return `git+${pathToFileURL(copy)}`;
}

describe("the package, outside the checkout", () => {
  it.each([
    ["the npm pack tarball", tarball],
    ["a local git URL", gitUrl],
  ])(
    "installs, serves the practice table and exports the rules from %s",
    { timeout: 900_000 },
    async (_name, source) => {
      const project = scratch({
        "package.json": '{ "private": true }',
        "roll.mjs": `import { resolveAction } from "grimwild-community/rules";
        console.log(resolveAction({ dice: [2, 6], thorns: [7] }).outcome);`,
      });
      await shell(`npm install ${QUIETLY} "${await source()}"`, project);
      expect(await shell("node roll.mjs", project)).toBe("messy");

      await shell("npm exec --no -- grimwild-community install --data-dir foundry", project);
      const system = join(project, "foundry/Data/systems/grimwild-community");
      expect(readTree(system)).toEqual(readTree(join(project, "node_modules/grimwild-community/dist/system")));
      const {
        esmodules,
        styles,
        languages,
        packs = [],
      } = JSON.parse(readFileSync(join(system, "system.json"), "utf8"));
      const promised = [
        ...esmodules,
        ...styles.map(({ src }) => src),
        ...[...languages, ...packs].map(({ path }) => path),
      ];
      expect(promised.filter((path) => !existsSync(join(system, path)))).toEqual([]);

      const bin = join(project, "node_modules/grimwild-community/bin/grimwild-community.js");
      const { url } = await startPractice([], { bin });
      const page = await fetchText(`${url}/game?user=Gamemaster`);
      const files = [...page.matchAll(/<(?:script|link)[^>]* (?:src|href)="([^"]+)"/g)].map(
        ([, path]) => new URL(path, url),
      );
      expect(files.length).toBeGreaterThan(0);
      await Promise.all(files.map(fetchText));
      expect(await fetchText(`${url}/systems/grimwild-community/${esmodules[0]}`)).toBe(
        readFileSync(join(system, esmodules[0]), "utf8"),
      );
    },
  );
});
