/** The rules that the finished book changes, with its worked cases. Each also shows what the preview does. */
import { describe, expect, it } from "vitest";
import { sitInMemory } from "./support/table.ts";
import { challenge, edit, giveTalents, offerOf, worldWith } from "./support/world.ts";

const setEdition = (gm, id) => gm.do(() => gm.game.settings.set("grimwild-community", "edition", id));

async function playing(id, seats = [], world) {
  const table = await sitInMemory(["gm", ...seats], world && { world });
  await setEdition(table.gm, id);
  return table;
}

const harmOf = (tab, name) =>
  Object.keys(tab.actor(name).system.harm).filter((key) => tab.actor(name).system.harm[key]);
const marksOf = (tab, name) =>
  Object.entries(tab.actor(name).system.stats).flatMap(([key, { marked }]) => (marked ? key : []));
const labelsOn = async (tab, card) =>
  (await tab.do(() => tab.buttons(card))).map(({ label, fullLabel }) => fullLabel ?? label);

function rolls(tab, name, faces, order = {}) {
  tab.faces.push(...faces);
  return tab.do((op) => op.roll(tab.actor(name), { kind: "action", stat: "agility", ...order }));
}

it("calls story thread in every browser as soon as the setting changes, and story again afterwards", async () => {
  const { gm, rogue } = await playing("5.3", ["rogue"]);
  const words = () => ["Sheet.story", "Kind.story"].map((key) => rogue.game.i18n.localize(`GWC.${key}`));
  expect(words()).toEqual(["Thread", "Story roll"]);
  const card = await gm.do(() => gm.game.system.api.startSession());
  expect((await rogue.view(card)).lines).toContain("Cleric, Fighter, Rogue, and Wizard have their thread back.");
  expect((await gm.table.join("wizard")).game.i18n.localize("GWC.Sheet.story")).toBe("Thread");
  await setEdition(gm, "preview");
  expect(words()).toEqual(["Story", "Story roll"]);
});

describe("a character who is bloodied and desperate", () => {
  it.each([
    ["5.3", { harm: "rattled" }, ["bloodied", "rattled", "desperate"]],
    ["preview", { harm: "rattled" }, ["bloodied", "desperate", "dropped"]],
    ["5.3", { harm: "bloodied" }, ["bloodied", "desperate", "dropped"]],
    ["5.3", { mark: "agility" }, ["bloodied", "desperate", "dropped"]],
    ["5.3", { mark: "wits" }, ["bloodied", "rattled", "desperate"]],
  ])("in %s, with Agility and Wits marked, takes %j", async (id, blow, harm) => {
    const { gm } = await playing(id);
    const marks = { "system.stats.agility.marked": true, "system.stats.wits.marked": true };
    await edit(gm, "Rogue", { "system.harm": { bloodied: true, desperate: true }, ...marks });
    await gm.do(() => gm.game.system.api.inflict(gm.actor("Rogue"), blow));
    expect(harmOf(gm, "Rogue")).toEqual(harm);
  });
});

it.each([
  ["5.3", [3, 2, 8], true],
  ["5.3", [3, 2, 1], false],
  ["preview", [3, 2, 8], false],
])("at high stakes in %s, %j lets the GM drop a character: %s", async (id, faces, mayDrop) => {
  const { gm, fighter } = await playing(id, ["fighter"]);
  const card = await rolls(fighter, "Fighter", faces, { thorns: 1, stakes: "high" });
  expect((await labelsOn(gm, card)).includes("Dropped")).toBe(mayDrop);
  if (!mayDrop) return;
  await gm.press(card, "Dropped");
  expect([harmOf(gm, "Fighter"), gm.actor("Fighter").system.spark.value]).toEqual([["dropped"], 1]);
});

describe("protecting an ally whose grim would bloody them", () => {
  async function protecting(face) {
    const table = await playing("5.3", ["rogue", "fighter"]);
    const grim = await rolls(table.rogue, "Rogue", [1, 2, 3]);
    table.fighter.faces.push(face);
    return { ...table, grim, defense: await table.fighter.press(grim, "Protect Rogue") };
  }
  const damageOn = (gm) => ["Fighter", "Rogue"].map((name) => [...marksOf(gm, name), ...harmOf(gm, name)]);

  it("is a defense of one die, and on a 6 neither is hurt", async () => {
    const { gm, grim, defense } = await protecting(6);
    expect([defense.system.kind, defense.system.dice.length]).toEqual(["defense", 1]);
    for (const card of [grim, defense]) expect((await labelsOn(gm, card)).join()).not.toContain("Bloodied");
    expect((await gm.view(defense)).lines).toContain("They both avoid the trouble.");
  });

  it.each([
    [4, "Both: Mark Agility", [["agility"], ["agility"]]],
    [4, "Only Fighter: Bloodied", [["bloodied"], []]],
    [2, "Both: Bloodied", [["bloodied"], ["bloodied"]]],
  ])("on a %i, one press of %s settles it, and one undo takes it back", async (face, label, damage) => {
    const { gm, defense } = await protecting(face);
    const blow = await gm.press(defense, label);
    expect(damageOn(gm)).toEqual(damage);
    expect((await labelsOn(gm, defense)).join()).not.toContain("Bloodied");
    await gm.press(blow, "Undo");
    expect(damageOn(gm)).toEqual([[], []]);
    expect(await labelsOn(gm, defense)).toContain(label);
  });

  it("gives the trouble back to the ally when it is undone", async () => {
    const { gm, fighter, grim, defense } = await protecting(6);
    await fighter.press(defense, "Undo");
    expect(await labelsOn(gm, grim)).toContain("Bloodied");
  });

  it("is offered only in 5.3, to others, while an action's trouble is still to come", async () => {
    const { gm, rogue, fighter } = await playing("preview", ["rogue", "fighter"]);
    const isOffered = async (tab, card) => (await labelsOn(tab, card)).includes("Protect Rogue");
    const grim = await rolls(rogue, "Rogue", [1, 2, 3]);
    expect(await isOffered(fighter, grim)).toBe(false);
    await setEdition(gm, "5.3");
    expect([await isOffered(fighter, grim), await isOffered(rogue, grim)]).toEqual([true, false]);
    expect(await isOffered(fighter, await rolls(rogue, "Rogue", [6, 2, 3]))).toBe(false);
    expect(await isOffered(fighter, await rolls(rogue, "Rogue", [1, 2, 3], { kind: "defense" }))).toBe(false);
    await gm.press(grim, "Bloodied");
    expect(await isOffered(fighter, grim)).toBe(false);
  });
});

it.each([
  ["5.3", 2],
  ["preview", 1],
])("Build Up into a challenge in %s takes the GM from 1 suspense to %i", async (id, suspense) => {
  const world = worldWith({ Item: [challenge("Gate", 4, { inPlay: false, suspense: { value: 2, max: 2 } })] });
  const { gm } = await playing(id, [], world);
  await edit(gm, "Fighter", { "system.spark.value": 2 });
  await gm.do((op) => op.changeSuspense(1));
  await gm.do((op) => op.buildUp(gm.item("Gate")));
  expect(["Cleric", "Fighter"].map((name) => gm.actor(name).system.spark.value)).toEqual([1, 2]);
  const { inPlay, suspense: own } = gm.item("Gate").system;
  expect([gm.exported.currentSuspense(), inPlay, own.value]).toEqual([suspense, true, 2]);
});

it("in 5.3 a session's first push costs a mark after the roll, unless the talent has a use of its own", async () => {
  const { gm } = await playing("5.3");
  await giveTalents(gm, "Wizard", "mighty", "control");
  const wizard = gm.actor("Wizard");
  const card = await rolls(gm, "Wizard", [2, 6], {
    stat: "brawn",
    ticks: [offerOf(wizard, "mighty", "onTheSpot", { push: "brawn" })],
  });
  expect([gm.exported.resultOf(card).outcome, card.system.thorns, marksOf(gm, "Wizard")]).toEqual([
    "perfect",
    [],
    ["brawn"],
  ]);

  const claim = () =>
    gm.do((op) => op.takeOffer(wizard, { when: "use" }, offerOf(wizard, "control", "claim", { push: "wits" })));
  await claim();
  expect(marksOf(gm, "Wizard")).toEqual(["brawn"]);
  await gm.do((op) => op.passTime("newScene"));
  await claim();
  expect(marksOf(gm, "Wizard")).toEqual(["brawn", "wits"]);
});

it("refills talents midway, and nothing else", async () => {
  const { gm } = await playing("5.3");
  await giveTalents(gm, "Fighter", "bulwark");
  const [bulwark] = gm.actor("Fighter").items.contents;
  const [key] = Object.keys(bulwark.system.rules.trackers);
  await gm.do(() => bulwark.update({ [`system.state.trackers.${key}`]: 0 }));
  await edit(gm, "Fighter", { "system.harm.bloodied": true, "system.story.value": 0 });
  await gm.do((op) => op.passTime("refill"));
  const { story, spark } = gm.actor("Fighter").system;
  expect(bulwark.system.state.trackers).toEqual({});
  expect([harmOf(gm, "Fighter"), story.value, spark.value, gm.exported.currentSuspense()]).toEqual([
    ["bloodied"],
    0,
    0,
    0,
  ]);
  await setEdition(gm, "preview");
  expect(gm.exported.passagesOnOffer()).not.toContain("refill");
});

it("lets a party carouse on a major treasure in 5.3 alone", async () => {
  const items = [{ _id: "Crown00000000000", name: "Crown", type: "treasure", system: { tier: "major" } }];
  const { gm } = await playing(
    "preview",
    [],
    worldWith({ Actor: [{ _id: "Party00000000000", name: "Party", type: "party", items }] }),
  );
  const carouse = () => gm.do((op) => op.carouse(gm.actor("Party"), items[0]._id));
  await expect(carouse()).rejects.toMatchObject({ code: "NoMinorTreasure" });
  await setEdition(gm, "5.3");
  expect((await carouse()).system.kind).toBe("montage");
});

it.each([
  ["preview", ["Avengers", "Vassals"], []],
  ["5.3", ["Merchants", "Scholars"], ["character-crucible", "expanded-wises", "group-questions"]],
])("lists the party concepts and creation aids of %s", async (id, concepts, aids) => {
  const { gm } = await playing(id);
  const listed = await gm.do(async (op) => {
    const { results } = await gm.window.fromUuid((await op.findTable("party-concepts")).uuid);
    return results.map(({ name }) => name);
  });
  expect(listed.filter((word) => /Avengers|Vassals|Merchants|Scholars/.test(word))).toEqual(concepts);
  const keys = (await gm.do((op) => op.listCrucibles())).map(({ key }) => key);
  expect(keys.filter((key) => /^(character-crucible|expanded-wises|group-questions)$/.test(key))).toEqual(aids);
});

describe("a new world's welcome", () => {
  const QUESTION = ["Preview 5.3 (recommended)", "The early preview"];

  it.each([
    [QUESTION[0], "5.3"],
    [QUESTION[1], "preview"],
  ])("asks once which book the GM owns: %s", async (answer, id) => {
    const { gm } = await sitInMemory(["gm"], { world: {} });
    await gm.table.wait(100);
    const welcome = gm.card();
    const before = await labelsOn(gm, welcome);
    expect(before.slice(0, 2)).toEqual(QUESTION);
    await gm.press(welcome, answer);
    expect(gm.exported.edition().id).toBe(id);
    expect(await labelsOn(gm, welcome)).toEqual(before.slice(2));
  });
});
