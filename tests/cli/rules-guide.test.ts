import { execFileSync } from "node:child_process";
import { expect, it } from "vitest";
import { blocksIn } from "./guide.ts";
import { CHECKOUT } from "./scratch.ts";

it("the rules give the results that the API guide shows", () => {
  const [example] = blocksIn("api.md", "js");
  const withResult = /^(.+); \/\/ (.+)$/gm;
  const script = example.replace(withResult, "console.log(JSON.stringify($1));");
  const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", script], {
    cwd: CHECKOUT,
    encoding: "utf8",
  });
  expect(printed.trim().split("\n")).toEqual(Array.from(example.matchAll(withResult), ([, , result]) => result));
});
