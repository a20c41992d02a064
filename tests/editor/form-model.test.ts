import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { checkRules } from "../../src/rules/talents/read.ts";
import { Controls } from "../../src/ui/talent-editor/controls.ts";
import { fromForm, toForm } from "../../src/ui/talent-editor/form-model.ts";
import { RULES_SHAPE } from "../../src/ui/talent-editor/shape.ts";
import { summarize } from "../../src/ui/talent-editor/summary.ts";
import { fieldLabel, optionLabel, wordLabel } from "../../src/ui/talent-editor/terms.ts";

const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`);

const languages = filesIn("lang")
  .filter((file) => file.endsWith(".json"))
  .map((file) => JSON.parse(readFileSync(file, "utf8")));
const localize = (key) =>
  languages
    .map((strings) => key.split(".").reduce((tree, name) => tree?.[name], strings))
    .find((found) => typeof found === "string");
globalThis.game = { i18n: { localize, has: (key) => localize(key) !== undefined } };

const talents = filesIn("packs/talents")
  .filter((file) => /\/[^_/][^/]*\.yaml$/.test(file))
  .map((file) => parse(readFileSync(file, "utf8")))
  .map(({ name, rules = {} }) => [name, rules]);

const allOf = (control) => [control, ...(control.children ?? []).flatMap(allOf)];
const controlsOf = (form) => allOf(new Controls(form, "editor").root);

describe("the shipped talents", () => {
  it("are all here", () => expect(talents).toHaveLength(218));

  it.each(talents)("%s has a control for every value, and comes back unchanged", (_, rules) => {
    const form = toForm(rules);
    expect(controlsOf(form).filter(({ unreadable }) => unreadable)).toEqual([]);
    expect(fromForm(form)).toEqual(rules);
  });
});

it("has a label for every field, option and word of the vocabulary", () => {
  const unlabelled = (shape) => [
    ...(shape.words ?? []).filter((word) => wordLabel(shape, word) === word),
    ...(shape.options ?? []).filter((option) => [option.name, option.word].includes(optionLabel(option))),
    ...(shape.fields ?? []).filter((field) => fieldLabel(field.shape) === field.shape.name),
    ...[shape.entry ?? [], shape.options ?? [], shape.fields?.map((field) => field.shape) ?? []]
      .flat()
      .flatMap(unlabelled),
  ];
  expect(unlabelled(RULES_SHAPE)).toEqual([]);
});

it("takes a number's limits from the schema", () => {
  const form = toForm({ trackers: { grit: { max: { base: 2, plusOneAt: [3] } } } });
  expect(controlsOf(form).find(({ box }) => box?.value === 3).box).toMatchObject({ min: 2, max: 7 });
});

it("keeps what it cannot read until that is removed", () => {
  const rules = { offers: { odd: { label: "Odd", when: "use", colour: "red", do: ["explode"] } } };
  const form = toForm(rules);
  expect(fromForm(form)).toEqual(rules);

  const controls = new Controls(form, "editor");
  for (const { unreadable, remove } of allOf(controls.root)) if (unreadable) controls.edits.get(remove.id).apply();
  expect(fromForm(form)).toEqual({ offers: { odd: { label: "Odd", when: "use" } } });
});

it("makes sound keys from labels, and lets no entry replace another", () => {
  const labels = ["Élan vital", "Élan vital", "3 wishes", "勇気"];
  const form = toForm({ offers: Object.fromEntries(labels.map((label, at) => [`o${at}`, { label, when: "use" }])) });
  for (const entry of form.fields.get("offers").entries) entry.key = "";
  expect(Object.keys(fromForm(form).offers)).toEqual(["elan-vital", "elan-vital-2", "wishes", "offers"]);
  expect(checkRules(fromForm(form))).toEqual([]);
});

it("says in words what a talent does at a level, and why an offer is skipped", () => {
  const rules = {
    trackers: { grit: { label: "Grit", kind: "points", max: { base: 2, plusOneAt: [3, 6] }, reset: "session" } },
    offers: {
      dig: { label: "Dig", when: "before", if: { stat: ["brawn"] }, cost: { spend: "grit" }, do: [{ dice: 1 }] },
      early: { label: "Too early", when: "use", do: ["reroll"] },
    },
  };
  const { trackers, offers, problems } = summarize(rules, 3, { crucibleNames: new Map() });
  expect(trackers).toMatchObject([{ label: "Grit", size: "3" }]);
  expect(offers.map(({ lines }) => lines)).toEqual([
    ["Only if: The stat is: Brawn", "Cost: Spend from: Grit", "Effects: Add dice: 1"],
  ]);
  expect(problems).toEqual([
    '"Too early" is skipped. "Reroll the dice" means nothing at the moment when this offer appears.',
  ]);
});
