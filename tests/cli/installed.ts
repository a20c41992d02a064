/** The package as a user gets it, outside the checkout. */
import { exec } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { CHECKOUT, scratch } from "./scratch.ts";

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

export async function shell(command, cwd) {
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
export async function tarball() {
  const copy = copyOfCheckout(NOT_SOURCE.filter((name) => name !== "dist"));
  const manifest = JSON.parse(readFileSync(join(copy, "package.json"), "utf8"));
  delete manifest.scripts.prepare;
  writeFileSync(join(copy, "package.json"), JSON.stringify(manifest));
  return join(copy, await shell("npm pack --silent", copy));
}

export async function gitUrl() {
  const copy = copyOfCheckout(NOT_SOURCE);
  const settings = "-c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false";
  await shell(`git init --quiet && git add --all && git ${settings} commit --quiet --no-verify --message copy`, copy);
  return `git+${pathToFileURL(copy)}`;
}

/** A new project with these files, and the package installed from `tarball` or `gitUrl`. */
export async function projectUsing(source, files = {}) {
  const project = scratch({ "package.json": '{ "private": true }', ...files });
  await shell(`npm install ${QUIETLY} "${await source()}"`, project);
  return { project, bin: join(project, "node_modules/grimwild-community/bin/grimwild-community.js") };
}
