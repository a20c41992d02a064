// `npm test`: every check, from a bare clone. A step that fails counts as one failure in the closing line.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { closingLine, tallyRun } from "./tally.mjs";

const results = [];

function run(name, command) {
  console.log(`\n== ${name}`);
  return spawnSync(command, { stdio: ["ignore", "inherit", "inherit"], shell: true }).status === 0;
}

function step(name, command) {
  const succeeded = run(name, command);
  results.push({ name, failed: succeeded ? 0 : 1 });
  return succeeded;
}

function tests(project) {
  const name = `${project} tests`;
  const file = `test-results/${project}.json`;
  rmSync(file, { force: true });
  const reporters = `--reporter=default --reporter=json --outputFile.json=${file}`;
  const succeeded = run(
    name,
    `node node_modules/vitest/vitest.mjs run --project ${project} --allowOnly=false ${reporters}`,
  );
  const report = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
  results.push({ name, ...tallyRun(report, succeeded) });
}

if (step("dependencies", "node scripts/ensure-deps.mjs")) {
  const built = step("build", "npm run --silent build");
  step("lint", "npm run --silent lint");
  step("types", "npm run --silent typecheck");
  tests("unit");
  if (built && step("browser", "node scripts/ensure-browser.mjs")) tests("browser");
  else console.error("The browser tests could not run.");
}

const failures = results.filter((result) => result.failed > 0).map((result) => result.name);
console.log(failures.length > 0 ? `\nFailed: ${failures.join(", ")}` : "");
console.log(closingLine(results));
process.exitCode = failures.length > 0 ? 1 : 0;
