// `npm run dev`: after each save, runs the build steps that the saved files feed.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, statSync, watch } from "node:fs";
import { join } from "node:path";
import { SOURCES, stepsFor } from "./dev-steps.mjs";

const SETTLE_MS = 150;

const saved = new Set();
let builds = Promise.resolve();
let timer;

async function rebuild() {
  const steps = stepsFor([...saved]);
  saved.clear();
  for (const step of steps) {
    const [status] = await once(spawn(`npm run --silent ${step}`, { stdio: "inherit", shell: true }), "exit");
    if (status !== 0) return console.error(`${step} failed. Save again to retry.`);
  }
  if (steps.length > 0) console.log(`Rebuilt at ${new Date().toLocaleTimeString()}.`);
}

const watched = new Set();

/** Node's own recursive watching loses a file on Linux once an editor has saved it by replacing it. */
function watchFolder(folder) {
  if (watched.has(folder) || !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return;
  watched.add(folder);
  watch(folder, (_, name) => name && noteSave(join(folder, name))).on("error", () => watched.delete(folder));
  for (const name of readdirSync(folder)) watchFolder(join(folder, name));
}

function noteSave(path) {
  watchFolder(path);
  saved.add(path.replaceAll("\\", "/"));
  clearTimeout(timer);
  timer = setTimeout(() => (builds = builds.then(rebuild)), SETTLE_MS);
}

SOURCES.forEach(watchFolder);
watch(".", (_, name) => SOURCES.includes(name) && noteSave(name));
console.log("Watching for changes. Press Ctrl+C to stop.");
