import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { inScratchFolder } from "../../tools/packs/output/scratch-folder.ts";
import { CHECKOUT, scratch } from "./scratch.ts";

const BUILT = pathToFileURL(join(CHECKOUT, "dist/lib/tools/packs/output/scratch-folder.js"));

/** Starts a process whose work never ends, and gives a function that stops it with a signal. */
async function busyIn(prefix) {
  const script = `import { inScratchFolder } from ${JSON.stringify(BUILT)};
    const work = () => new Promise(() => (console.log("busy"), setInterval(() => {}, 1000)));
    await inScratchFolder(work, process.argv[1]);`;
  const child = spawn(process.execPath, ["--input-type=module", "--eval", script, prefix]);
  onTestFinished(() => void child.kill("SIGKILL"));
  await once(child.stdout, "data");
  return (signal) => (child.kill(signal), once(child, "exit"));
}

// On Windows, a signal from another process ends a process at once.
it.skipIf(process.platform === "win32")("Ctrl+C deletes a scratch folder, and still ends the command", async () => {
  const parent = scratch();
  const stop = await busyIn(join(parent, ".dist-"));
  expect(readdirSync(parent)).toHaveLength(1);
  expect(await stop("SIGINT")).toEqual([null, "SIGINT"]);
  expect(readdirSync(parent)).toEqual([]);
});

it("the next run deletes what a killed one left, and nothing of a live one's or the user's", async () => {
  const parent = scratch({ ".dist-backup/notes.txt": "mine" });
  const run = () => inScratchFolder(async () => undefined, join(parent, ".dist-"));
  const stop = await busyIn(join(parent, ".dist-"));
  await run();
  await stop("SIGKILL");
  expect(readdirSync(parent)).toHaveLength(2);
  await run();
  expect(readdirSync(parent)).toEqual([".dist-backup"]);
});
