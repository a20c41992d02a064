import { describe, expect, it } from "vitest";
import {
  checkRules,
  chosenAs,
  missingChoices,
  offersAt,
  phrasesOf,
  planTalentRoll,
  splitDetail,
  storeEntries,
} from "../../src/rules/talents/index.ts";
import { bearer, talent } from "./shipped.ts";
import { resolveOffer } from "./taking.ts";

const sizeOf = (hero, choices, more = {}) => {
  const { plan, refused } = planTalentRoll(hero, { choices: { kind: "action", ...choices }, ...more });
  expect(refused).toEqual([]);
  return `${plan.dice.length}d ${plan.thorns.length}t${plan.talents.swing ? " swing" : ""}`;
};

describe("what the sheet knows applies by itself", () => {
  const frenzied = (...others) =>
    bearer([talent("frenzy", { trackers: { frenzied: 1 } }), ...others], { marks: ["brawn"], harm: ["bloodied"] });

  it("a frenzy, unless it is declined or over", () => {
    expect(sizeOf(frenzied(), { stat: "brawn" })).toBe("4d 0t");
    const ticks = [{ talent: "frenzy", offer: "rage", declined: true }];
    expect(sizeOf(frenzied(), { stat: "brawn" }, { ticks })).toBe("3d 2t");
    expect(sizeOf(bearer(["frenzy"], { marks: ["brawn"] }), { stat: "brawn" })).toBe("3d 1t");
  });

  it("but not to typed dice, a companion's roll or a quarrel", () => {
    expect(sizeOf(frenzied(), { dice: 2 })).toBe("2d 0t");
    const start = { talent: "animal-companion", offer: "trick" };
    expect(sizeOf(frenzied("animal-companion"), { stat: "brawn" }, { start })).toBe("3d 0t");
    expect(sizeOf(frenzied(), { kind: "quarrel" })).toBe("2d 0t");
  });

  it.each([
    ["oathsworn", { stat: "brawn" }, {}, "4d 1t"],
    ["jack-of-all-trades", { kind: "montage" }, {}, "3d 0t"],
    ["dauntless", { kind: "dropped" }, {}, "3d 0t"],
    ["lightning-reflexes", { kind: "defense", stat: "agility", thorns: 2 }, {}, "2d 1t"],
    ["maelstrom", { stat: "presence", tags: ["spell", "potent"] }, {}, "1d 0t swing"],
    ["guardian", {}, { assisting: { kind: "defense", tags: [] } }, "2d 0t"],
    ["weapon-mastery", { stat: "brawn" }, {}, "3d 1t"],
  ])("%s, on a bloodied character", (key, choices, more, size) => {
    expect(sizeOf(bearer([key], { harm: ["bloodied"] }), choices, more)).toBe(size);
  });
});

it("refuses a spell that is called potent when no potent one is left", () => {
  const wizard = bearer([talent("spellcraft", { trackers: { potentSpells: 0 } })]);
  const request = { choices: { kind: "action", tags: ["potent"] }, start: { talent: "spellcraft", offer: "cast" } };
  expect(planTalentRoll(wizard, request).refusal).toMatchObject({
    code: "CannotPay",
    values: { tracker: "Potent spells" },
  });
});

it("spends a repeated tick from every tracker that shares its key, and no further", () => {
  const bard = bearer(["inspiration", "warcry", "folk-hero"]);
  const planned = (times) =>
    planTalentRoll(bard, {
      choices: { kind: "action", stat: "brawn" },
      ticks: [{ talent: "folk-hero", offer: "asSpark", input: { times } }],
    });
  expect(planned(5).options.find(({ ref }) => ref.offer === "asSpark").needs.times).toBe(5);
  expect(planned(5).plan.dice).toHaveLength(8);
  expect([6, 0].map((times) => planned(times).refused[0].refusal.code)).toEqual(["CannotPay", "OfferUnanswered"]);
});

describe("a creator's tick", () => {
  const tick = { label: "Feat", when: "before", cost: { spend: "spark" }, do: [{ tag: "potent" }] };
  const buttons = (offer) =>
    offersAt(bearer([{ id: "own", key: "own", rules: { offers: { offer } }, state: {} }], { spark: 1 }), {
      when: "use",
    });

  it("that buys potency is also a button, unless its author says not", () => {
    expect(buttons(tick)).toMatchObject([{ isWithoutRoll: true }]);
    expect(buttons({ ...tick, withoutRoll: false })).toEqual([]);
    expect(buttons({ ...tick, do: [{ dice: 1 }] })).toEqual([]);
  });

  it.each([
    ["automatic", { automatic: true }],
    ["whose", { whose: "others" }],
    ["repeat", { repeat: true, cost: { push: "always" } }],
  ])("is faulty if %s would charge someone who was not asked, or without limit", (word, more) => {
    expect(checkRules({ offers: { feat: { ...tick, ...more } } })).toEqual([
      { code: "wrongMoment", path: "offers.feat", word },
    ]);
  });
});

describe("theorems", () => {
  const FIVE = ["a", "b", "c", "d", "e"];
  const wizard = (...others) =>
    bearer([talent("spellcraft", { choices: { theorems: FIVE } }), ...others], { level: 2 });
  const owedAt = (hero, level) =>
    missingChoices({ ...hero, level }).map(({ count, entries }) => count - entries.length);

  it("from a scroll never stand in for a level's, even one that is still owed", () => {
    const learn = { label: "Learn", when: "use", do: [{ choose: "theorems", mode: "add" }] };
    const hero = { ...wizard({ id: "scroll", key: "", rules: { offers: { learn } }, state: {} }), level: 4 };
    resolveOffer(hero, { when: "use" }, { talent: "scroll", offer: "learn", input: { entries: ["f"] } }, { id: "" });
    expect([owedAt(hero, 4), owedAt(hero, 6)]).toEqual([[1], [2]]);
  });

  it("added by hand are extra too, until they are struck out", () => {
    const hero = wizard();
    storeEntries(hero.talents[0], "theorems", 2, [...FIVE, "f"]);
    storeEntries(hero.talents[0], "theorems", 1, [...FIVE, "reworded"]);
    expect([owedAt(hero, 2), owedAt(hero, 4)]).toEqual([[], [1]]);
    storeEntries(hero.talents[0], "theorems", 2, FIVE);
    expect(owedAt(hero, 2)).toEqual([]);
  });

  it("are offered to Mastered Theorem, and each is one touchstone", () => {
    expect(missingChoices(wizard("mastered-theorem"))[0].from).toEqual(FIVE);
    const mastered = talent("mastered-theorem", { choices: { theorem: ["a, my best"] } });
    expect(chosenAs(wizard(mastered), "touchstone")).toEqual(FIVE);
  });

  it("are any two of three words, and a school", () => {
    expect(phrasesOf(["wild", "fire", "sentinel"], 2)).toEqual(["wild fire", "wild sentinel", "fire sentinel"]);
    const { theorems } = talent("spellcraft").rules.choices;
    expect(splitDetail("wild fire (Evocation)", theorems)).toEqual({ words: "wild fire", detail: "Evocation" });
    expect(splitDetail("wild fire (blue)", theorems)).toEqual({ words: "wild fire (blue)", detail: "" });
  });
});
