import { describe, expect, it } from "vitest";
import { closingLine, tallyRun } from "../../scripts/tally.mjs";

const file = (status, ...tests) => ({ status, assertionResults: tests.map((test) => ({ status: test })) });
const lineFor = (files, exitedCleanly) => closingLine([tallyRun(files && { testResults: files }, exitedCleanly)]);

describe("the closing line of npm test", () => {
  it.each([
    ["a clean run", [file("passed", "passed", "passed")], true, "2 passed, 0 failed"],
    ["failed tests", [file("failed", "passed", "failed", "failed")], false, "1 passed, 2 failed"],
    ["a file that could not load", [file("passed", "passed"), file("failed")], false, "1 passed, 1 failed"],
    ["a failed set-up", [file("failed", "skipped", "skipped")], false, "0 passed, 1 failed, 2 skipped"],
    ["an error outside any test", [file("passed", "passed")], false, "1 passed, 1 failed"],
    ["a run with no tests", [], true, "0 passed, 1 failed"],
    ["a run that wrote no report", undefined, false, "0 passed, 1 failed"],
  ])("counts %s", (_name, files, exitedCleanly, line) => {
    expect(lineFor(files, exitedCleanly)).toBe(line);
  });

  it("adds a failed step to the tests' counts", () => {
    expect(closingLine([{ failed: 1 }, { passed: 3, failed: 0 }, { passed: 2, failed: 1 }])).toBe("5 passed, 2 failed");
  });
});
