import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { KINDS } from "../../tools/packs/index.ts";
import { examplesIn, withSchemaComment } from "../../tools/packs/module/starter.ts";
import { buildOf, faultsIn } from "./module.ts";

const guide = readFileSync("docs/creating.md", "utf8");
const examples = Object.fromEntries(
  Object.entries(examplesIn(guide)).map(([file, contents]) => [file, withSchemaComment(file, contents)]),
);

it("the creators' guide has a working example of each kind of entry", () => {
  expect(buildOf(examples).packs.map(({ name }) => name)).toEqual(KINDS.map(({ pack }) => pack.name));
});

it("the creators' guide quotes a real fault", () => {
  const file = "packs/talents/dancer/rhythm.yaml";
  const [fault] = faultsIn({ ...examples, [file]: examples[file].replace("path:", "pth:") });
  expect(guide).toContain(`\n${fault}\n`);
});
