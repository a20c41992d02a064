import { expect, it } from "vitest";
import { stepsFor } from "../../scripts/dev-steps.mjs";

it.each([
  [["styles/_cards.scss"], ["build:system"]],
  [["docs/playing.md", "packs/talents/bard/warcry.yaml"], ["build:packs"]],
  [["tools/packs/compile.ts"], ["build:lib", "build:packs", "build:schemas"]],
  [["system.json"], ["build:system", "build:packs"]],
  [["srcs/notes.txt"], []],
])("saving %j runs %j", (files, scripts) => {
  expect(stepsFor(files).map((step) => step.split(" ")[0])).toEqual(scripts);
});
