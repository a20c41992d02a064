import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";
import { BIN, livingIn, scratch } from "./scratch.ts";

/** Runs `practice` on a free port until `stop` is called or the test ends. */
export async function startPractice(args = [], { home = scratch(), cwd = home, bin = BIN } = {}) {
  const child = spawn(process.execPath, [bin, "practice", "--port", "0", "--no-open", ...args], {
    cwd,
    env: livingIn(home),
  });
  const exited = once(child, "close");
  const stop = async () => {
    child.kill("SIGINT");
    return (await exited)[0];
  };
  onTestFinished(stop);

  let output = "";
  const url = await new Promise((resolve, reject) => {
    child.stderr.on("data", (text) => (output += text));
    child.stdout.on("data", (text) => {
      output += text;
      if (output.includes("Ctrl+C")) resolve(/http:\S+/.exec(output)[0]);
    });
    exited.then(() => reject(new Error(`practice stopped early: ${output}`)), reject);
  });
  return { url, stop };
}

export async function fetchText(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.text();
}
