import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";

/** Every file that loading these would run, with no dynamic import followed. */
function loadedWith(...files) {
  const seen = new Set(files);
  for (const file of seen)
    for (const [, path] of readFileSync(file, "utf8").matchAll(/^(?:import|export) (?!type )[^;(]*?"(\.[^"]+\.ts)";/gm))
      seen.add(join(dirname(file), path));
  return seen;
}

it("a writer can load every request of the core", () => {
  const known = loadedWith("src/main.ts", "src/operations/seldom-requests.ts");
  const defining = readdirSync("src/operations", { recursive: true })
    .map((path) => join("src/operations", path))
    .filter((path) => path.endsWith(".ts") && /= define\w*Request\(/.test(readFileSync(path, "utf8")));
  expect(defining.length).toBeGreaterThan(10);
  expect(defining.filter((path) => !known.has(path))).toEqual([]);
});
