/** Arcana as Preview 5.3 has them. */
import { describe, expect, it } from "vitest";
import { EDITIONS } from "../../src/rules/editions.ts";
import {
  arcanaRules,
  checkRules,
  offersAt,
  planTalentRoll,
  resetTalents,
  resolveAmended,
  trackersOf,
} from "../../src/rules/talents/index.ts";
import { EXPENDABLE_ARCANA, REUSABLE_ARCANA } from "../packs/book-lists.ts";
import { harmsOf, marksOf } from "../rules/characters.ts";
import { bearer, cardOf, entriesIn, thrown } from "./shipped.ts";
import { payForRoll, resolveOffer } from "./taking.ts";

const SHIPPED = Object.fromEntries(Object.values(entriesIn("arcana", "5.3")).map((entry) => [entry.name, entry]));
const USE = { when: "use" };
const rulesOf = (arcana) => arcanaRules(SHIPPED[arcana] ?? { effect: "It glows", ...arcana }, String, EDITIONS["5.3"]);
const carrying = (arcana, options) =>
  bearer([{ id: "item", key: "", name: "Item", rules: rulesOf(arcana), state: {} }], options);
const offers = (hero, moment = USE) => offersAt(hero, moment).map(({ ref }) => ref.offer);
const tracker = (hero, key) => trackersOf(hero.talents[0], 1).find((each) => each.key === key);

function use(hero, offer, { input = {}, dice = [], moment = USE } = {}) {
  const { ref } = offersAt(hero, moment).find((option) => option.ref.offer === offer);
  expect(resolveOffer(hero, moment, { ...ref, input }, { id: "u", dice }).ok).toBe(true);
}

function roll(hero, offer, faces) {
  const request = { choices: { kind: "action" }, start: { talent: "item", offer } };
  const planned = planTalentRoll(hero, request);
  const dice = faces ?? planned.plan.dice.map(() => 4);
  expect(planned.plan.dice).toHaveLength(dice.length);
  expect(payForRoll(hero, request, planned, { id: "r", dice }).ok).toBe(true);
  const { outcome } = resolveAmended({ roller: "me", record: thrown(planned.plan, dice), amendments: [] });
  return { ...planned.plan, outcome };
}

describe("the rules of arcana", () => {
  it("a major's 4d pool rolls 6, 4, 3, 1: a perfect, with 2d left and 4d next session", () => {
    const hero = carrying({ tier: "major" });
    expect(offers(hero)).toEqual(["rollPower"]);
    expect([roll(hero, "rollPower", [6, 4, 3, 1]).outcome, tracker(hero, "power").value]).toEqual(["perfect", 2]);
    resetTalents(hero, "session");
    expect(tracker(hero, "power").value).toBe(4);
  });

  it.each(["", "spark"])(
    "a mythic's 8d pool drops 1d and rolls a potent critical, with 3d left (cost: %j)",
    (activation) => {
      const hero = carrying({ tier: "mythic", works: "pool", dice: 8, activation }, { spark: 1 });
      const { outcome, tags } = roll(hero, "potentPower", [6, 6, 5, 3, 2, 2, 1]);
      expect([outcome, tags.includes("potent"), tracker(hero, "power").value]).toEqual(["critical", true, 3]);
      expect(hero.character.spark.value).toBe(activation ? 0 : 1);
    },
  );

  it("a minor's pool is 2d", () => expect(tracker(carrying({ tier: "minor" }), "power").max).toBe(2));

  it.each([
    ["trivial", ["spell", "spellWits", "spellRiskless"]],
    ["minor", ["potent", "potentWits", "potentRiskless"]],
    ["major", ["ritual", "ritualWits"]],
    ["mythic", ["plotDevice"]],
  ])("a %s expendable offers %j, once ever", (tier, wanted) => {
    const hero = carrying({ tier, kind: "expendable" });
    expect(offers(hero)).toEqual(wanted);
    if (tier === "mythic") use(hero, "plotDevice");
    else expect(roll(hero, wanted[1]).stat).toBe("wits");
    resetTalents(hero, "session");
    expect(offers(hero)).toEqual([]);
  });

  it("a setup or a potent effect comes once a session", () => {
    for (const [works, offer] of [
      ["setup", "setup"],
      ["potent", "potentRiskless"],
    ]) {
      const hero = carrying({ tier: "major", works });
      use(hero, offer);
      expect(offers(hero)).toEqual([]);
      resetTalents(hero, "session");
      expect(offers(hero)).toContain(offer);
    }
  });

  it("a passive arcana from the preview keeps working", () => {
    expect(offers(carrying({ tier: "major", kind: "passive", stat: "brawn" }))).toEqual(["spell", "spellRiskless"]);
  });
});

describe("the book's arcana", () => {
  it("are the 48, each at its tier", () => {
    const listed = (kind, tiers) =>
      Object.entries(tiers).flatMap(([tier, names]) => names.map((name) => `${name} ${tier} ${kind}`));
    const wanted = [...listed("reusable", REUSABLE_ARCANA), ...listed("expendable", EXPENDABLE_ARCANA)];
    expect(wanted).toHaveLength(48);
    expect(
      Object.values(SHIPPED)
        .map(({ name, tier, kind = "reusable" }) => `${name} ${tier} ${kind}`)
        .sort(),
    ).toEqual(wanted.sort());
  });

  it.each(Object.keys(SHIPPED))("%s is sound, and its first button works", (name) => {
    expect(checkRules(rulesOf(name))).toEqual([]);
    const hero = carrying(name, { harm: ["bloodied"] });
    const [{ ref, start }] = offersAt(hero, USE);
    if (start) roll(hero, ref.offer);
    else use(hero, ref.offer, { input: { name: "Ogre" } });
  });

  it.each([
    ["Spiritbinding Box", 3],
    ["1000 Eye Circlet", 4],
    ["Crystalshard Sprig", 4],
    ["Robe of Pockets", 4],
    ["Staff of Mischief", 6],
    ["Discordant Flute", 8],
    ["Gnarlstaff", 8],
    ["Kaleidoscope Rod", 8],
  ])("%s has %id each session", (name, dice) => {
    const hero = carrying(name);
    roll(hero, "rollPower", Array(dice).fill(1));
    expect(offers(hero)).not.toContain("rollPower");
    resetTalents(hero, "session");
    expect(tracker(hero, "power").value).toBe(dice);
  });

  it.each([
    ["Bugsnax", 12],
    ["Fortune Ring", 8],
  ])("%s has %id, which only its own act refills", (name, dice) => {
    const hero = carrying(name);
    roll(hero, "rollPower", Array(dice).fill(1));
    resetTalents(hero, "session");
    expect(tracker(hero, "power").value).toBe(0);
    use(hero, "recharge");
    expect(tracker(hero, "power").value).toBe(dice);
  });

  it.each([
    ["Mask of the Changeling", "spellRiskless"],
    ["Starlight Flask", "spellRiskless"],
    ["Basilisk Eye Charm", "petrify"],
    ["Siphon Whip", "siphon"],
    ["Spiderfriend Wand", "summon"],
  ])("%s works once a session", (name, offer) => {
    const hero = carrying(name, { harm: ["bloodied"] });
    use(hero, offer, { input: { name: "Ogre" } });
    hero.character.harm.bloodied = true;
    expect(offers(hero)).not.toContain(offer);
    resetTalents(hero, "session");
    expect(offers(hero)).toContain(offer);
  });

  it.each([
    ["Verdant Shield", "bind", 2],
    ["Mirror Gaol", "jail", 3],
    ["Basilisk Eye Charm", "petrify", 6],
    ["Rune of Destruction", "set", 8],
  ])("%s starts a timer (%s) of %id", (name, offer, dice) => {
    const hero = carrying(name);
    expect(offers(hero)).not.toContain("wait");
    use(hero, offer, { input: { name: "Ogre" } });
    expect(offersAt(hero, USE).find(({ ref }) => ref.offer === "wait").needs.dice).toBe(dice);
    use(hero, "wait", { dice: Array(dice).fill(2) });
    expect(offers(hero)).not.toContain("wait");
  });

  it.each([
    ["Lich Skull", "command", 2],
    ["Crown of Stars", "ask", 3],
    ["Jar of Mischief", "open", 3],
  ])("%s (%s) makes a story roll of %id", (name, offer, dice) => {
    expect(roll(carrying(name), offer, Array(dice).fill(5)).kind).toBe("story");
  });

  it.each([
    ["Siphon Whip", "siphon"],
    ["Healing Potion", "drink"],
  ])("%s heals the body and not the mind", (name, offer) => {
    const hero = carrying(name, { harm: ["bloodied", "rattled"] });
    use(hero, offer);
    expect(harmsOf(hero.character)).toEqual(["rattled"]);
  });

  it.each([
    ["Lupine Cloak", "change", "force"],
    ["Aetheric Elixir", "drink", "touch"],
  ])("%s takes a push", (name, begin, push) => {
    const hero = carrying(name);
    expect(offers(hero)).not.toContain(push);
    use(hero, begin);
    use(hero, push, { input: { push: "wits" } });
    expect(marksOf(hero.character)).toEqual(["wits"]);
  });

  it("Angelblade's 4d comes back at 0d", () => {
    const hero = carrying("Angelblade");
    roll(hero, "rollPower", [1, 1, 1, 1]);
    expect(tracker(hero, "power").value).toBe(4);
  });

  it("Fortune Ring's pool stands in for a defense", () => {
    const hero = carrying("Fortune Ring");
    expect([roll(hero, "defend", [6, 5, 4, 4, 3, 3, 2, 1]).kind, tracker(hero, "power").value]).toEqual(["defense", 4]);
  });

  it("Emberfang adds its secondary effect to one success a session", () => {
    const hero = carrying("Emberfang");
    const after = (face) => ({ when: "after", card: cardOf([face]) });
    expect(offers(hero, after(2))).toEqual([]);
    use(hero, "secondary", { moment: after(5) });
    expect(offers(hero, after(6))).toEqual([]);
  });
});
