import { describe, expect, it } from "vitest";
import { sitInMemory } from "./support/table.ts";
import { giveTalents } from "./support/world.ts";

const waiting = async (tab) => (await tab.exported.whatWaits()).map(({ label }) => label);
const chooseBlind = (tab) => tab.do(() => tab.game.settings.set("core", "messageMode", "blind"));

describe("a player's bar", () => {
  it("keeps a call until they answer it, however much is said meanwhile", async () => {
    const { gm, cleric, fighter } = await sitInMemory(["gm", "cleric", "fighter"]);
    const call = await gm.do((op) => op.callForRoll([gm.actor("Cleric")], { stat: "wits" }));
    expect([await waiting(cleric), await waiting(fighter)]).toEqual([["Wits · Action roll"], []]);
    for (let count = 0; count < 35; count++) await gm.do((op) => op.changeSuspense(1));
    expect(await waiting(cleric)).toHaveLength(1);
    cleric.faces.push(6);
    await cleric.press(call, "Roll");
    expect(await waiting(cleric)).toEqual([]);
  });

  it("keeps a vex and an offer, until each is answered or put aside, or the scene ends", async () => {
    const { gm, fighter } = await sitInMemory(["gm", "fighter"]);
    await giveTalents(gm, "Fighter", "bulwark");
    const hurt = (consequence) => gm.do((op) => op.inflict(gm.actor("Fighter"), [consequence]));
    const vexed = await hurt({ type: "vex" });
    const bloodied = await hurt({ type: "harm", harm: "bloodied" });
    await hurt({ type: "harm", harm: "bloodied" });
    expect(await waiting(fighter)).toEqual(["How does Fighter react?", "Bulwark", "Bulwark"]);
    await fighter.press(vexed, "Fight");
    await fighter.do((op) => op.putAside(bloodied.id));
    expect(await waiting(fighter)).toEqual(["Bulwark"]);
    await gm.table.wait(10);
    await gm.do(({ api }) => api.newScene());
    expect(await waiting(fighter)).toEqual([]);
  });
});

it("in v14, Blind hides a player's dice from them and nothing else", async () => {
  const { cleric } = await sitInMemory(["gm", "cleric"]);
  const actor = cleric.actor("Cleric");
  await chooseBlind(cleric);
  const diceless = await cleric.do((op) => op.perform([], { type: "note", system: { topic: "tangle" }, actor }));
  await cleric.do((op) => op.newCharacter());
  const wish = cleric.card();
  const roll = await cleric.do(({ api }) => api.roll(actor, { stat: "wits" }));
  expect([diceless, wish, roll].map(({ isContentVisible }) => isContentVisible)).toEqual([true, true, false]);
  expect(diceless.whisper).not.toEqual([]);
});

it("a card's stored words tell what was rolled, unless it is blind", async () => {
  const { cleric } = await sitInMemory(["gm", "cleric"]);
  const roll = async () => {
    cleric.faces.push(6, 7);
    const order = { kind: "action", stat: "wits", thorns: 1, label: "<b>Climb</b>" };
    return cleric.exported.summaryOf(await cleric.do((op) => op.roll(cleric.actor("Cleric"), order)));
  };
  expect(await roll()).toBe("<p>Wits · Action roll. &lt;b&gt;Climb&lt;/b&gt;. Dice: 6. Thorns: 7. Messy.</p>");
  await chooseBlind(cleric);
  expect(await roll()).toBe("<p>Wits · Action roll. &lt;b&gt;Climb&lt;/b&gt;.</p>");
});

it("nothing waits on Dice So Nice for a card that it is not animating, and thorns have their own colour", async () => {
  const { table, cleric } = await sitInMemory(["gm", "cleric"]);
  cleric.game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise(() => undefined) };
  const start = table.clock.now;
  const card = await cleric.do(({ api }) => api.roll(cleric.actor("Cleric"), { stat: "wits", thorns: 1 }));
  expect(table.clock.now - start).toBeLessThan(1000);
  expect(card.rolls[0].dice.map(({ options }) => options.appearance?.colorset)).toEqual([undefined, "custom"]);
});
