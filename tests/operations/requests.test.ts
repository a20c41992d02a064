import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { filesIn } from "../lang/usage.ts";

const read = (file) => readFileSync(file, "utf8");

/** The file, and all that it imports for more than types, at once. */
function loadedWith(file, found = new Set()) {
  if (found.has(file)) return found;
  found.add(file);
  for (const [, path] of read(file).matchAll(/^(?:import|export) (?!type )(?:[^;"]*from )?"(\.[^"]+\.ts)";/gm))
    loadedWith(join(dirname(file), path), found);
  return found;
}

it("a writer can load the code of every request that it may be sent", () => {
  const entries = ["src/operations/register.ts", "src/operations/all-requests.ts", "src/ui/moves/ruleset.ts"];
  const loadable = new Set(entries.flatMap((entry) => [...loadedWith(join(entry))]));
  const defining = filesIn("src", ".ts").filter((file) => /= define\w*Request[<(]/.test(read(file)));
  expect(defining).toContain(join("src/operations/rolls/bill.ts"));
  expect(defining.filter((file) => !loadable.has(file))).toEqual([]);
});
