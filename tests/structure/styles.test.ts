import { readFileSync } from "node:fs";
import { expect, it } from "vitest";

/** What follows a `:has(…)`, where that names no class, attribute or element: `*`, or only a `:not(…)`. */
const ANY_AFTER_HAS = /:has\([^{},]*\)[ >+~]+(\*|:not\([^()]*\))[,{]/g;

// One such rule has the browser restyle everything inside any element that a `:has` watches, at each change to it.
it("no style picks any element at all after a :has", () => {
  expect(".a:has(b+b) *{}.c:has(>d)>:not(.e){}.f:has(g) .h{}".match(ANY_AFTER_HAS)).toHaveLength(2);
  expect(readFileSync("dist/system/grimwild-community.css", "utf8").match(ANY_AFTER_HAS)).toBeNull();
});
