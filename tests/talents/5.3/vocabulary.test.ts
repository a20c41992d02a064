import { describe, expect, it } from "vitest";
import {
  activeTalents,
  checkRules,
  choicesOf,
  chosenAs,
  offersAt,
  planOdds,
  planTalentRoll,
  resetTalents,
  resolveAmended,
} from "../../../src/rules/talents/index.ts";
import { bearer, cardOf, talent, TALENTS_53, thrown } from "../shipped.ts";
import { payForRoll, reasonOf } from "../taking.ts";

const held = (key, state) => talent(key, state, TALENTS_53);
const AGILITY = { kind: "action", stat: "agility" };
const dare = (times) => ({ talent: "panache", offer: "dare", input: { times } });
const daring = (thorns, times, level = 1) =>
  planTalentRoll(bearer([held("panache")], { level }), { choices: { ...AGILITY, thorns }, ticks: [dare(times)] });

describe("panache dice", () => {
  it.each([
    [[3, 1], [7, 2], "messy"],
    [[3, 1], [7, 8], "perfect"],
    [[4, 1], [6, 1], "messy"],
    [[6, 1], [8, 1], "critical"],
    [[6, 6], [8, 8], "critical"],
  ])("read %j with d8s of %j as %s", (dice, d8s, outcome) => {
    expect(resolveAmended({ record: thrown(daring(2, 2).plan, dice, d8s), amendments: [] })).toMatchObject({
      outcome,
      cuts: 0,
    });
  });

  it("move the exact odds", () => {
    // Of 36 throws of 2d, 9 are grim, 16 messy, 10 perfect and 1 critical. One d8 raises a quarter of each.
    const inThrows = { disaster: 0, grim: 27, messy: 9 + 48, perfect: 16 + 30, critical: 10 + 4 };
    const { first } = planOdds(daring(1, 1).plan);
    for (const [outcome, throws] of Object.entries(inThrows)) expect(first[outcome]).toBeCloseTo(throws / 144, 12);
  });

  it("cost no more panache than there are thorns", () => {
    expect(reasonOf(daring(1, 2).refused[0])).toEqual({ code: "TooFewThorns", count: 1 });
    expect(daring(2, 1, 7).options[0].needs.times).toBe(2);
  });
});

it("nothing ignores or removes the thorns of instability", () => {
  const hero = bearer([held("awakened-mind", { trackers: { instability: 4 } }), held("panache"), held("blessed")]);
  const start = { talent: "awakened-mind", offer: "cast" };
  const { plan } = planTalentRoll(hero, { choices: { kind: "action", thorns: 1 }, start, ticks: [dare(1)] });
  expect(plan.thorns).toEqual(Array(2).fill({ source: "talent", label: "Instability" }));
  const amendments = [{ id: "blessed", ignore: ["difficulty", "mark", "harm", "condition"] }];
  expect(resolveAmended({ record: thrown(plan, [6, 1], [7, 1]), amendments }).outcome).toBe("messy");
});

it("a teammate's 5 is a 6 and their 4 stays a 4, on the card and in the odds", () => {
  const help = (face) => [{ id: "help", fives: true, dice: [{ source: "assist", label: "", face }] }];
  expect([5, 4].map((face) => resolveAmended(cardOf([1], { amendments: help(face) })).outcome)).toEqual([
    "perfect",
    "messy",
  ]);
  const { first } = planOdds({ dice: [{}], thorns: [] }, [{ dice: [{}], talents: { fives: true } }]);
  expect(first.critical).toBeCloseTo(2 / 36, 12);
  expect(first.grim).toBeCloseTo(9 / 36, 12);
});

describe("a witch's words", () => {
  const witch = () => bearer([held("hidden-magic", { choices: { words: ["fire", "wall", "sleep", "ice"] } })]);
  const cast = (hero, burn) => {
    const request = { choices: { kind: "action" }, start: { talent: "hidden-magic", offer: "cast", input: { burn } } };
    return payForRoll(hero, request, planTalentRoll(hero, request), { id: "roll", dice: [4] });
  };

  it("stay burnt through a scene's end, and return with the session", () => {
    const hero = witch();
    cast(hero, ["wall", "ice"]);
    resetTalents(hero, "scene");
    expect(chosenAs(hero, "touchstone")).toEqual(["fire", "sleep"]);
    resetTalents(hero, "session");
    expect(chosenAs(hero, "touchstone")).toHaveLength(4);
  });

  it.each([[[]], [["fire"]], [["fire", "fire"]], [["fire", "moon"]], [["fire", "wall", "ice"]]])(
    "refuse %j",
    (burn) => {
      expect(reasonOf(cast(witch(), burn))).toEqual({ code: "BurnCount", choice: "Words of power", count: 2 });
    },
  );
});

describe("a vassal's talents", () => {
  const lentTo = (vassal, menagerie) =>
    activeTalents(
      bearer([
        held("vassal", { choices: { talents: ["lurker"] }, trackers: vassal }),
        held("monster-menagerie", { choices: { secondTalents: ["flight"] }, trackers: menagerie }),
        ...["lurker", "flight"].map((key) => held(key, { lent: true })),
      ]),
    ).flatMap(({ key, state }) => (state.lent ? key : []));

  it("work only while that vassal is here", () => {
    expect(lentTo({}, {})).toEqual(["lurker"]);
    expect(lentTo({}, { secondVassal: 1 })).toEqual(["flight"]);
    expect(lentTo({}, { thirdVassal: 1 })).toEqual([]);
    expect(lentTo({ banished: 1 }, {})).toEqual([]);
    expect(lentTo({ banished: 1 }, { secondVassal: 1 })).toEqual([]);
  });

  it("each take the place of an aspect", () => {
    const aspects = choicesOf(held("vassal", { choices: { talents: ["lurker"] } }), 3).find(
      ({ key }) => key === "aspects",
    );
    expect(aspects.count).toBe(1);
  });
});

it.each([
  [false, true, true],
  [true, false, true],
  [true, true, false],
])(
  "where loans are limited is %s and a talent is lent is %s, its one-time use is there: %s",
  (limitsLoans, lent, isThere) => {
    const hero = bearer([held("pact", { choices: { eldritch: ["awaken"] } }), held("awaken", { lent })]);
    const offers = offersAt({ ...hero, limitsLoans }, { when: "use" }).map(({ ref }) => ref.offer);
    expect([offers.includes("awaken"), offers.includes("ritual")]).toEqual([true, isThere]);
  },
);

it.each([
  ["unknownKey", "words", { when: "use", cost: { burn: "words" } }],
  ["unknownKey", "words", { when: "use", do: [{ restore: "words" }] }],
  ["unknownKey", "strain", { when: "before", do: [{ thorns: "strain" }] }],
  ["wrongMoment", "thorns", { when: "use", do: [{ thorns: 1 }] }],
  ["wrongMoment", "remove", { when: "after", do: [{ remove: 1 }] }],
  ["wrongMoment", "notResult", { when: "before", if: { notResult: ["grim"] } }],
  ["wrongTracker", "uses", { when: "after", do: [{ assist: "safe", pool: "uses" }] }],
  ["neverFires", "entries", { when: "use", cost: { entries: 2 } }],
])("finds the fault %s in %s", (code, word, offer) => {
  const trackers = { uses: { label: "Uses", kind: "points", max: 2, reset: "session" } };
  const rules = { trackers, offers: { faulty: { label: "?", ...offer } } };
  expect(checkRules(rules, { shared: [] })).toEqual([{ code, path: "offers.faulty", word }]);
});
