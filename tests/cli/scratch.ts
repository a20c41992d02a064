import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));
export const BIN = join(CHECKOUT, "bin", "grimwild-community.js");

export function writeTree(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

export function readTree(root) {
  const files = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((file) => join(file.parentPath, file.name));
  return Object.fromEntries(
    paths.map((path) => [relative(root, path).replaceAll("\\", "/"), readFileSync(path, "latin1")]),
  );
}

/** A folder with these files, which lasts until the test ends. Its name has a space and an accent, as users' do. */
export function scratch(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "grimwild é-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  writeTree(root, files);
  return root;
}

/** Settings that keep a command away from the real user's folders. */
export function livingIn(home) {
  const unset = { XDG_DATA_HOME: "", LOCALAPPDATA: "", FOUNDRY_VTT_DATA_PATH: "" };
  return { ...process.env, ...unset, HOME: home, USERPROFILE: home };
}

export function runCli(args, { home = scratch(), bin = BIN } = {}) {
  const options = { cwd: home, env: livingIn(home), encoding: "utf8", timeout: 100_000 };
  return spawnSync(process.execPath, [bin, ...args], options);
}

export const endedProcessId = () => spawnSync(process.execPath, ["--version"]).pid;
