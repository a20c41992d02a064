import { describe, expect, it } from "vitest";
import { arcanaRules, checkRules, offersAt, planTalentRoll, resetTalents } from "../../src/rules/talents/index.ts";
import { marksOf } from "../rules/characters.ts";
import { cardOf, bearer } from "./shipped.ts";
import { payForRoll, resolveOffer } from "./taking.ts";

const USE = { when: "use" };
const carrying = (arcana, others = [], options = {}) =>
  bearer([{ id: "item", key: "item", name: "Item", rules: arcanaRules(arcana), state: {} }, ...others], options);
const offers = (hero) => offersAt(hero, USE).flatMap(({ ref }) => (ref.talent === "item" ? ref.offer : []));
const use = (hero, offer, input = {}, dice = []) =>
  resolveOffer(hero, USE, { talent: "item", offer, input: { entries: ["It glows"], ...input } }, { id: "u", dice });

function cast(hero, offer) {
  const request = { choices: { kind: "action" }, start: { talent: "item", offer, input: { entries: ["It glows"] } } };
  const planned = planTalentRoll(hero, request);
  payForRoll(hero, request, planned, { id: "r", dice: planned.plan.dice.map(() => 4) });
  return planned.plan;
}

describe("arcana", () => {
  it.each([
    ["reusable", "minor", ["spell"], [], ["spell"]],
    ["reusable", "major", ["spell", "potent"], ["potent"], ["spell", "potent"]],
    ["reusable", "mythic", ["spell", "potent", "ritual"], ["potent", "ritual"], ["spell", "potent", "ritual"]],
    ["expendable", "trivial", ["spell"], [], []],
    ["expendable", "minor", ["potent"], [], []],
    ["expendable", "major", ["potent", "ritual"], [], []],
    ["expendable", "mythic", ["potent", "ritual"], [], []],
    ["passive", "major", ["spell"], ["spell"], ["spell"]],
    ["passive", "mythic", ["potent"], ["potent"], ["potent"]],
  ])("%s %s works %j, then %j after one use, then %j next session", (kind, tier, fresh, used, nextSession) => {
    const hero = carrying({ kind, tier, stat: "wits" });
    const rolled = () => offers(hero).filter((offer) => !offer.endsWith("Riskless"));
    expect(rolled()).toEqual(fresh);
    const plan = cast(hero, fresh[0]);
    expect([plan.stat, plan.tags.includes("potent")]).toEqual(["wits", fresh[0] === "potent"]);
    expect(rolled()).toEqual(used);
    resetTalents(hero, "session");
    expect(rolled()).toEqual(nextSession);
  });

  it("is only set dressing when minor and passive", () => {
    expect(offers(carrying({ tier: "minor", kind: "passive" }))).toEqual(["setDressing"]);
  });

  it("takes a story roll when it has no stat, and always a roll when it is dangerous", () => {
    const hero = carrying({ tier: "minor", dangerous: true });
    expect(offers(hero)).toEqual(["spell"]);
    expect(cast(hero, "spell").kind).toBe("story");
  });

  it("keeps the effect of its first use", () => {
    const hero = carrying({ tier: "major" });
    use(hero, "spellRiskless");
    use(hero, "potentRiskless", { entries: ["It sings"] });
    expect(hero.talents[0].state.choices.effect).toEqual(["It glows"]);
  });

  it("teaches a wizard a theorem from a scroll, and nobody else", () => {
    const scroll = { tier: "minor", kind: "expendable", scroll: true };
    expect(offers(carrying(scroll))).not.toContain("learn");
    const wizard = carrying(scroll, ["spellcraft"]);
    use(wizard, "learn", { entries: ["Slime Wall"] });
    expect([wizard.talents[1].state.choices.theorems, offers(wizard)]).toEqual([["Slime Wall"], []]);
  });

  it("can cost spark or a push on top of its use", () => {
    const sparked = carrying({ tier: "minor", activation: "spark" }, [], { spark: 2 });
    use(sparked, "spellRiskless");
    expect([sparked.character.spark.value, offers(sparked)]).toEqual([1, []]);
    const pushed = carrying({ tier: "minor", activation: "push" });
    use(pushed, "spellRiskless", { push: "brawn" });
    expect([marksOf(pushed.character), offers(pushed)]).toEqual([["brawn"], []]);
  });

  it("can need an act, and not a new session, to come back", () => {
    const hero = carrying({ tier: "minor", specialReset: "Bathe it in moonlight" });
    use(hero, "spellRiskless");
    resetTalents(hero, "session");
    expect(offers(hero)).toEqual(["recharge"]);
    use(hero, "recharge");
    expect(offers(hero)).toEqual(["spell", "spellRiskless"]);
  });

  it.each([
    ["", []],
    ["An eclipse", ["rechargeRitual"]],
  ])("works a ritual when its timer runs out (recharge: %j)", (ritualRecharge, after) => {
    const hero = carrying({ tier: "minor", kind: "passive", ritualTimer: 8, ritualRecharge });
    expect(use(hero, "timedRitual").ok).toBe(false);
    use(hero, "advanceTimer", {}, Array(8).fill(1));
    expect(use(hero, "timedRitual").ok).toBe(true);
    expect(offers(hero)).toEqual(["setDressing", ...after]);
  });

  it("can give outside help", () => {
    const hero = carrying({ tier: "minor", outsideHelp: "Against the undead" });
    const { amendment } = resolveOffer(
      hero,
      { when: "after", card: cardOf([1]) },
      { talent: "item", offer: "outsideHelp" },
      { id: "a", dice: [6] },
    );
    expect(amendment.dice).toEqual([{ source: "outside", label: "Item", face: 6 }]);
  });

  it("always has sound rules", () => {
    const artifact = {
      scroll: true,
      specialReset: "Dawn",
      ritualTimer: 8,
      ritualRecharge: "Dusk",
      outsideHelp: "At sea",
      activationText: "Blood",
    };
    for (const tier of ["trivial", "minor", "major", "mythic"]) {
      for (const kind of ["reusable", "expendable", "passive"]) {
        for (const activation of ["", "spark", "push", "other"]) {
          expect(checkRules(arcanaRules({ ...artifact, tier, kind, activation }), { shared: ["theorems"] })).toEqual(
            [],
          );
        }
      }
    }
  });
});
