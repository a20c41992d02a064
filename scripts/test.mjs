// `npm run check`, `npm test` and `npm run test:release`, each from a bare clone. docs/testing.md says what each runs.
// A step that fails counts as one failure in the closing line.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { closingLine, tallyRun } from "./tally.mjs";

const [extent = "gate"] = process.argv.slice(2);
const results = [];

/** Lint and the tests make much short-lived garbage, and collect it less often in a larger space. */
const NODE_OPTIONS = `--max-semi-space-size=64 ${process.env.NODE_OPTIONS ?? ""}`;

/** A step that runs beside another keeps its output until it ends. */
async function run(name, command, { isBeside = false } = {}) {
  const started = Date.now();
  const output = [];
  if (!isBeside) console.log(`\n== ${name}`);
  const child = spawn(command, {
    stdio: isBeside ? ["ignore", "pipe", "pipe"] : ["ignore", "inherit", "inherit"],
    shell: true,
    env: { ...process.env, TEST_EXTENT: extent, NODE_OPTIONS },
  });
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => output.push(chunk));
  const [status] = await once(child, "close");
  if (isBeside) console.log(`\n== ${name}\n${Buffer.concat(output)}`);
  console.log(`== ${name}: ${Math.round((Date.now() - started) / 1000)} s`);
  return status === 0;
}

async function step(name, command, options) {
  const succeeded = await run(name, command, options);
  results.push({ name, failed: succeeded ? 0 : 1 });
  return succeeded;
}

async function tests(project, only = "") {
  const name = `${project} tests`;
  const file = `test-results/${project}.json`;
  rmSync(file, { force: true });
  const reporters = `--reporter=default --reporter=json --outputFile.json=${file}`;
  const vitest = `node node_modules/vitest/vitest.mjs run --project ${project} --allowOnly=false`;
  const succeeded = await run(name, `${vitest} ${reporters} ${only}`);
  const report = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
  results.push({ name, ...tallyRun(report, succeeded) });
}

async function readSource() {
  await step("types", "npm run --silent typecheck", { isBeside: true });
  await step("lint", "npm run --silent lint", { isBeside: true });
}

async function runInNode() {
  const built = await step("build", "npm run --silent build");
  await tests("pure");
  if (extent !== "check") await tests("tools");
  return built;
}

if (await step("dependencies", "node scripts/ensure-deps.mjs")) {
  const [built] = await Promise.all([runInNode(), readSource()]);
  if (built && (await step("browser", "node scripts/ensure-browser.mjs")))
    await tests("browser", extent === "check" ? "tests/table/evening.test.ts" : "");
  else console.error("The browser tests could not run.");
}

const failures = results.filter((result) => result.failed > 0).map((result) => result.name);
console.log(failures.length > 0 ? `\nFailed: ${failures.join(", ")}` : "");
console.log(closingLine(results));
process.exitCode = failures.length > 0 ? 1 : 0;
