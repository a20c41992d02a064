import { describe, expect, it } from "vitest";
import { toJsonSchema } from "@valibot/to-json-schema";
import { surroundingsOf } from "../../src/rules/talents/check.ts";
import { checkRules, readRules } from "../../src/rules/talents/read.ts";
import { talentRulesSchema } from "../../src/rules/talents/schema.ts";

const trackers = {
  uses: { label: "Uses", kind: "points", max: 2, reset: "session" },
  luck: { label: "Luck", kind: "pool", max: 3, reset: "scene", shared: true },
  foes: { label: "Foes", kind: "pools", max: 2, reset: "scene" },
};
const sound = { label: "Try harder", when: "before", cost: { spend: "uses" }, do: [{ dice: 1 }] };
const nothingElse = { shared: [], tags: [], crucibles: [] };

describe("a faulty offer is skipped and the rest of the talent loads", () => {
  it.each([
    ["malformed", "when", { when: "later" }],
    ["malformed", "colour", { when: "use", colour: "red" }],
    ["malformed", "do.0", { when: "use", do: ["explode"] }],
    ["unknownKey", "mana", { when: "use", cost: { spend: "mana" } }],
    ["unknownKey", "picked", { when: "use", cost: { spend: "picked" } }],
    ["unknownKey", "mana", { when: "use", pick: ["mana"] }],
    ["unknownKey", "spell", { when: "before", if: { with: ["spell"] } }],
    ["unknownKey", "hunt", { when: "after", if: { six: "hunt" } }],
    ["unknownKey", "names", { when: "use", do: [{ choose: "names" }] }],
    ["unknownKey", "surges", { when: "use", do: [{ draw: "surges" }] }],
    ["wrongMoment", "dice", { when: "use", do: [{ dice: 1 }] }],
    ["wrongMoment", "negate", { when: "after", do: ["negate"] }],
    ["wrongMoment", "whose", { when: "use", whose: "others" }],
    ["wrongMoment", "result", { when: "before", if: { result: ["grim"] } }],
    ["wrongMoment", "cut", { when: "before", if: { saw: "cut" } }],
    ["wrongMoment", "roll", { when: "before", cost: { roll: "luck" } }],
    ["wrongMoment", "roller", { when: "use", do: [{ gain: "spark", who: "roller" }] }],
    ["wrongMoment", "thatPool", { when: "after", do: [{ gain: "thatPool" }] }],
    ["wrongMoment", "critical", { when: "after", if: { roll: ["pool"] }, do: ["critical"] }],
    ["wrongTracker", "uses", { when: "use", cost: { roll: "uses" } }],
    ["wrongTracker", "foes", { when: "before", do: [{ dice: { pool: "foes" } }] }],
    ["wrongTracker", "suspense", { when: "use", cost: { spend: "suspense" } }],
    ["wrongTracker", "uses", { when: "after", cost: { spend: "uses" }, do: [{ die: "spentFace" }] }],
    ["wrongTracker", "uses", { when: "use", do: [{ gain: "uses", who: "ally" }] }],
    ["neverFires", "spend", { when: "use", cost: { spend: "uses", n: 3 } }],
    ["neverFires", "unless", { when: "use", if: { while: "uses", unless: "uses" } }],
    ["neverFires", "at", { when: "use", if: { at: { of: ["uses"], min: 2, max: 1 } } }],
    ["neverFires", "stat", { when: "before", if: { roll: ["story"], stat: ["wits"] } }],
    ["neverFires", "roll", { when: "after", if: { roll: ["pool"], result: ["grim"] } }],
  ])("%s: %s", (code, word, faulty) => {
    const { rules, warnings } = readRules(
      { trackers, offers: { sound, faulty: { label: "?", ...faulty } } },
      nothingElse,
    );
    expect(warnings).toEqual([{ code, path: "offers.faulty", word }]);
    expect(rules).toEqual({ trackers, offers: { sound } });
  });
});

describe("reading rules", () => {
  it("takes nothing as a talent without mechanics", () => {
    expect(readRules(undefined)).toEqual({ rules: {}, warnings: [] });
  });

  it.each([
    "text",
    [],
    { offers: [] },
    { constructor: {} },
    { grants: { gold: 1 } },
    { offers: { "a.b": sound } },
    { offers: { toString: sound } },
    { trackers: { spark: trackers.uses } },
  ])("warns about %j", (raw) => {
    expect(checkRules(raw).map(({ code }) => code)).toEqual(["malformed"]);
  });

  it("finds another talent's tracker only when that is shared", () => {
    const outside = surroundingsOf([{ trackers }]);
    const spending = (spend) => ({ offers: { use: { label: "Use", when: "use", cost: { spend } } } });
    expect(checkRules(spending("luck"), outside)).toEqual([]);
    expect(checkRules(spending("uses"), outside)).toHaveLength(1);
  });

  it("gives a JSON Schema that allows no unknown field", () => {
    const schema = toJsonSchema(talentRulesSchema);
    expect(schema.additionalProperties).toBe(false);
    expect(Object.keys(schema.properties)).toEqual(["trackers", "choices", "grants", "offers"]);
  });
});
