import * as v from "valibot";
import { expect, it } from "vitest";
import { dictionaryOf, everyText, translated, wordsOfRules } from "../../src/convert/translation.ts";
import { findMoveProblems } from "../../src/features/moves/rules/check.ts";
import { moveRulesSchema } from "../../src/features/moves/rules/schema.ts";
import { checkRules } from "../../src/rules/talents/index.ts";
import { readPack } from "../../tools/packs/index.ts";
import { host } from "./importing/converting.ts";

/** A careless dictionary, which also has an entry for every key and keyword. */
const bracketed = (value) =>
  Object.fromEntries(Object.keys(dictionaryOf(everyText, value)).map((text) => [text, `«${text}»`]));

it("translates every label of every talent, and breaks none", () => {
  const talents = host.content.filter(({ type }) => type === "talent");
  expect(talents.length).toBeGreaterThan(100);
  for (const { rules } of talents.map(({ system }) => system)) {
    const foreign = translated(wordsOfRules, rules, bracketed(rules));
    expect(checkRules(foreign)).toEqual(checkRules(rules));
    expect(JSON.stringify(foreign)).not.toMatch(/"label":"[^«]/);
    expect(JSON.parse(JSON.stringify(foreign).replace(/[«»]/g, ""))).toEqual(rules);
  }
});

it("translates every move, and leaves the keys of its options", async () => {
  const moves = (await readPack("dist/system/packs/moves")).filter(({ type }) => type === "move");
  expect(moves.length).toBeGreaterThan(50);
  for (const { rules } of moves.map(({ system }) => system)) {
    const foreign = v.parse(moveRulesSchema, translated(wordsOfRules, rules, bracketed(rules)));
    expect(findMoveProblems(foreign)).toEqual([]);
    expect(JSON.stringify(foreign)).not.toMatch(/"(label|text|say|if)":"[^«]/);
  }
});

it("tells words from keys that look like them", () => {
  const rules = {
    trackers: { steps: { label: "pool", kind: "pool", steps: ["calm"] } },
    choices: { lent: { label: "Lent", count: 1, as: "talent", from: ["frenzy"] } },
    offers: { say: { label: "Speak", when: "use", do: [{ say: ["Hello"] }, { setup: "Ready", who: "ally" }] } },
  };
  expect(Object.keys(dictionaryOf(wordsOfRules, rules))).toEqual(["pool", "calm", "Lent", "Speak", "Hello", "Ready"]);
});

it.each([[undefined], ["text"], [{ constructor: "" }], [{ constructor: 3 }], [{}]])(
  "keeps the English for the dictionary %j",
  (dictionary) => {
    expect(translated(everyText, ["constructor"], dictionary)).toEqual(["constructor"]);
  },
);
