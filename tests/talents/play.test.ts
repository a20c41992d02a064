import { describe, expect, it } from "vitest";
import { inflict } from "../../src/rules/character/damage.ts";
import {
  activeTalents,
  applySheetChange,
  missingChoices,
  chosenAs,
  offersAt,
  planTalentRoll,
  resetTalents,
  resolveAmended,
  talentsToAdd,
  trackersOf,
} from "../../src/rules/talents/index.ts";
import { character, harmsOf, marksOf } from "../rules/characters.ts";
import { bearer, talent, thrown } from "./shipped.ts";
import { payForRoll, reasonOf, resolveOffer } from "./taking.ts";

const USE = { when: "use" };
const BRAWN = { kind: "action", stat: "brawn" };
const use = (hero, key, offer, { pick, dice, id = "new", moment = USE, ...input } = {}) =>
  resolveOffer(hero, moment, { talent: key, offer, pick, input }, { id, dice });
const tracker = (hero, key, place = 0) => trackersOf(hero.talents[place], hero.level).find((view) => view.key === key);
const active = (hero) => activeTalents(hero).map(({ key }) => key);
const statsOf = (hero) => Object.values(hero.character.stats).map(({ value }) => value);
const addLent = (hero) => hero.talents.push(...talentsToAdd(hero).map((key) => talent(key, { lent: true })));

describe("a druid", () => {
  const hawk = {
    name: "Hawk",
    stats: { brawn: 1, agility: 3, wits: 3, presence: 1 },
    borrowed: ["keen-senses"],
    setAside: ["mighty"],
  };

  it("moves stats and borrows a talent, then has everything back", () => {
    const druid = bearer(["wild-shape", "mighty"]);
    use(druid, "wild-shape", "shiftOne", { form: hawk, dice: [6] });
    addLent(druid);
    expect([statsOf(druid), active(druid)]).toEqual([
      [1, 3, 3, 1],
      ["wild-shape", "keen-senses"],
    ]);
    use(druid, "wild-shape", "revert");
    expect([statsOf(druid), active(druid), talentsToAdd(druid)]).toEqual([[3, 2, 2, 1], ["wild-shape", "mighty"], []]);
  });

  it("goes from one form to another without losing their own stats", () => {
    const druid = bearer(["wild-shape", "true-shape"]);
    use(druid, "wild-shape", "shiftOne", { form: hawk, dice: [6] });
    use(druid, "true-shape", "shift", { form: { name: "Cat", stats: { brawn: 1, agility: 3, wits: 2, presence: 2 } } });
    expect(statsOf(druid)).toEqual([1, 3, 2, 2]);
    use(druid, "true-shape", "revert");
    expect(statsOf(druid)).toEqual([3, 2, 2, 1]);
  });

  it.each([
    ["form", undefined],
    ["form.stats", { name: "Ox", stats: { brawn: 4, agility: 1, wits: 2, presence: 1 } }],
    ["form.stats", { name: "Ox", stats: { brawn: 3, agility: 3, wits: 2, presence: 1 } }],
    ["form.borrowed", { name: "Ox", borrowed: ["mighty"] }],
    ["form.setAside", { name: "Ox", setAside: ["wild-shape"] }],
  ])("pays nothing for a bad %s", (input, form) => {
    const druid = bearer(["wild-shape"]);
    expect(reasonOf(use(druid, "wild-shape", "shift", { form, dice: [1, 1] }))).toEqual({
      code: input === "form.stats" ? "BadFormStats" : "OfferUnanswered",
      input,
    });
    expect(druid).toEqual(bearer(["wild-shape"]));
  });

  it("is asked for omens and herbs once in each session", () => {
    const druid = bearer(["augury", talent("herbalism", { choices: { trivial: ["Sunwort"], minor: ["Zapcap"] } })]);
    const prompts = () => [offersAt(druid, { when: "session" }).length, missingChoices(druid).length];
    use(druid, "augury", "read", { moment: { when: "session" }, dice: [1, 2] });
    druid.talents[0].state.trackers.omens = [];
    resetTalents(druid, "scene");
    expect(prompts()).toEqual([0, 0]);
    resetTalents(druid, "session");
    expect(prompts()).toEqual([1, 2]);
  });
});

describe("a ranger", () => {
  it("keeps a pool for each quarry, and one 6 in it is a critical that no thorn cuts", () => {
    const ranger = bearer(["quarry"]);
    for (const name of ["Ogre", "Witch"]) use(ranger, "quarry", "name", { id: name, name });
    const { options } = planTalentRoll(ranger, { choices: BRAWN });
    expect(options.flatMap(({ picked }) => picked ?? [])).toEqual(["Quarry: Ogre", "Quarry: Witch"]);

    const request = { choices: { ...BRAWN, thorns: 1 }, ticks: [options[1].ref] };
    const planned = planTalentRoll(ranger, request);
    const dice = [1, 2, 3, 6, 2];
    payForRoll(ranger, request, planned, { id: "r", dice });
    expect(resolveAmended({ record: thrown(planned.plan, dice, [8]), amendments: [] }).outcome).toBe("critical");
    expect(tracker(ranger, "quarry").pools.map(({ value }) => value)).toEqual([2, 1]);
  });
});

describe("a paladin", () => {
  it("has less smite next session for a violated tenet, until they atone", () => {
    const paladin = bearer(["oathsworn"]);
    const smite = [];
    for (const offer of ["violate", "atone"]) {
      use(paladin, "oathsworn", offer, { pick: "tenetA" });
      smite.push(tracker(paladin, "smite").value);
      resetTalents(paladin, "session");
      smite.push(tracker(paladin, "smite").value);
    }
    expect(smite).toEqual([3, 2, 2, 3]);
  });

  it("breaks the oath, takes a pact, and keeps it after redemption", () => {
    const paladin = bearer(["oathsworn"], { harm: ["bloodied"] });
    const endures = () => planTalentRoll(paladin, { choices: BRAWN }).options.some(({ ref }) => ref.offer === "endure");
    for (const pick of ["tenetA", "tenetB"])
      for (const offer of ["violateSeverely", "violate"]) use(paladin, "oathsworn", offer, { pick });
    use(paladin, "oathsworn", "breakOath", { entries: ["pact"] });
    expect([endures(), offersAt(paladin, USE).map(({ ref }) => ref.offer)]).toEqual([false, ["redeem"]]);
    addLent(paladin);
    use(paladin, "oathsworn", "redeem");
    expect([endures(), active(paladin)]).toEqual([true, ["oathsworn", "pact"]]);
  });
});

describe("a warlock", () => {
  it("swaps an Eldritch Talent at the cost of Patience, which no session refills", () => {
    const warlock = bearer([talent("pact", { choices: { eldritch: ["visions"] } })]);
    addLent(warlock);
    use(warlock, "pact", "swap", { entries: ["bulwark"], dice: [1, 1, 1, 4, 4, 4, 4, 4] });
    addLent(warlock);
    resetTalents(warlock, "session");
    expect([active(warlock), tracker(warlock, "patience").value]).toEqual([["pact", "bulwark"], 5]);
  });
});

describe("any talent", () => {
  it("has its own free push, which comes back with the session", () => {
    const hero = bearer(["devout", "wayfarer"]);
    use(hero, "devout", "badFaith");
    use(hero, "wayfarer", "step");
    resetTalents(hero, "scene");
    expect(reasonOf(use(hero, "devout", "badFaith"))).toEqual({ code: "OfferUnanswered", input: "push" });
    for (let pushes = 0; pushes < 2; pushes++) use(hero, "devout", "badFaith", { push: "wits" });
    expect([marksOf(hero.character), harmsOf(hero.character)]).toEqual([["wits"], ["rattled"]]);
    resetTalents(hero, "session");
    expect(use(hero, "devout", "badFaith").events).toContainEqual({ type: "pushedFree" });
  });

  it("draws on a shared tracker once its own is spent", () => {
    const hero = bearer([talent("inspiration", { trackers: { inspiration: 0 } }), "warcry"]);
    use(hero, "inspiration", "clearMark", { characters: ["ally"] });
    expect(tracker(hero, "inspiration", 1).value).toBe(1);
  });

  it("adds its story to each session's, and lists wises until they lapse", () => {
    const hero = bearer([talent("bardic-lore", { choices: { wises: ["Ballads"] } }), "jack-of-all-trades"]);
    use(hero, "jack-of-all-trades", "borrow", { entries: ["Knots"] });
    expect(chosenAs(hero, "wise")).toEqual(["Ballads", "Knots"]);
    resetTalents(hero, "session");
    expect([hero.character.story.value, chosenAs(hero, "wise")]).toEqual([4, ["Ballads"]]);
  });

  it("works under any name and key", () => {
    const hero = bearer([{ ...talent("weapon-mastery"), id: "x", key: "maestria", name: "Maestría" }], { level: 3 });
    const { options } = planTalentRoll(hero, { choices: BRAWN });
    expect(planTalentRoll(hero, { choices: BRAWN, ticks: [options[0].ref] }).plan.dice.at(-1).label).toBe("Maestría");
    expect(tracker(hero, "mastery").max).toBe(3);
  });

  it("reports a pool's change in dice, one of points as a plain number, and a switch as on or off", () => {
    const hero = bearer([
      talent("bulwark", { trackers: { bulwark: 0 } }),
      talent("frenzy", { trackers: { frenzies: 0, frenzied: 1 } }),
    ]);
    expect(resetTalents(hero, "session").filter((event) => "tracker" in event)).toEqual([
      { type: "trackerDiceChanged", tracker: "Bulwark", from: 0, to: 2 },
      { type: "trackerChanged", tracker: "Frenzies", from: 0, to: 1 },
      { type: "switchedOff", tracker: "Frenzied" },
    ]);
  });

  it("can take a hit back only once", () => {
    const hero = bearer(["bulwark", "spelleater"]);
    const consequence = { type: "harm", harm: "bloodied" };
    const hit = { id: "h", consequence, events: inflict(hero.character, consequence, "h") };
    const { negated, taken } = use(hero, "bulwark", "absorb", { moment: { when: "hit", hit }, dice: [6, 6] });
    expect(offersAt(hero, { when: "hit", hit: { ...hit, negated, taken } })).toEqual([]);
  });

  it.each([
    [{ code: "OfferChanged", input: "dice" }, "poisoner", "dose", { dice: [1, 2], entry: "Nausea" }],
    [{ code: "OfferChanged", input: "dice" }, "poisoner", "dose", { dice: [1, 2, 3, 7], entry: "Nausea" }],
    [{ code: "OfferUnanswered", input: "entry" }, "poisoner", "dose", { dice: [1, 2, 3, 4], entry: "Death" }],
    [{ code: "OfferUnanswered", input: "characters" }, "inspiration", "clearMark", { characters: ["me"] }],
    [{ code: "OfferUnanswered", input: "characters" }, "inspiration", "clearMark", { characters: ["a", "b"] }],
    [{ code: "OfferUnanswered", input: "name" }, "quarry", "name", { name: " " }],
    [{ code: "NotOffered" }, "inspiration", "raise", {}],
    [{ code: "NotOffered" }, "inspiration", "unknown", {}],
    [{ code: "TakenWithRoll" }, "spellcraft", "cast", {}],
  ])("refuses with %j and changes nothing", (refusal, key, offer, input) => {
    const hero = bearer([key]);
    expect(reasonOf(use(hero, key, offer, input))).toEqual(refusal);
    expect(hero).toEqual(bearer([key]));
  });

  it("changes another character through a change that their own writer applies", () => {
    const ally = character({ marks: ["agility", "wits"] });
    const { others } = use(bearer(["inspiration"]), "inspiration", "clearMark", {
      characters: ["ally"],
      marks: { ally: "wits" },
    });
    expect(applySheetChange(ally, others[0].change, "x")).toEqual([{ type: "markCleared", stat: "wits" }]);
    expect(applySheetChange(ally, others[0].change, "x")).toEqual([]);
    applySheetChange(ally, { type: "setup", label: "Opening" }, "x");
    applySheetChange(ally, { type: "spark", n: 3 }, "x");
    expect([marksOf(ally), ally.setups.x.label, ally.spark.value]).toEqual([["agility"], "Opening", 2]);
  });
});
