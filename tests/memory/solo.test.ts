/** One person, in the GM's seat, with one character. */
import { expect, it } from "vitest";
import { idOf } from "../table/support/party.ts";
import { damageOf, hintsOn, labelsOn, pressShowing, showing, storedSettings } from "./support/options.ts";
import { sitInMemory } from "./support/table.ts";
import { challenge, stateSeenBy } from "./support/world.ts";

async function sitAlone(settings = {}) {
  const Actor = [{ _id: idOf("Wren"), name: "Wren", type: "character", system: { stats: { wits: { value: 2 } } } }];
  const { gm } = await sitInMemory(["gm"], { world: { Actor, Setting: storedSettings({ solo: true, ...settings }) } });
  const roll = (faces, order = {}) =>
    showing(gm, faces, (op) => op.roll(gm.actor("Wren"), { kind: "action", stat: "wits", ...order }));
  const begin = (quest) => gm.do((op) => op.startQuest({ name: "The Ford", difficulty: "moderate", ...quest }));
  return { gm, wren: gm.actor("Wren"), roll, begin };
}

const EMPTIED = [1, 1, 1, 1];

it("the GM's character is played as a player's is", async () => {
  const { gm, wren, roll } = await sitAlone();
  await gm.do(({ api }) => api.startSession());
  await gm.press(await roll([6, 1]), "Tangle");
  await gm.do(({ api }) => api.endSession());
  expect([wren.system.spark.value, wren.system.xp]).toEqual([2, 1]);
});

it("a messy says why it is a suspense or an impact move", async () => {
  const { gm, roll, begin } = await sitAlone();
  const why = async () => (await hintsOn(gm, await roll([4, 1]))).find((hint) => hint.startsWith("This messy"));
  await begin();
  expect(await why()).toMatch(/is a suspense/);
  const gate = await gm.do(() => gm.window.Item.create(challenge("Gate", 4)));
  expect(await why()).toBe("This messy is an impact move, because a challenge is in play.");
  await gm.do(() => gate.delete());
  for (let times = 0; times < 3; times++) await gm.press(await roll([4, 1]), "Take suspense");
  expect(await why()).toMatch(/because suspense is 3 or more\.$/);
  await pressShowing(gm, EMPTIED, await roll([6, 1]), "Roll Arc 1");
  expect(await why()).toMatch(/because the quest is on its last arc and suspense/);
});

it.each([
  ["regular", 8, "A solid hit", { damage: ["rattled"] }],
  ["low", 3, "Strained", { damage: ["wits"] }],
  ["regular", 1, "Noticed", {}],
  ["regular", 6, "Worse than it looked", { stakes: "high" }],
  ["high", 2, "Closing in", { pools: ["4d pressure"] }],
  ["high", 8, "Shattered", { damage: ["bloodied", "rattled"] }],
])(
  "at %s stakes a consequence of %i applies %s once, and one undo takes it back",
  async (stakes, face, pick, result) => {
    const { gm, wren, roll } = await sitAlone();
    const before = stateSeenBy(gm);
    const failed = await roll([2, 1], { stakes });
    const rolled = await pressShowing(gm, [face], failed, "Roll a consequence");
    expect((await gm.view(rolled)).prompts).toHaveLength(2);
    const picked = await gm.press(rolled, pick);
    expect({
      damage: damageOf(wren),
      stakes: gm.exported.sceneStakes(),
      pools: gm.game.items.map(({ system }) => `${system.pool.value}d ${system.kind}`),
    }).toEqual({ damage: [], stakes: "regular", pools: [], ...result });
    for (const card of [failed, rolled]) expect((await gm.view(card)).prompts).toEqual([]);
    await gm.do((op) => op.undo(picked));
    expect([stateSeenBy(gm), await labelsOn(gm, rolled)]).toEqual([before, expect.arrayContaining([pick])]);
  },
);

it("a consequence that nothing prompted costs a suspense", async () => {
  const { gm, wren } = await sitAlone();
  await expect(gm.do((op) => op.rollConsequence(wren.uuid))).rejects.toMatchObject({ code: "NoSuspense" });
  await gm.do((op) => op.changeSuspense(1));
  await gm.press(await showing(gm, [3], (op) => op.rollConsequence(wren.uuid)), "Strained");
  expect([gm.exported.currentSuspense(), damageOf(wren)]).toEqual([0, ["brawn"]]);
});

it("a disaster also costs a roll of peril, whose end loses the quest", async () => {
  const { gm, roll, begin } = await sitAlone();
  await begin({ peril: "The flood" });
  const tollOn = async (card) =>
    (await gm.view(card)).prompts.find(({ heading }) => heading === "It costs more")?.rows[0].buttons;
  expect(await tollOn(await roll([2, 1]))).toBeUndefined();
  expect(await tollOn(await roll([4, 1], { stakes: "dire" }))).toHaveLength(3);
  const disaster = await roll([2, 1, 8], { thorns: 1 });
  const toll = await tollOn(disaster);
  expect(toll.map(({ label }) => label)).toEqual(["Roll The flood", "Bloodied", "Rattled"]);
  const thrown = await showing(gm, EMPTIED, () => toll[0].press());
  expect(await hintsOn(gm, thrown)).toEqual(["All of its peril has come to pass, so The Ford is lost."]);
  expect([gm.exported.openQuests(), await labelsOn(gm, disaster)]).toEqual([
    [],
    expect.arrayContaining(["Roll a consequence"]),
  ]);
});

it("each arc gives 1 XP and the quest 1 more, once, in whatever order they are taken", async () => {
  const { gm, wren, roll, begin } = await sitAlone();
  await expect(begin({ arcs: ["a", "b", "c"] })).rejects.toThrow("has 2 arcs");
  await begin({ arcs: ["Find it", "Cross it"], isInAnyOrder: true });
  const first = await pressShowing(gm, EMPTIED, await roll([6, 1]), "Roll Cross it");
  const paid = await gm.press(first, "Take 1 XP");
  const second = await pressShowing(gm, EMPTIED, await roll([6, 1]), "Roll Find it");
  await gm.do((op) => op.undo(paid));
  await gm.press(second, "Take 3 XP");
  expect([wren.system.xp, (await labelsOn(gm, first)).join()]).toEqual([3, expect.not.stringMatching(/XP/)]);
});

it("undoing a quest's beginning deletes it, unless one of its arcs has been rolled", async () => {
  const { gm, roll, begin } = await sitAlone();
  const unplayed = await begin();
  await gm.do((op) => op.undo(unplayed));
  expect(gm.actor("The Ford")).toBeUndefined();
  const played = await begin();
  await pressShowing(gm, [1, 6, 6, 6], await roll([6, 1]), "Roll Arc 1");
  await expect(gm.do((op) => op.undo(played))).rejects.toThrow(/The Ford has been changed again/);
  expect(gm.actor("The Ford").items.getName("Arc 1").system.pool.value).toBe(3);
});

it("the oracle is a story roll and the GM's crucible, and one undo", async () => {
  const { gm } = await sitAlone();
  const card = await showing(gm, [1, 2, 3, 4, 2, 6, 1], (op) => op.askOracle("Is the gate guarded?", 3));
  const [asked, words] = gm.game.messages.contents;
  expect([asked.system.label, gm.exported.resultOf(asked).outcome, words.system.draws.length]).toEqual([
    "Is the gate guarded?",
    "perfect",
    2,
  ]);
  await gm.do((op) => op.undo(card));
  expect(gm.exported.isUndone(words)).toBe(true);
});

it("a side character has one talent and one bond, takes harm for a mark, and gains nothing", async () => {
  const { gm, wren } = await sitAlone({ supplies: true });
  await gm.do(async (op) => op.makeSideCharacter({ name: "Tam" }, await op.loadBuildingContent(), 7));
  const tam = gm.actor("Tam");
  const { traits, bonds, arcs, stats } = tam.system;
  expect(tam.items.filter(({ system }) => !system.state?.lent).map(({ type }) => type)).toEqual([
    "background",
    "background",
    "talent",
  ]);
  expect([Object.values(traits).filter(Boolean).length, Object.values(bonds).map(({ actor }) => actor), arcs]).toEqual([
    2,
    [wren.uuid],
    {},
  ]);
  expect(Object.values(stats).reduce((sum, { value }) => sum + value, 0)).toBe(8);

  await gm.do(async ({ api }) => [
    await api.startSession(),
    await api.inflict(tam, { mark: "agility" }),
    await api.endSession(),
  ]);
  await showing(gm, [...Array(stats.wits.value).fill(1), 8], ({ api }) => api.roll(tam, { stat: "wits", thorns: 1 }));
  expect([damageOf(tam), tam.system.spark.value, tam.system.story.value, tam.system.xp]).toEqual([
    ["bloodied"],
    0,
    0,
    0,
  ]);
  expect(gm.exported.myCharacters().map(({ name }) => name)).toEqual(["Wren", "Tam"]);
});

it("a side character keeps the stats that were chosen, and a stale scene's way out is one undo", async () => {
  const { gm } = await sitAlone();
  const content = await gm.do((op) => op.loadBuildingContent());
  const statsOf = async (name, stats) => {
    await gm.do((op) => op.makeSideCharacter({ name, stats }, content, 1));
    return Object.values(gm.actor(name).system.stats).map(({ value }) => value);
  };
  expect(await statsOf("Tam", { brawn: 1, wits: 1 })).toEqual([1, 3, 1, 3]);
  expect(await statsOf("Ox", { brawn: 3, agility: 3, wits: 3 })).toEqual([3, 3, 3, 1]);

  const before = stateSeenBy(gm);
  for (const [way, stakes] of Object.entries({ montageToLowStakes: "low", buildUpToHighStakes: "high" })) {
    const card = await gm.do((op) => op[way]());
    expect(gm.exported.sceneStakes()).toBe(stakes);
    await gm.do((op) => op.undo(card));
    expect(stateSeenBy(gm)).toEqual(before);
  }
});

it("a side character's bond is with the GM's own character, even where a duet's other is older", async () => {
  const { gm } = await sitAlone();
  const content = await gm.do((op) => op.loadBuildingContent());
  const player = gm.window.game.users.find(({ isGM }) => !isGM);
  await gm.do(() => gm.actor("Wren").update({ [`ownership.${player.id}`]: 3 }));
  const own = await gm.do((op) => op.newCharacter());
  await gm.do((op) => op.makeSideCharacter({ name: "Tam" }, content, 7));
  expect(Object.values(gm.actor("Tam").system.bonds).map(({ actor }) => actor)).toEqual([own.uuid]);
});

it("a character from the builder finishes as a side character, and one who is played cannot", async () => {
  const { gm, wren } = await sitAlone();
  const content = await gm.do((op) => op.loadBuildingContent());
  await gm.do(() => gm.window.game.user.update({ character: wren.id }));
  const tam = await gm.do((op) => op.newCharacter());
  const chosen = {
    name: "Tam",
    path: "fighter",
    talents: ["bulwark"],
    traits: { first: "brave", second: "rash", not: "quiet" },
    stats: { brawn: 3, agility: 1, wits: 3, presence: 1 },
    arcs: ["Go home"],
    bonds: [{ actor: `Actor.${idOf("Ox")}`, name: "Ox", text: "deep respect" }],
  };
  await gm.do((op) => op.revise(tam, content, (blueprint) => Object.assign(blueprint, chosen)));
  await gm.do((op) => op.finishAsSide(tam, content, 7));
  const side = gm.exported.blueprintOf(tam);
  expect(side).toMatchObject({
    name: "Tam",
    stats: chosen.stats,
    path: "",
    traits: { first: "brave", second: "", not: "quiet" },
    arcs: [],
  });
  expect([tam.system.isSide, side.bonds.map(({ actor }) => actor), side.backgrounds.map(({ wises }) => wises)]).toEqual(
    [true, [wren.uuid], [[], []]],
  );
  expect(tam.items.filter(({ type }) => type === "talent").map(({ name }) => name)).toEqual(["Bulwark"]);
  await expect(gm.do((op) => op.finishAsSide(wren, content, 7))).rejects.toThrow();
  expect(wren.system.isSide).toBe(false);
});

it("the card of changed rules gives each a line, and none to its heading", async () => {
  const { gm } = await sitAlone();
  const { label, lines } = await gm.view(await gm.do((op) => op.changeSettings({ supplies: true, droppedDice: 1 })));
  expect([label, lines]).toEqual(["", ["Supplies: on", "Dropped roll: 1d"]]);
});
