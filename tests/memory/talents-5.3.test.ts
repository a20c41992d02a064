import { expect, it } from "vitest";
import { bearerFor } from "../../src/rules/creation/talents.ts";
import { talentsAllowed } from "../../src/rules/talents/index.ts";
import { sitInMemory } from "./support/table.ts";
import { edit, giveTalents, offerOf } from "./support/world.ts";

const labelsOn = async (tab, card) => (await tab.buttons(card)).map(({ label }) => label);
const itemOf = (actor, key) => actor.items.find(({ system }) => system.key === key);

async function playing(...keys) {
  const { gm, rogue } = await sitInMemory(["gm", "rogue"]);
  await gm.do(() => gm.game.settings.set("grimwild-community", "edition", "5.3"));
  await giveTalents(rogue, "Rogue", ...keys);
  const actor = rogue.actor("Rogue");
  const use = (key, offer, input) =>
    rogue.do((op) => op.takeOffer(actor, { when: "use" }, offerOf(actor, key, offer, input)));
  return { gm, rogue, actor, use, breaches: () => rogue.do((op) => op.breachesBy(actor)) };
}

it("an artificer builds an arcana, rebuilds it with its uses still spent, takes it apart, and can undo that", async () => {
  const { rogue, actor, use } = await playing("infusion");
  await use("infusion", "build", { name: "Stormglass", entries: ["storm", "Protect"] });
  const made = () => actor.items.getName("Stormglass");
  expect(made().system.toObject()).toMatchObject({ tier: "major", touchstones: ["storm", "Protect"] });

  await rogue.do(() => made().update({ "system.state.trackers.power": 1 }));
  await use("infusion", "rebuild", { arcana: made().id, entries: ["frost"] });
  expect(made().system.toObject()).toMatchObject({ touchstones: ["frost"], state: { trackers: { power: 1 } } });

  const card = await use("infusion", "salvage", { arcana: made().id });
  expect([made(), itemOf(actor, "infusion").system.state.choices.touchstones]).toEqual([undefined, ["frost"]]);
  await rogue.press(card, "Undo");
  expect(made().system.touchstones).toEqual(["frost"]);
  expect(itemOf(actor, "infusion").system.state.choices.touchstones ?? []).toEqual([]);
});

it("a push marks after the roll, and adds no thorn to it", async () => {
  const { rogue, actor } = await playing("mighty");
  await edit(rogue, "Rogue", { "system.stats.brawn.value": 2 });
  rogue.faces.push(2, 6);
  const ticks = [offerOf(actor, "mighty", "onTheSpot", { push: "brawn" })];
  const card = await rogue.do((op) => op.roll(actor, { kind: "action", stat: "brawn", ticks }));
  expect([(await rogue.view(card)).outcome.key, card.system.thorns, actor.system.stats.brawn.marked]).toEqual([
    "perfect",
    [],
    true,
  ]);
});

it("Control is free once, and marks the second time", async () => {
  const { rogue, actor, use } = await playing("control");
  const marks = [];
  for (let time = 0; time < 2; time++) {
    await use("control", "claim", { push: "wits" });
    marks.push(actor.system.stats.wits.marked);
    await use("control", "leave");
  }
  expect(marks).toEqual([false, true]);
  expect(rogue.card().type).toBe("offer");
});

it.each([
  ["a grim", 1, true],
  ["a disaster", 8, false],
])("a Flesh Wound for the harm from %s", async (_, thorn, isOffered) => {
  const { gm, rogue, actor } = await playing("flesh-wounds");
  rogue.faces.push(1, thorn);
  const threat = [{ type: "harm", harm: "bloodied" }];
  const rolled = await rogue.do((op) => op.roll(actor, { kind: "defense", stat: "brawn", thorns: 1, threat }));
  await gm.press(rolled, /Bloodied/);
  expect(actor.system.harm.bloodied).toBe(true);
  expect((await labelsOn(rogue, rogue.card())).includes("Take a Flesh Wound instead")).toBe(isOffered);
});

it("an oathbreaker is Talented, and keeps one of those talents once redeemed", async () => {
  const { rogue, actor, use, breaches } = await playing("oathsworn", "aegis");
  await rogue.do(() => itemOf(actor, "oathsworn").update({ "system.state.trackers": { tenetA: 3, tenetB: 3 } }));
  await use("oathsworn", "breakOath", { entries: ["talented"] });
  await giveTalents(rogue, "Rogue", "mighty", "lucky");
  expect(await breaches()).toEqual([]);
  await use("oathsworn", "redeem", { entries: ["lucky"] });
  expect(await breaches()).toEqual(["tooManyTalents"]);
  await rogue.do(() => itemOf(actor, "mighty").delete());
  expect(await breaches()).toEqual([]);
});

it("a companion that is taken twice uses up a talent, on the sheet and in the builder", async () => {
  const { rogue, actor, breaches } = await playing("animal-companion", "lucky");
  await edit(rogue, "Rogue", { "system.xp": 2 });
  expect([actor.system.level, await breaches()]).toEqual([2, []]);
  const companion = itemOf(actor, "animal-companion");
  await rogue.do(() => companion.update({ "system.state.trackers.trained": 1 }));
  expect(await breaches()).toEqual(["tooManyTalents"]);
  const catalogue = { paths: [], talents: actor.items.map((item) => item.toObject()) };
  expect(talentsAllowed(bearerFor(rogue.exported.blueprintOf(actor), catalogue))).toBe(1);
  await rogue.do(() => itemOf(actor, "lucky").delete());
  expect(await breaches()).toEqual([]);
});

it("warns a rogue of Natural Moxie, and nobody else", async () => {
  const { rogue, actor, breaches } = await playing("natural-moxie");
  expect(await breaches()).toEqual([]);
  await rogue.do(async (op) => op.addItem(actor, await op.loadContent("path", "rogue")));
  expect(await breaches()).toEqual(["barredTalent"]);
});

it("a patron's patience is rolled once for a potent effect, and then the story roll", async () => {
  const { rogue, actor, use } = await playing("pact");
  rogue.faces.push(1, 1, 4, 4, 4, 4, 4, 4);
  const [start] = (await use("pact", "ask")).system.starts;
  const card = await rogue.do((op) => op.roll(actor, { ...start, start: start.from }));
  expect([card.system.kind, card.system.dice.length, itemOf(actor, "pact").system.state.trackers.patience]).toEqual([
    "story",
    3,
    6,
  ]);
});
