import { describe, expect, it } from "vitest";
import { idOf } from "../table/support/party.ts";
import { sitInMemory } from "./support/table.ts";
import { challenge, edit, giveTalents, offerOf, uuidOf, worldWith } from "./support/world.ts";

const BLOODIED = [{ type: "harm", harm: "bloodied" }];
const linesOf = async (tab, card) => (await tab.view(card)).lines;
const rollAs = (tab, order) => tab.do((op) => op.roll(tab.game.user.character, { kind: "action", ...order }));

describe("an undo says what it changed", () => {
  it("of damage, conditions, suspense and a pool", async () => {
    const { gm } = await sitInMemory(["gm"], { world: worldWith({ Item: [challenge("Fire", 2)] }) });
    await gm.do((op) => op.changeSuspense(1));
    const condition = { type: "condition", name: "Singed", duration: "short", dice: 0, fate: "" };
    const blows = [
      { actor: gm.actor("Cleric"), consequences: [...BLOODIED, { type: "mark", stat: "wits" }, condition] },
    ];
    gm.faces.push(1, 6);
    await gm.press(
      await gm.do((op) => op.hitHard({ blows, pools: [uuidOf("Fire", "Item")], isUnprompted: true })),
      "Undo",
    );
    expect(await linesOf(gm)).toEqual([
      "This takes back: Hit Hard (Cleric).",
      "Fire's pool is back at 2d.",
      "Cleric no longer has Wits marked.",
      "Cleric is no longer Bloodied.",
      "Cleric no longer has Singed.",
      "Suspense is back at 1.",
    ]);
  });

  it("of a talent, by the name of its tracker, and of what it made", async () => {
    const { cleric } = await sitInMemory(["cleric"]);
    const actor = cleric.actor("Cleric");
    await giveTalents(cleric, "Cleric", "alchemist");
    cleric.faces.push(1, 6, 6, 6);
    await cleric.press(
      await cleric.do((op) => op.takeOffer(actor, { when: "use" }, offerOf(actor, "alchemist", "trivial"))),
      "Undo",
    );
    expect((await linesOf(cleric)).slice(1)).toEqual([
      "Cleric's Potions is back at 4d.",
      expect.stringMatching(/^Cleric no longer has .*Alchemist/),
    ]);
    expect(actor.items.size).toBe(1);
  });

  it("and what followed from it and stays", async () => {
    const { fighter } = await sitInMemory(["fighter"]);
    await giveTalents(fighter, "Fighter", "weapon-mastery");
    fighter.faces.push(4, 1, 1, 1);
    const rolled = await rollAs(fighter, {
      stat: "brawn",
      ticks: [offerOf(fighter.actor("Fighter"), "weapon-mastery", "style")],
    });
    await fighter.press(rolled, /Add a critical bonus/);
    const bonus = fighter.card();
    await fighter.press(rolled, /spark$/i);
    await fighter.press(bonus, "Undo");
    expect((await linesOf(fighter)).slice(1)).toEqual([
      "Fighter's Mastery is back at 2.",
      expect.stringMatching(/still stand.*spark \(Fighter\)/i),
    ]);
  });

  it("privately, of a part that was private", async () => {
    const guild = { name: "Guild", type: "faction", items: [challenge("Secret plot", 2, { kind: "campaign" })] };
    const { gm, cleric } = await sitInMemory(["gm", "cleric"], { world: worldWith({ Actor: [guild] }) });
    gm.faces.push(1, 6);
    await gm.press(await gm.do((op) => op.passTime("sessionEnd", { rollsFactions: true })), "Undo");
    const seenBy = async (tab) =>
      JSON.stringify(
        await Promise.all(tab.game.messages.filter((card) => card.isContentVisible).map((card) => tab.view(card))),
      );
    expect(await seenBy(gm)).toContain("Secret plot's pool is back at 2d.");
    expect(await seenBy(cleric)).toContain("Cleric's XP is back at 0.");
    expect(await seenBy(cleric)).not.toContain("Secret plot");
  });
});

it("undoing a roll gives back its spark, though an assist has taken back the disaster's", async () => {
  const { cleric, fighter } = await sitInMemory(["cleric", "fighter"]);
  await edit(cleric, "Cleric", { "system.spark.value": 2 });
  cleric.faces.push(1, 1, 8);
  const rolled = await rollAs(cleric, { stat: "wits", spark: 1, thorns: 1 });
  fighter.faces.push(6);
  await fighter.press(rolled, "I said I'd assist");
  expect(cleric.actor("Cleric").system.spark.value).toBe(1);
  await cleric.press(rolled, "Undo");
  expect(cleric.actor("Cleric").system.spark.value).toBe(2);
});

it("undoing what changed nothing posts nothing", async () => {
  const { cleric, fighter } = await sitInMemory(["cleric", "fighter"]);
  const rolled = await rollAs(cleric, { stat: "brawn" });
  await fighter.press(rolled, "I said I'd assist");
  await fighter.press(fighter.card(), "Undo");
  expect([cleric.game.messages.size, cleric.exported.assistsOf(cleric.card(rolled))]).toEqual([2, []]);
});

describe("nothing is marked as undone that is not", () => {
  async function expectRefusal(tab, card, message) {
    const cards = tab.game.messages.size;
    await expect(tab.press(card, "Undo")).rejects.toThrow(message);
    expect([(await tab.view(card)).undone, tab.game.messages.size]).toEqual([undefined, cards]);
  }

  it("when it is too old", async () => {
    const { gm } = await sitInMemory(["gm"]);
    const actors = [gm.actor("Cleric")];
    const hit = await gm.do((op) => op.inflict(actors[0], BLOODIED));
    for (let scenes = 0; scenes < 51; scenes++) await gm.do((op) => op.api.newScene({ actors }));
    expect(Object.keys(gm.exported.openStore(uuidOf("Cleric")).receipts)).toHaveLength(1);
    for (let sessions = 0; sessions < 50; sessions++) await gm.do((op) => op.api.endSession({ actors }));
    await expectRefusal(gm, hit, "Cleric has changed too many times since this card");
  });

  it("when its pool has been thrown again, or deleted", async () => {
    const { gm } = await sitInMemory(["gm"], { world: worldWith({ Item: [challenge("Troll", 3)] }) });
    gm.faces.push(1, 6, 6, 1, 6);
    const first = await gm.do((op) => op.rollPool(uuidOf("Troll", "Item")));
    const second = await gm.do((op) => op.rollPool(uuidOf("Troll", "Item")));
    await expectRefusal(gm, first, "What this card changed on Troll has been changed again since");
    await gm.do(() => gm.item("Troll").delete());
    await expectRefusal(gm, second, "Troll has been deleted, so this card cannot be undone.");
  });

  it("when an item that was handed over has moved on", async () => {
    const world = worldWith({
      changes: { Cleric: { items: [{ _id: idOf("Ring"), name: "Ring", type: "treasure" }] } },
    });
    const { gm } = await sitInMemory(["gm"], { world });
    const hand = (from, to) => gm.do((op) => op.handOver(gm.actor(from).items.getName("Ring"), gm.actor(to)));
    const first = await hand("Cleric", "Fighter");
    await hand("Fighter", "Rogue");
    await expectRefusal(gm, first, "Ring has been used, changed or passed on since");
    expect(gm.game.actors.map(({ items }) => items.size)).toEqual([0, 0, 1, 0]);
  });

  it("and what is left in part says so, as does what was deleted", async () => {
    const { gm } = await sitInMemory(["gm"]);
    const ended = await gm.do((op) => op.api.endSession());
    await edit(gm, "Rogue", { "system.xp": 5 });
    await gm.do(() => gm.actor("Wizard").delete());
    await gm.press(ended, "Undo");
    expect((await gm.view(ended)).undone.label).toBe("Partly undone");
    expect((await linesOf(gm)).slice(1)).toEqual([
      "Rogue's XP has changed since, and was left as it is.",
      "Fighter's XP is back at 0.",
      "Cleric's XP is back at 0.",
      "Wizard has been deleted, so nothing there could be put back.",
    ]);
  });
});

it.each([
  ["is marked", () => undefined],
  ["has only that note, as in an older world", (card) => card.update({ "system.undone": "" })],
])("deleting an undo's note leaves the card undone, where the card %s", async (_, prepare) => {
  const { gm } = await sitInMemory(["gm"]);
  const ended = await gm.do((op) => op.api.endSession());
  await gm.press(ended, "Undo");
  await gm.do(() => prepare(gm.card(ended)));
  await gm.do(() => gm.card().delete());
  expect([(await gm.view(ended)).undone.label, await gm.buttons(ended)]).toEqual(["Undone", []]);
});
