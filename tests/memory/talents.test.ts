import { describe, expect, it } from "vitest";
import { sitInMemory } from "./support/table.ts";
import { challenge, edit, giveTalents, offerOf, worldWith } from "./support/world.ts";

const USE = { when: "use" };
const linesOf = async (tab, card) => (await tab.view(card)).lines;
const labelsOn = async (tab, card) => (await tab.buttons(card)).map(({ label }) => label);
const stateOf = (actor, key) => actor.items.find(({ system }) => system.key === key).system.state;
const use = (tab, key, offer, input) =>
  tab.do((op) => op.takeOffer(tab.game.user.character, USE, offerOf(tab.game.user.character, key, offer, input)));
const sizeOf = ({ system }) => `${system.dice.length}d ${system.thorns.length}t`;

it("a frenzy counts on a call's Roll button and through the API, but not on typed dice", async () => {
  const { gm, rogue } = await sitInMemory(["gm", "rogue"]);
  const actor = rogue.actor("Rogue");
  await giveTalents(rogue, "Rogue", "frenzy");
  expect(await linesOf(rogue, await use(rogue, "frenzy", "enter"))).toEqual([
    "Rogue has no Frenzies left.",
    "Rogue ticks “Frenzied”.",
  ]);
  const hurt = () => edit(rogue, "Rogue", { "system.harm.bloodied": true, "system.stats.brawn.marked": true });
  await hurt();
  await rogue.press(await gm.do((op) => op.callForRoll([gm.actor("Rogue")], { stat: "brawn" })), "Roll");
  expect(sizeOf(rogue.card())).toBe("2d 0t");
  await hurt();
  expect(sizeOf(await rogue.do((op) => op.api.roll(actor, { stat: "brawn" })))).toBe("2d 0t");
  await hurt();
  const shorthand = { type: "roll", dice: "3", thorns: "1" };
  expect(sizeOf(await rogue.do((op) => op.rollShorthand({ shorthand })))).toBe("3d 1t");
});

it("Tether takes a second rattled off an ally, who stays rattled, and an undo gives it back", async () => {
  const { gm, cleric } = await sitInMemory(["gm", "cleric", "rogue"]);
  await giveTalents(cleric, "Cleric", "tether");
  await use(cleric, "tether", "link", { entries: ["Rogue"] });
  await edit(gm, "Rogue", { "system.harm.rattled": true });
  const hit = (consequence) => gm.do((op) => op.inflict(gm.actor("Rogue"), [consequence]));
  const harmOf = (name) => Object.keys(gm.actor(name).system.harm).filter((harm) => gm.actor(name).system.harm[harm]);
  expect(await labelsOn(cleric, await hit({ type: "mark", stat: "brawn" }))).toEqual([]);

  const card = await hit({ type: "harm", harm: "rattled" });
  await cleric.press(card, /^Suffer this mental damage/);
  expect([harmOf("Cleric"), harmOf("Rogue")]).toEqual([["rattled"], ["rattled"]]);
  expect(await labelsOn(cleric, card)).toEqual([]);
  await cleric.press(cleric.card(), "Undo");
  expect([harmOf("Cleric"), harmOf("Rogue")]).toEqual([[], ["rattled", "desperate"]]);
});

it("a weakness is thrown with an ally's roll, shrinks on the ranger's sheet, and earns them spark", async () => {
  const { rogue, fighter } = await sitInMemory(["rogue", "fighter"]);
  const ranger = rogue.actor("Rogue");
  await giveTalents(rogue, "Rogue", "spot-weakness");
  await use(rogue, "spot-weakness", "spot", { name: "Bad knee" });
  const dice = () => stateOf(ranger, "spot-weakness").trackers.weakness[0];
  const tick = { ...offerOf(ranger, "spot-weakness", "exploit"), pick: `weakness:${dice().id}`, ally: ranger.uuid };
  const rollWith = (ticks) =>
    fighter.do((op) => op.roll(fighter.actor("Fighter"), { kind: "action", stat: "presence", ticks }));
  expect((await labelsOn(rogue, await rollWith([]))).join()).not.toMatch(/weak/);

  fighter.faces.push(1, 6, 2);
  const card = await rollWith([tick]);
  expect([sizeOf(card), dice().value]).toEqual(["3d 0t", 1]);
  await rogue.press(card, "Take spark");
  expect(ranger.system.spark.value).toBe(1);
});

it("an omen replaces a die of the pool that paid for an offer, the druid's own or an ally's", async () => {
  const { cleric, fighter, gm } = await sitInMemory(["cleric", "fighter", "gm"]);
  const druid = cleric.actor("Cleric");
  await giveTalents(cleric, "Cleric", "wild-shape", "augury");
  await giveTalents(fighter, "Fighter", "poisoner");
  cleric.faces.push(6, 6, 1, 2);
  await cleric.do((op) => op.takeOffer(druid, { when: "session" }, offerOf(druid, "augury", "read")));
  const fulfil = ({ id }) =>
    cleric.do((op) =>
      op.takeOffer(druid, { when: "after", card: id }, offerOf(druid, "augury", "fulfil", { die: ":0" })),
    );

  const shifted = await use(cleric, "wild-shape", "shift", { form: { name: "Cat" } });
  expect(await labelsOn(cleric, shifted)).toContain("Replace a die with an omen (1 Omen)");
  await fulfil(shifted);
  expect(stateOf(druid, "wild-shape").trackers.wildShape).toBe(1);
  expect((await gm.view(shifted)).dice.flatMap(({ dice }) => dice.map(({ face }) => face))).toEqual([6, 2]);

  fighter.faces.push(1, 1, 1, 4);
  await fulfil(await use(fighter, "poisoner", "dose", { entry: "Nausea" }));
  expect(stateOf(gm.actor("Fighter"), "poisoner").trackers.poisons).toBe(2);
});

it("a pool that a talent leaves larger than it began is said to go up", async () => {
  const { gm, cleric } = await sitInMemory(["gm", "cleric"], { world: worldWith({ Item: [challenge("Ogre", 2)] }) });
  await giveTalents(cleric, "Cleric", "oathsworn");
  const [talent] = cleric.actor("Cleric").items;
  await cleric.do(() => talent.update({ "system.rules.offers.smite.do": [{ gain: "thatPool", n: 2 }] }));
  gm.faces.push(6, 1);
  const thrown = await gm.do((op) => op.api.rollPool(gm.item("Ogre")));
  await cleric.press(thrown, /^Smite/);
  expect([(await gm.view(thrown)).headline, gm.item("Ogre").system.pool.value]).toEqual(["2d up to 3d", 3]);
});

it("says a count in the form that its number takes", async () => {
  const { wizard } = await sitInMemory(["wizard"]);
  const { t } = wizard.exported;
  expect([1, 2].map((count) => t("Builder.missing.talents", { count }))).toEqual(["a talent", "2 talents"]);
  const { i18n } = wizard.game;
  i18n.lang = "pl";
  i18n.translations.GWC.Builder.pointsLeft = { one: "{count} punkt", few: "{count} punkty", other: "{count} punktów" };
  expect([1, 3, 5].map((count) => t("Builder.pointsLeft", { count }))).toEqual(["1 punkt", "3 punkty", "5 punktów"]);
});

it("warns of a core talent that Pact lends, and not of the Pact that an oathbreaker takes", async () => {
  const { wizard, cleric } = await sitInMemory(["wizard", "cleric"]);
  const breachesAfter = async (tab, key, choice, lent) => {
    const actor = tab.game.user.character;
    await giveTalents(tab, actor.name, key);
    await tab.do((op) => op.setChoice(actor, offerOf(actor, key).talent, choice, [lent]));
    return tab.exported.breachesBy(actor);
  };
  expect(await breachesAfter(wizard, "pact", "eldritch", "sorcery")).toEqual(["severalCores"]);
  expect(await breachesAfter(cleric, "oathsworn", "replacement", "pact")).toEqual([]);
});

it("takes the mended rules on a refresh, and until then plays a stored copy as it was", async () => {
  const { rogue } = await sitInMemory(["rogue"]);
  await giveTalents(rogue, "Rogue", "frenzy");
  await use(rogue, "frenzy", "enter");
  const frenzy = rogue.actor("Rogue").items.getName("Frenzy");
  await rogue.do((op) => op.updatePaths(frenzy, op.deletion("system.rules.offers.rage.automatic")));
  await edit(rogue, "Rogue", { "system.harm.bloodied": true });
  const rolled = async (ticks) =>
    sizeOf(await rogue.do((op) => op.roll(frenzy.parent, { kind: "action", stat: "brawn", ticks })));
  expect([await rolled([]), await rolled([offerOf(frenzy.parent, "frenzy", "rage")])]).toEqual(["1d 1t", "1d 0t"]);
  await rogue.do(async (op) => op.refreshTalent(frenzy, await op.originalOf(frenzy)));
  expect(await rolled([])).toBe("1d 0t");
});

it("keeps a stat at 1 or more", async () => {
  const { wizard } = await sitInMemory(["wizard"]);
  await edit(wizard, "Wizard", { "system.stats.wits.value": 0 });
  expect(wizard.actor("Wizard").system.stats.wits.value).toBe(1);
});

describe("a bond", () => {
  const bonded = async () => {
    const seats = await sitInMemory(["gm", "wizard"]);
    const rogue = seats.gm.actor("Rogue");
    await edit(seats.wizard, "Wizard", {
      "system.bonds.a": { actor: rogue.uuid, name: "", text: "Old rivalry", sort: 1 },
    });
    return { ...seats, rogue, bond: () => seats.gm.actor("Wizard").system.bonds.a };
  };

  it("keeps the name that its character last had", async () => {
    const { gm, rogue, bond } = await bonded();
    await edit(gm, "Rogue", { name: "Zed" });
    await gm.do(() => rogue.delete());
    expect(bond()).toMatchObject({ name: "Zed", text: "Old rivalry" });
  });

  it("links itself to the one character who has that name, and to neither of two", async () => {
    const { gm, rogue, bond } = await bonded();
    const create = (...names) =>
      gm.do(() => gm.window.Actor.createDocuments(names.map((name) => ({ name, type: "character" }))));
    const [first, second] = await create("Rogue", "Rogue");
    await gm.do(() => rogue.delete());
    expect(bond().actor).toBe(rogue.uuid);
    await gm.do(() => second.delete());
    expect(bond().actor).toBe(first.uuid);
    await gm.do(() => first.delete());
    const [again] = await create("Rogue");
    expect(bond().actor).toBe(again.uuid);
  });
});

it("a character who chose retirement gets no roll when they are dropped again", async () => {
  const { gm, cleric } = await sitInMemory(["gm", "cleric"]);
  const drop = () => gm.do((op) => op.inflict(gm.actor("Cleric"), [{ type: "dropped" }]));
  await cleric.press(await drop(), /retire/i);
  await edit(cleric, "Cleric", { "system.harm.dropped": false });
  const { prompts } = await cleric.view(await drop());
  expect(prompts).toEqual([{ heading: "Cleric was retiring and is dropped again, so this is their death.", rows: [] }]);
});
