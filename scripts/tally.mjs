/**
 * Counts one Vitest run from its JSON report, which is undefined if the run died before writing one.
 * A file that crashed outside its tests is a failure, and so is a run that failed without naming a test or ran none.
 */
export function tallyRun(report, exitedCleanly) {
  const files = report?.testResults ?? [];
  const count = (tests, status) => tests.filter((test) => test.status === status).length;
  const tests = files.flatMap((file) => file.assertionResults);
  const crashed = files.filter((file) => file.status === "failed" && count(file.assertionResults, "failed") === 0);
  const passed = count(tests, "passed");
  const named = count(tests, "failed") + crashed.length;
  const failed = named === 0 && (!exitedCleanly || passed === 0) ? 1 : named;
  return { passed, failed, skipped: tests.length - passed - count(tests, "failed") };
}

export function closingLine(tallies) {
  const sum = (key) => tallies.reduce((total, tally) => total + (tally[key] ?? 0), 0);
  const skipped = sum("skipped") > 0 ? `, ${sum("skipped")} skipped` : "";
  return `${sum("passed")} passed, ${sum("failed")} failed${skipped}`;
}
