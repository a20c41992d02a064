/** The optional rules at a table. The dice and their results are the book's worked cases. */
import { describe, expect, it } from "vitest";
import { idOf } from "../table/support/party.ts";
import { damageOf, diceIn, labelsOn, pressShowing, showing, sitWith } from "./support/options.ts";
import { challenge, giveTalents, offerOf, stateSeenBy, uuidOf } from "./support/world.ts";

const USE = { when: "use" };
const BLOODIED = { type: "harm", harm: "bloodied" };

const outcomeOf = (tab, card) => tab.exported.resultOf(tab.card(card)).outcome;
const hurt = (gm, name, ...consequences) => gm.do((op) => op.inflict(gm.actor(name), consequences));
const use = (tab, name, key, offer, faces = [], input = undefined) =>
  showing(tab, faces, (op) => op.takeOffer(tab.actor(name), USE, offerOf(tab.actor(name), key, offer, input)));
const setTracker = (gm, name, key, tracker, value) =>
  gm.do(() =>
    gm
      .actor(name)
      .items.find(({ system }) => system.key === key)
      .update({ [`system.state.trackers.${tracker}`]: value }),
  );

describe("a flavor", () => {
  it("is set by a GM alone, by one of its names, and one undo takes it back", async () => {
    const { gm, cleric } = await sitWith({}, { seats: ["gm", "cleric"] });
    const before = stateSeenBy(gm).settings;
    const setFlavor = (tab, name) => tab.do(() => tab.game.system.api.setFlavor(name));
    await expect(setFlavor(cleric, "cozy")).rejects.toThrow(/GM/);
    await expect(setFlavor(gm, "toString")).rejects.toThrow(/toString.*heroic, grimdark/);
    await expect(setFlavor(gm, ["cozy"])).rejects.toThrow('"name" must be a text');
    expect([await setFlavor(gm, "heroic"), gm.game.messages.size]).toEqual([undefined, 0]);

    const card = await setFlavor(gm, "cozy");
    const changed = { slowXp: true, levelCap: 3, storyXp: true, lowStakes: true, stakes: "low" };
    expect(stateSeenBy(cleric).settings).toEqual({ ...before, ...changed });
    await gm.do((op) => op.undo(card));
    expect(stateSeenBy(cleric).settings).toEqual(before);
    expect((await gm.view()).lines.join(" ")).toMatch(/Highest level .* 7.*Slow pace|Slow pace.*Highest level .* 7/);
  });

  it("starts new characters at its level with its arcana, and leaves the others' levels", async () => {
    const { gm } = await sitWith({});
    await gm.do((op) => op.setFlavor("high"));
    await gm.do(() => gm.window.Actor.create({ name: "Newcomer", type: "character" }));
    await gm.do((op) => op.giveRulesInForce());
    expect(["Newcomer", "Cleric"].map((name) => gm.actor(name).system.level)).toEqual([3, 1]);
    await use(gm, "Newcomer", "starting-hoard", "major");
    expect(gm.actor("Newcomer").items.filter(({ type }) => type === "arcana")).toMatchObject([
      { system: { tier: "major" } },
    ]);
    await expect(use(gm, "Newcomer", "starting-hoard", "minor")).rejects.toMatchObject({ code: "NotOffered" });
  });
});

describe("the dials", () => {
  it("a dropped roll is 1d when more lethal, and 3d when less", async () => {
    const { gm } = await sitWith({ droppedDice: 1 });
    const fate = async (faces) => pressShowing(gm, faces, await hurt(gm, "Cleric", { type: "dropped" }), /^Roll/);
    expect(outcomeOf(gm, await fate([3]))).toBe("grim");
    await gm.do((op) => op.changeSettings({ droppedDice: 3 }));
    expect(outcomeOf(gm, await fate([3, 1, 6]))).toBe("perfect");
  });

  it("desperate brings an urgent condition that ends in being dropped", async () => {
    const { gm } = await sitWith({ desperateIsUrgent: true });
    expect(await labelsOn(gm, await hurt(gm, "Cleric", BLOODIED))).not.toContain("4d Failing fast");
    await gm.press(await hurt(gm, "Cleric", BLOODIED), "4d Failing fast");
    const [id] = Object.keys(gm.actor("Cleric").system.conditions);
    const thrown = await showing(gm, [1, 2, 3, 3], (op) => op.rollPool(`${uuidOf("Cleric")}#condition.${id}`));
    await gm.press(thrown, "Drop Cleric");
    expect(damageOf(gm.actor("Cleric"))).toEqual(["bloodied", "desperate", "dropped"]);
  });

  it("dangerous magic twists a spell that shows two 1s, thorns included, in one way only", async () => {
    const { gm } = await sitWith({ dangerousMagic: true });
    await giveTalents(gm, "Cleric", "channel-divinity");
    const cast = (tags, faces) =>
      showing(gm, faces, (op) => op.roll(gm.actor("Cleric"), { kind: "action", stat: "agility", thorns: 1, tags }));
    const twistsOn = async (card) => (await labelsOn(gm, card)).filter((label) => label.startsWith("Twist"));
    expect(await twistsOn(await cast(["spell"], [1, 5, 2]))).toEqual([]);
    expect(await twistsOn(await cast([], [1, 5, 1]))).toEqual([]);
    const twisted = await cast(["spell"], [1, 5, 1]);
    expect([outcomeOf(gm, twisted), (await twistsOn(twisted)).length]).toEqual(["messy", 3]);
    await pressShowing(gm, [1, 2, 4, 4, 5, 6], twisted, /corruption/);
    expect([diceIn(gm, "Cleric", "dangerous-magic", "corruption"), await twistsOn(twisted)]).toEqual([4, []]);
    await gm.press(await cast(["spell"], [1, 1, 4]), /dark omen/);
    expect(gm.exported.currentSuspense()).toBe(1);
  });

  it("no magic hides casters and arcana and deletes nothing, and rare magic warns of a second caster", async () => {
    const lantern = { _id: idOf("Lantern"), name: "Lantern", type: "arcana" };
    const { gm } = await sitWith({ magic: "none" }, { changes: { Cleric: { items: [lantern] } } });
    const carried = () => gm.exported.playedItems(gm.actor("Cleric")).map(({ name }) => name);
    const paths = (await gm.do((op) => op.loadBuildingContent())).paths.map(({ system }) => system.key);
    expect(paths).toEqual(expect.arrayContaining(["fighter", "rogue", "monk", "ranger"]));
    expect(paths.filter((key) => ["wizard", "sorcerer", "warlock", "cleric", "druid"].includes(key))).toEqual([]);
    expect(carried()).toEqual([]);

    await gm.do((op) => op.changeSettings({ magic: "rare" }));
    expect(carried()).toEqual(["Lantern"]);
    await giveTalents(gm, "Cleric", "channel-divinity");
    expect(gm.notices).toEqual([]);
    await giveTalents(gm, "Wizard", "sorcery");
    expect(gm.notices).toEqual([expect.stringContaining("This one has Cleric and Wizard.")]);
  });
});

describe("a character's own pools", () => {
  it("vigor clears one harm, is refused when empty, and comes back at a long rest or downtime alone", async () => {
    const harm = { bloodied: true, rattled: true };
    const { gm, cleric } = await sitWith(
      { vigor: true },
      { seats: ["gm", "cleric"], changes: { Cleric: { system: { harm } } } },
    );
    const vigor = () => diceIn(gm, "Cleric", "vigor");
    await use(cleric, "Cleric", "vigor", "recover", [1, 2, 3], { damage: "bloodied" });
    expect([damageOf(gm.actor("Cleric")), vigor()]).toEqual([["rattled"], 0]);
    await expect(use(cleric, "Cleric", "vigor", "recover", [], { damage: "rattled" })).rejects.toMatchObject({
      code: "CannotPay",
    });

    await gm.do(async ({ api }) => [await api.startSession(), await api.rest()]);
    expect(vigor()).toBe(0);
    await gm.do((op) => op.passTime("rest", { ticked: ["longRest"] }));
    expect(vigor()).toBe(3);
    await setTracker(gm, "Cleric", "vigor", "vigor", 1);
    await gm.do(({ api }) => api.downtime());
    expect(vigor()).toBe(3);
  });

  it.each(["preview", "5.3"])(
    "heavy armor makes bloodied a mark, and with Bulwark avoids it, in %s",
    async (edition) => {
      const { gm } = await sitWith({ armor: true, edition });
      await giveTalents(gm, "Fighter", "bulwark");
      const armor = () => ["Cleric", "Fighter"].map((name) => diceIn(gm, name, "armor"));
      expect(armor()).toEqual([0, 2]);
      for (const name of ["Cleric", "Fighter"]) await setTracker(gm, name, "armor", "worn", 2);
      expect(armor()).toEqual([2, 4]);
      expect((await labelsOn(gm, await hurt(gm, "Cleric", { type: "harm", harm: "rattled" }))).join()).not.toMatch(
        /Armor/,
      );

      await pressShowing(gm, [2, 5], await hurt(gm, "Cleric", BLOODIED), /^Lessen it/);
      const hit = await hurt(gm, "Fighter", BLOODIED);
      expect((await labelsOn(gm, hit)).filter((label) => /roll (Armor|Bulwark)/.test(label))).toHaveLength(1);
      await pressShowing(gm, [1, 4, 4, 6], hit, /^Avoid it/);
      expect([damageOf(gm.actor("Cleric")), damageOf(gm.actor("Fighter")), armor()]).toEqual([
        ["brawn", "rattled"],
        [],
        [1, 3],
      ]);

      const ticks = [offerOf(gm.actor("Fighter"), "armor", "bulk")];
      const swim = await showing(gm, [6, 1, 8], (op) =>
        op.roll(gm.actor("Fighter"), { kind: "action", stat: "agility", ticks }),
      );
      expect(outcomeOf(gm, swim)).toBe("messy");
      await gm.do(({ api }) => api.startSession());
      expect(armor()).toEqual([2, 4]);
      await gm.do((op) => op.changeSettings({ armor: false }));
      expect([armor(), diceIn(gm, "Fighter", "bulwark")]).toEqual([[undefined, undefined], 2]);
    },
  );

  it("wealth drops 1d for a huge cost, and carousing adds 2d up to 8d, with its XP", async () => {
    const items = [1, 2].map((at) => ({
      _id: idOf(`Gem${at}`),
      name: "Gem",
      type: "treasure",
      system: { tier: "minor" },
    }));
    const party = { _id: idOf("Party"), name: "Party", type: "party", items };
    const { gm } = await sitWith({ wealth: true, carousingXp: true }, { Actor: [party] });
    const rogue = gm.actor("Rogue");
    const coins = () => diceIn(gm, "Rogue", "wealth", "coins");
    const bought = await showing(gm, [5, 2, 1], (op) =>
      op.roll(rogue, { kind: "power", start: offerOf(rogue, "wealth", "huge") }),
    );
    expect([outcomeOf(gm, bought), coins()]).toEqual(["messy", 1]);

    const carouse = (gem) =>
      gm.do(async (op) => op.endCarousing(await op.carouse(gm.actor("Party"), idOf(gem), [rogue])));
    const morning = await carouse("Gem1");
    await gm.press(morning, "Rogue: Add 2d of coins");
    await gm.press(morning, "Give 1 XP for carousing");
    expect([coins(), rogue.system.xp, (await labelsOn(gm, morning)).join()]).toEqual([
      3,
      1,
      expect.not.stringMatching(/coins|XP/),
    ]);
    await setTracker(gm, "Rogue", "wealth", "coins", 7);
    await gm.press(await carouse("Gem2"), "Rogue: Add 2d of coins");
    expect(coins()).toBe(8);
  });

  it("a rule that is switched off is hidden, and is found as it was left", async () => {
    const { gm } = await sitWith({ supplies: true, renown: true });
    await use(gm, "Rogue", "supplies", "use", [1, 2, 6, 6]);
    await gm.do((op) => op.changeSettings({ supplies: false }));
    await expect(use(gm, "Rogue", "supplies", "restock")).rejects.toMatchObject({ code: "NotOffered" });
    await gm.do((op) => op.changeSettings({ supplies: true }));
    expect([diceIn(gm, "Rogue", "supplies"), diceIn(gm, "Rogue", "renown"), gm.actor("Rogue").items.size]).toEqual([
      2, 4, 2,
    ]);
    expect(gm.exported.breachesBy(gm.actor("Rogue"))).toEqual([]);
  });

  it("a house rule of the world's own needs no code, and reaches a character who is made later", async () => {
    const rules = {
      trackers: { torches: { label: "Torches", kind: "pool", max: 3, reset: "session" } },
      offers: { burn: { label: "Burn on", when: "use", cost: { roll: "torches" } } },
    };
    const Item = [{ _id: idOf("Torches"), name: "Torches", type: "rule", system: { key: "torches", rules } }];
    const { gm, table } = await sitWith({ otherRules: "torches" }, { Item });
    expect(gm.card().system.label).toBe("House rules: Torches");
    await gm.do(() => gm.window.Actor.create({ name: "Newcomer", type: "character" }));
    await table.wait(1000);
    await use(gm, "Newcomer", "torches", "burn", [1, 4, 5]);
    expect(diceIn(gm, "Newcomer", "torches")).toBe(2);
  });
});

describe("at the table", () => {
  it("a reset gives spark, story and one harm, and the GM 2 suspense in all; a session gives none of them", async () => {
    const system = { story: { value: 0 }, spark: { value: 2 }, harm: { bloodied: true, rattled: true } };
    const { gm } = await sitWith({ restResets: true }, { changes: { Cleric: { system } } });
    const [cleric, fighter] = [gm.actor("Cleric"), gm.actor("Fighter")];
    await giveTalents(gm, "Fighter", "bulwark");
    await setTracker(gm, "Fighter", "bulwark", "bulwark", 0);
    const state = () => [
      cleric.system.story.value,
      cleric.system.spark.value,
      fighter.system.spark.value,
      diceIn(gm, "Fighter", "bulwark"),
    ];
    const session = await gm.do(({ api }) => api.startSession());
    expect([...state(), gm.exported.currentSuspense()]).toEqual([0, 2, 0, 0, 1]);
    await gm.do((op) => op.undo(session));
    await gm.do((op) => op.callReset([{ actor: cleric, harm: "rattled" }, { actor: fighter }]));
    expect([...state(), gm.exported.currentSuspense(), damageOf(cleric)]).toEqual([2, 2, 1, 2, 2, ["bloodied"]]);
  });

  it("tokens refill only when all are spent, and end with the scene", async () => {
    const { gm, cleric, fighter } = await sitWith({ tokenInitiative: true }, { seats: ["gm", "cleric", "fighter"] });
    await gm.do(({ api }) => api.startSession({ actors: [gm.actor("Cleric"), gm.actor("Fighter")] }));
    await gm.do((op) => op.startIntenseMoment());
    const pay = (tab) => tab.do((op) => op.takeBeat(tab.game.user.character));
    const tokens = () => ["Cleric", "Fighter"].map((name) => gm.exported.tokensOf(gm.actor(name)));
    for (const tab of [cleric, cleric, fighter]) await pay(tab);
    expect(tokens()).toEqual([0, 1]);
    await expect(pay(cleric)).rejects.toThrow("Cleric has no tokens");
    const last = await pay(fighter);
    expect([tokens(), (await gm.view(last)).lines.at(-1)]).toEqual([
      [2, 2],
      "Every token is spent, so all of them refill.",
    ]);
    await fighter.do((op) => op.undo(last));
    expect(tokens()).toEqual([0, 1]);
    await gm.do(({ api }) => api.newScene());
    expect(cleric.exported.isIntenseMoment()).toBe(false);
  });

  it("vigilance of 6, 2 and a thorn of 7 is a hint, and a tick pool drops 1d with no dice", async () => {
    const Item = [challenge("Bell", 3, { kind: "timer", ticks: true })];
    const { gm } = await sitWith({ activeVigilance: true, tickPools: true }, { Item });
    const watched = await showing(gm, [6, 2, 7], (op) => op.rollVigilance(2, 1, ""));
    expect(gm.exported.isOpenWarning(gm.card(await gm.press(watched, "Hint")))).toBe(true);

    const bell = gm.item("Bell");
    const cards = [await gm.do(({ api }) => api.rollPool(bell)), await gm.do(({ api }) => api.rollPool(bell))];
    expect([bell.system.pool.value, cards.flatMap(({ rolls }) => rolls)]).toEqual([1, []]);
    expect((await gm.view()).lines).toEqual(["Bell goes from 2d to 1d."]);
    await gm.do((op) => op.changeSettings({ tickPools: false }));
    await showing(gm, [6], ({ api }) => api.rollPool(bell));
    expect(bell.system.pool.value).toBe(1);
  });

  it("in grimdark a mark thorns every roll until a rest, and a d4 picks the response to vex", async () => {
    const { gm } = await sitWith({});
    await gm.do((op) => op.setFlavor("grimdark"));
    await hurt(gm, "Cleric", { type: "mark", stat: "wits" });
    for (let times = 0; times < 2; times++) {
      const card = await showing(gm, [6, 7], ({ api }) => api.roll(gm.actor("Cleric"), { stat: "wits" }));
      expect([outcomeOf(gm, card), damageOf(gm.actor("Cleric"))]).toEqual(["messy", ["wits"]]);
    }
    await gm.do(({ api }) => api.rest());
    expect(damageOf(gm.actor("Cleric"))).toEqual([]);

    const vexed = await hurt(gm, "Cleric", { type: "vex" });
    expect((await pressShowing(gm, [3], vexed, "Roll Cleric's response to vex")).system.topic).toBe("freeze");
    expect(await labelsOn(gm, vexed)).not.toContain("Fight");
  });

  it.each([
    ["swordAndSorcery", [], []],
    ["noblebright", ["intense"], ["wits", "bloodied"]],
    ["noblebright", [], ["wits", "bloodied", "rattled"]],
  ])("a new scene in %s with %o ticked leaves %o", async (flavor, ticked, left) => {
    const { gm } = await sitWith({});
    await gm.do((op) => op.setFlavor(flavor));
    await hurt(gm, "Cleric", { type: "mark", stat: "wits" }, BLOODIED, { type: "harm", harm: "rattled" });
    await gm.do((op) => op.passTime("newScene", { ticked }));
    expect(damageOf(gm.actor("Cleric"))).toEqual(left);
  });
});

describe("growth", () => {
  const xpOf = (gm) => ["Cleric", "Fighter"].map((name) => gm.actor(name).system.xp);

  it("cozy gives 1 more XP to whoever changed a bond in this session, and focused growth to whoever is ticked", async () => {
    const bonds = { one: { actor: uuidOf("Fighter"), text: "Old friends", sort: 1 } };
    const { gm } = await sitWith(
      { storyXp: true, focusedGrowth: true },
      { changes: { Cleric: { system: { bonds } } } },
    );
    await gm.do((op) => op.changeBond(gm.actor("Cleric"), "one", "Rivals"));
    await gm.do(({ api }) => api.endSession());
    expect(xpOf(gm)).toEqual([2, 1]);
    await gm.do(({ api }) => api.endSession());
    await gm.do((op) => op.passTime("sessionEnd", { ticked: [`theme-${idOf("Fighter")}`] }));
    expect(xpOf(gm)).toEqual([4, 4]);
  });

  it("milestones give no XP, and a major group arc gives a level up to the cap", async () => {
    const party = { _id: idOf("Party"), name: "Party", type: "party", system: { arc: "Find the ford" } };
    const { gm } = await sitWith(
      { milestones: true, levelCap: 3 },
      { Actor: [party], changes: { Fighter: { system: { xp: 5 } } } },
    );
    await gm.do(({ api }) => api.endSession({ bonus: true }));
    expect(xpOf(gm)).toEqual([0, 5]);
    const arc = await gm.do((op) => op.resolveGroupArc(gm.actor("Party"), [gm.actor("Cleric"), gm.actor("Fighter")]));
    await gm.press(arc, /gain a level/);
    expect(xpOf(gm)).toEqual([2, 5]);
  });
});
