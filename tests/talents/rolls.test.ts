import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { actionOdds } from "../../src/rules/dice/odds.ts";
import { offersAt, planOdds, planTalentRoll, resolveAmended, resolvePoolCard } from "../../src/rules/talents/index.ts";
import { marksOf } from "../rules/characters.ts";
import { cardOf, bearer, talent, TALENTS, thrown } from "./shipped.ts";
import { payForRoll, reasonOf, resolveOffer } from "./taking.ts";

const BRAWN = { kind: "action", stat: "brawn" };
const LADDER = ["disaster", "grim", "messy", "perfect"];
const sequences = (length, sides) =>
  length === 0
    ? [[]]
    : sequences(length - 1, sides).flatMap((rest) => Array.from({ length: sides }, (_, face) => [...rest, face + 1]));

/** The book's rules, written out again with no help from the engine. */
function byTheBook(faces, thorns, { swing, decisive }) {
  const reads = faces.map((face) => (swing && face === 5 ? 6 : swing && face === 4 ? 1 : face));
  const cuts = thorns.filter((face) => face > 6).length;
  const alone = (face) => LADDER[Math.max(0, (face === 6 ? 3 : face > 3 ? 2 : 1) - cuts)];
  const [best, next] = [...reads].sort().reverse();
  return {
    first: next === 6 || reads.slice(faces.length - decisive).includes(6) ? "critical" : alone(best),
    second: alone(next),
  };
}

describe("odds with talents", () => {
  const cases = [false, true].flatMap((swing) =>
    [0, 1, 2].flatMap((decisive) => [0, 1, 2].map((thorns) => ({ swing, decisive, thorns }))),
  );

  it.each(cases)("match every possible throw: %j", ({ swing, decisive, thorns }) => {
    const hero = bearer([
      "there-is-no-try",
      "flurry",
      talent("quarry", { trackers: { quarry: [{ id: "q", name: "Q", value: decisive }] } }),
    ]);
    const ticks = [
      { talent: "flurry", offer: "flurry" },
      ...(swing ? [{ talent: "there-is-no-try", offer: "allIn" }] : []),
      ...(decisive ? [{ talent: "quarry", offer: "hunt", pick: "quarry:q" }] : []),
    ];
    const { plan } = planTalentRoll(hero, { choices: { kind: "action", stat: "agility", thorns }, ticks });
    const odds = planOdds(plan);

    const counts = { first: {}, second: {} };
    let disagreements = 0;
    for (const faces of sequences(2 + decisive, 6)) {
      for (const thornFaces of sequences(thorns, 8)) {
        const expected = byTheBook(faces, thornFaces, { swing, decisive });
        for (const result of ["first", "second"])
          counts[result][expected[result]] = (counts[result][expected[result]] ?? 0) + 1;
        const { outcome, second } = resolveAmended({ record: thrown(plan, faces, thornFaces), amendments: [] });
        if (outcome !== expected.first || second.outcome !== expected.second) disagreements++;
      }
    }
    expect(disagreements).toBe(0);
    for (const result of ["first", "second"]) {
      for (const outcome of [...LADDER, "critical"]) {
        expect(odds[result][outcome]).toBeCloseTo(
          (counts[result][outcome] ?? 0) / (6 ** (2 + decisive) * 8 ** thorns),
          12,
        );
      }
    }
  });

  it.each([
    [1, 0],
    [5, 3],
    [100, 100],
  ])("are the usual ones for a plain %id with %it", (dice, thorns) => {
    const odds = planOdds({ dice: Array(dice).fill({}), thorns: Array(thorns).fill({}) });
    expect(odds.second).toBeUndefined();
    for (const [outcome, chance] of Object.entries(actionOdds({ dice, thorns })))
      expect(odds.first[outcome]).toBeCloseTo(chance, 12);
  });
});

describe("ticks before a roll", () => {
  it("are absent from a quarrel, as are buttons on its card", () => {
    const hero = bearer(Object.keys(TALENTS));
    expect(planTalentRoll(hero, { choices: BRAWN }).options.length).toBeGreaterThan(20);
    expect(planTalentRoll(hero, { choices: { kind: "quarrel" } }).options).toEqual([]);
    expect(planTalentRoll(hero, { choices: BRAWN, assisting: { kind: "quarrel", tags: [] } }).options).toEqual([]);
    for (const roller of ["me", "other"]) {
      expect(offersAt(hero, { when: "after", card: cardOf([6, 1], { kind: "quarrel", roller }) })).toEqual([]);
    }
  });

  it("change nothing until the roll is paid for", () => {
    const hero = bearer(["spellcraft", "metamagic"]);
    const before = structuredClone(hero);
    planTalentRoll(hero, {
      choices: { kind: "action" },
      start: { talent: "spellcraft", offer: "cast" },
      ticks: [{ talent: "metamagic", offer: "bend" }],
    });
    expect(hero).toEqual(before);
  });

  it("count once, however often they are sent", () => {
    const tick = { talent: "weapon-mastery", offer: "style" };
    expect(
      planTalentRoll(bearer(["weapon-mastery"]), { choices: BRAWN, ticks: [tick, { ...tick }] }).plan.dice,
    ).toHaveLength(4);
  });

  it("are refused together with those that lean on them, when they cannot all be paid for", () => {
    const hero = bearer([talent("discipline", { trackers: { flow: 1 } })]);
    const request = {
      choices: BRAWN,
      ticks: ["shareGrace", "grace"].map((offer) => ({ talent: "discipline", offer })),
    };
    const planned = planTalentRoll(hero, request);
    expect(planned.refused.map(reasonOf)).toEqual([
      { code: "CannotPay", tracker: "Flow", has: 0, count: 0, needs: 1 },
      { code: "NotOffered" },
    ]);
    expect(planned.plan.tags).toEqual([]);
    expect(payForRoll(hero, request, planned, { id: "r", dice: [1, 1, 1] }).ok).toBe(false);
    expect(hero.talents[0].state.trackers.flow).toBe(1);
  });

  it("cannot split a single die", () => {
    const planned = planTalentRoll(bearer(["flurry"]), {
      choices: { kind: "action", stat: "presence" },
      ticks: [{ talent: "flurry", offer: "flurry" }],
    });
    expect(planned.refused[0].refusal.code).toBe("TooFewDice");
  });

  it("put a push's mark on after the roll, so that it adds no thorn", () => {
    const hero = bearer(["guardian"]);
    const request = {
      choices: { kind: "defense", stat: "brawn" },
      start: { talent: "guardian", offer: "coverAll", input: { push: "brawn" } },
    };
    const planned = planTalentRoll(hero, request);
    payForRoll(hero, request, planned, { id: "r", dice: [1, 2, 3] });
    expect(planned.plan.thorns).toEqual([]);
    expect(marksOf(hero.character)).toEqual(["brawn"]);
  });

  it("still clear a mark whose thorn they ignore", () => {
    const hero = bearer([talent("frenzy", { trackers: { frenzied: 1 } }), "mind-over-matter"], { marks: ["brawn"] });
    const { plan } = planTalentRoll(hero, { choices: BRAWN, ticks: [{ talent: "frenzy", offer: "rage" }] });
    expect(plan).toMatchObject({ clearsMark: true, thorns: [] });
    const card = { roller: "me", record: thrown(plan, [1, 1, 1, 1]), amendments: [] };
    expect(offersAt(hero, { when: "after", card }).map(({ ref }) => ref.offer)).toContain("overcome");
  });

  it("keep bonus dice out of a power pool, which loses dice by their unswung faces", () => {
    const hero = bearer(["divine-blessing", "maelstrom"], { spark: 1 });
    const request = {
      choices: { kind: "power", spark: 1, dice: 9 },
      start: { talent: "divine-blessing", offer: "cast" },
      ticks: [
        { talent: "maelstrom", offer: "open" },
        { talent: "divine-blessing", offer: "potent" },
      ],
    };
    const planned = planTalentRoll(hero, request);
    payForRoll(hero, request, planned, { id: "r", dice: [4, 5, 2, 1] });
    expect(planned.plan.dice.map(({ source }) => source)).toEqual(["pool", "pool", "pool", "spark"]);
    expect(hero.talents[0].state.trackers.rite).toBe(2);
  });

  it("swing only the helper's die on an assist", () => {
    const hero = bearer(["teamwork"]);
    const card = cardOf([5, 4], { roller: "leader" });
    const request = { choices: BRAWN, assisting: card.record, ticks: [{ talent: "teamwork", offer: "together" }] };
    const { amendment } = payForRoll(hero, request, planTalentRoll(hero, request), { id: "a", dice: [5] });
    expect(resolveAmended({ ...card, amendments: [amendment] }).dice.map(({ reads }) => reads)).toEqual([5, 4, 6]);
  });
});

describe("amendments", () => {
  it("let an ally raise a 3 to a messy, again and again while inspiration lasts, and survive JSON", () => {
    const bard = bearer(["inspiration"], { id: "bard" });
    const card = cardOf([3, 2]);
    const raise = (id) =>
      resolveOffer(
        bard,
        { when: "after", card },
        { talent: "inspiration", offer: "raise", input: { die: ":0" } },
        { id },
      );
    const outcomes = ["a", "b", "c"].map((id) => {
      card.amendments.push(JSON.parse(JSON.stringify(raise(id).amendment)));
      return [resolveAmended(card).outcome, bard.talents[0].state.trackers.inspiration];
    });
    expect(outcomes).toEqual([
      ["messy", 2],
      ["messy", 1],
      ["perfect", 0],
    ]);
    expect(reasonOf(raise("d"))).toEqual({ code: "CannotPay", tracker: "Inspiration", has: 0, count: 0, needs: 1 });
    expect(card.record.dice.map(({ face }) => face)).toEqual([3, 2]);
  });

  it("apply in the rules' order, whatever order they came in", () => {
    const { record } = cardOf([2, 2, 2], { thorns: [8], talents: { swing: true } });
    const amendments = [
      { id: "a", raise: ":0" },
      { id: "b", replace: { die: ":1", face: 4 } },
      { id: "c", raise: ":1" },
      { id: "d", reroll: [4, 3, 5] },
      { id: "e", dice: [{ source: "assist", label: "", face: 5 }] },
    ];
    const property = fc.property(fc.shuffledSubarray(amendments, { minLength: 5 }), (shuffled) => {
      const { dice, outcome, cuts } = resolveAmended({ record, amendments: shuffled });
      expect(dice.map(({ face, reads }) => [face, reads])).toEqual([
        [2, 2],
        [2, 5],
        [2, 6],
        [5, 6],
      ]);
      expect([outcome, cuts]).toEqual(["critical", 0]);
    });
    fc.assert(property, { seed: 1 });
  });

  it("are undone by removing them, and one whose die has gone does nothing", () => {
    const { record } = cardOf([3]);
    const assist = { id: "a", dice: [{ source: "assist", label: "", face: 5 }] };
    const raise = { id: "b", raise: "a:0" };
    const outcomes = [[assist, raise], [assist], [raise]].map(
      (amendments) => resolveAmended({ record, amendments }).outcome,
    );
    expect(outcomes).toEqual(["perfect", "messy", "grim"]);
  });

  it("do not count a helper's 1 towards a twist", () => {
    const talents = { taken: [{ owner: "me", talent: "sorcery", offer: "cast" }] };
    const twists = (source) =>
      offersAt(bearer(["sorcery"]), {
        when: "after",
        card: cardOf([1], { talents, amendments: [{ id: "a", dice: [{ source, label: "", face: 1 }] }] }),
      });
    expect(twists("assist")).toEqual([]);
    expect(twists("extra")).toHaveLength(3);
  });

  it("tell apart two characters whose talents have the same id", () => {
    const card = cardOf([4], { talents: { taken: [{ owner: "me", talent: "weapon-mastery", offer: "style" }] } });
    expect(offersAt(bearer(["weapon-mastery"]), { when: "after", card })).toHaveLength(1);
    expect(offersAt(bearer(["weapon-mastery"], { id: "twin" }), { when: "after", card })).toEqual([]);
  });

  it("smite a pool down to nothing and no further", () => {
    const paladin = bearer(["oathsworn"]);
    const card = { roller: null, kind: "task", faces: [6, 4, 1], amendments: [] };
    const smite = (id) =>
      resolveOffer(paladin, { when: "after", card }, { talent: "oathsworn", offer: "smite" }, { id });
    for (const id of ["a", "b"]) card.amendments.push(smite(id).amendment);
    expect(resolvePoolCard(card).remaining).toBe(0);
    expect(reasonOf(smite("c"))).toEqual({ code: "NotOffered" });
  });
});
