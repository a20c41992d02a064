import { describe, expect, it } from "vitest";
import { afterPaying, tokensLeft } from "../../src/features/options/rules/beats.ts";
import {
  DIALS,
  FLAVOR_NAMES,
  FLAVORS,
  matchAmong,
  presetAmong,
  USUAL_SETTINGS,
} from "../../src/features/options/rules/flavors.ts";
import { loadOf } from "../../src/features/options/rules/gear.ts";
import { houseRulesFor } from "../../src/features/options/rules/options.ts";
import { effectsOf, rowFor } from "../../src/features/solo/rules/consequences.ts";
import { reasonsForMove } from "../../src/features/solo/rules/guardrails.ts";
import { DIFFICULTIES, perilOf, standingOf } from "../../src/features/solo/rules/quests.ts";
import { levelFor, xpBoxesAfter } from "../../src/rules/character/level.ts";
import { planRoll } from "../../src/rules/dice/plan.ts";
import { planOdds } from "../../src/rules/talents/index.ts";

const houseOf = (changes) => houseRulesFor({ ...USUAL_SETTINGS, ...changes }, changes.slowXp);

describe("flavors and dials", () => {
  it("are each recognised, whichever was played before, and leave alone what no flavor sets", () => {
    for (const before of FLAVOR_NAMES)
      for (const name of FLAVOR_NAMES) {
        const settings = {
          ...USUAL_SETTINGS,
          armor: true,
          ...presetAmong(FLAVORS, before),
          ...presetAmong(FLAVORS, name),
        };
        expect([matchAmong(FLAVORS, settings), settings.armor]).toEqual([name, true]);
      }
  });

  it("give grimdark the 1d roll without the rest of more lethal", () => {
    const settings = { ...USUAL_SETTINGS, ...FLAVORS.grimdark };
    expect([settings.desperateIsUrgent, matchAmong(DIALS.lethality, settings)]).toEqual([false, undefined]);
  });

  it.each([
    [{ magic: "common" }, ["starting-arcana"]],
    [{ magic: "common", startingArcana: 1 }, ["starting-arcana"]],
    [{ magic: "common", startingArcana: 2 }, ["starting-hoard"]],
    [{ magic: "none", startingArcana: 2 }, []],
  ])("do not add up starting arcana: %o", (changes, inForce) => {
    expect(houseOf(changes).inForce).toEqual(inForce);
  });
});

// A roll fails when every die shows 1 to 3.
it.each([
  [1, 1 / 2],
  [2, 1 / 4],
  [3, 1 / 8],
])("a dropped roll of %id has exact odds of a grim", (droppedDice, grim) => {
  const plan = planRoll(undefined, { kind: "dropped" }, houseOf({ droppedDice }));
  expect(planOdds(plan).first.grim).toBeCloseTo(grim, 12);
  expect(planRoll(undefined, { kind: "story" }, houseOf({ droppedDice })).dice).toHaveLength(2);
});

it.each([
  [{}, [1, 1, 2, 2, 3, 3, 7]],
  [{ levelCap: 3 }, [1, 1, 2, 2, 3, 3, 3]],
  [{ focusedGrowth: true }, [1, 1, 1, 1, 2, 2, 7]],
  [{ levelZero: true }, [0, 1, 1, 2, 2, 3, 7]],
  [{ levelZero: true, slowXp: true }, [0, 1, 1, 1, 2, 2, 7]],
])("levels at 0, 1, 2, 3, 5, 6 and 99 XP under %o", (changes, levels) => {
  expect([0, 1, 2, 3, 5, 6, 99].map((xp) => levelFor(xp, houseOf(changes).pace))).toEqual(levels);
});

it("level 0 has one box even at the slow pace, and the highest level none", () => {
  expect(xpBoxesAfter(0, 0, { slow: true, fromZero: true })).toMatchObject([{ empty: 0, full: 1 }]);
  expect(xpBoxesAfter(3, 5, { cap: 3 })).toEqual([]);
});

it("Brawn 2 carries two small things, an ordinary one and a bulky one in 4 of 4 slots", () => {
  const gear = ["small", "small", "usual", "large"].map((size) => ({ size }));
  expect(loadOf(gear, 2)).toEqual({ used: 4, slots: 4 });
  expect(loadOf([{ size: "both" }], 1)).toEqual({ used: 3, slots: 3 });
});

it("two last tokens that are paid at once still refill, and a newcomer joins the round in hand", () => {
  const before = [
    { round: 4, paid: 1 },
    { round: 4, paid: 1 },
  ];
  const after = before.map((own) => afterPaying(own, before));
  expect(after.map((own) => tokensLeft(own, after))).toEqual([2, 2]);
  const joined = [...before, { round: 0, paid: 0 }];
  expect(joined.map((own) => tokensLeft(own, joined))).toEqual([1, 1, 2]);
});

describe("solo play", () => {
  it.each([
    [false, false, 2, []],
    [true, false, 0, ["challenge"]],
    [false, true, 0, ["lastArc"]],
    [false, false, 3, ["suspense"]],
  ])(
    "a messy with a challenge: %s, on the last arc: %s, at %i suspense",
    (hasChallenge, isLastArc, suspense, reasons) => {
      expect(reasonsForMove({ hasChallenge, isLastArc, suspense })).toEqual(reasons);
    },
  );

  it("quests have the book's pools", () => {
    const written = Object.keys(DIFFICULTIES).map(
      (key) => `${key} ${DIFFICULTIES[key].join("+")} / ${perilOf(key).join("+")}`,
    );
    expect(written).toEqual([
      "trivial 4 / ",
      "moderate 4+4 / 4",
      "daunting 4+4+6 / 4+4",
      "epic 4+4+6+6 / 4+4+6",
      "legendary 4+4+6+6+8 / 4+4+6+6",
    ]);
    expect([standingOf([4], [], false), standingOf([0, 1], [0, 1], false), standingOf([0, 1], [0], false)]).toEqual([
      "open",
      "open",
      "lost",
    ]);
  });

  it("every row has two results, and the lighter table keeps harm for its last", () => {
    const faces = [1, 2, 3, 4, 5, 6, 7, 8];
    const harms = (key) => effectsOf(key, "wits", "").damage?.filter(({ type }) => type === "harm").length ?? 0;
    for (const stakes of ["low", "regular", "high", "dire"])
      for (const face of faces) expect(new Set(rowFor(stakes, face)).size).toBe(2);
    expect(faces.filter((face) => rowFor("regular", face).some(harms))).toEqual([8]);
    expect(rowFor("dire", 8).map(harms)).toEqual([2, 0]);
  });
});
