import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readGuides } from "../../tools/packs/guides.ts";
import { scratchDir } from "../practice-table/fixture.ts";

it("every link and picture in the guides leads somewhere", () => {
  expect(readGuides(".").broken).toEqual([]);
});

it("the guides in the game hold nothing for developers", () => {
  const { pages } = readGuides(".").entry.entry;
  const forDevelopers = /\bnpm (run|start|test)|`src\/|game\.system|```(js|ts|sh)\b/;
  expect(pages.filter(({ text }) => forDevelopers.test(text)).map(({ key }) => key)).toEqual([]);
  expect(pages[0].name).toBe("Your first evening");
});

it("guides become pages in the README's order, linked to each other", () => {
  const root = scratchDir();
  mkdirSync(join(root, "docs/images"), { recursive: true });
  const files = {
    "README.md": "[Rowing](docs/rowing.md)",
    "docs/images/oar.png": "",
    "docs/testing.md": "# Testing",
    "docs/creating.md": "# Creating\n\n[gone](rowing.md#oars)",
    "docs/rowing.md":
      "# Rowing\n\n![An oar](images/oar.png) [Knots](boats.md#the-gms-knots), [tests](testing.md), [code](boats.md#for-macros), [lost](boats.md#sails)",
    "docs/boats.md":
      "# Boats\n\nSee `[this](rowing.md)`.\n\n## Ropes\n\n```\n## Not a page\n```\n\n### The GM's knots\n\n[Up](#boats)\n\n## For macros\n\nCode.",
  };
  for (const [file, text] of Object.entries(files)) writeFileSync(join(root, file), text);
  const { entry, broken } = readGuides(root);
  expect(entry.entry.pages.map(({ name, level, text }) => [name, level, text.trim()])).toEqual([
    ["Rowing", 1, "![An oar](docs/images/oar.png) [Knots](journal:guides#boats-ropes), tests, code, lost"],
    ["Boats", 1, "See `[this](rowing.md)`."],
    ["Ropes", 2, "```\n## Not a page\n```\n\n### The GM's knots\n\n[Up](journal:guides#boats)"],
  ]);
  expect(broken).toEqual(["docs/rowing.md: boats.md#sails", "docs/creating.md: rowing.md#oars"]);
});
