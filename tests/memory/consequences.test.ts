/** What follows from a roll, and what becomes of it when the table has second thoughts. */
import { describe, expect, test } from "vitest";
import {
  callOn,
  cardsSaying,
  cardsSeenBy,
  diceOf,
  offersTo,
  outcomesSeenBy,
  press,
  reveal,
  rollOwn,
  setMode,
  sparkOf,
  throwing,
  wordsOn,
} from "./support/play.ts";
import { sitInMemory } from "./support/table.ts";
import { challenge, edit, uuidOf, worldWith } from "./support/world.ts";

const SEATS = ["gm", "cleric", "fighter"];
const sitWith = (...Item) => sitInMemory(SEATS, { world: worldWith({ Item }) });
const grim = (cleric) => rollOwn(cleric, [2], { stat: "wits" });
const toolOf = (gm, card) => ({ card: gm.card(card), slot: "" });

test("a pool that is no task, and loses no dice, lets the GM spend suspense", async () => {
  const { gm, cleric } = await sitWith(challenge("Sunrise", 2, { kind: "timer" }));
  const thrown = await throwing(gm, [4, 4], (op) => op.api.rollPool(gm.item("Sunrise")));
  await expect(press(gm, thrown, "Spend suspense to drop 1d")).rejects.toThrow("There is no suspense to spend.");
  await gm.do((op) => op.changeSuspense(1));
  expect(await offersTo(cleric)).toEqual([]);
  await press(gm, thrown, "Spend suspense to drop 1d");
  expect([diceOf(cleric, "Sunrise"), cleric.exported.currentSuspense()]).toEqual([1, 0]);
});

test("an assist lifts a disaster, takes its spark back, and shares the risk", async () => {
  const { gm, cleric, fighter } = await sitWith();
  const roll = await rollOwn(cleric, [1, 2, 7], { stat: "agility", thorns: 1 });
  expect(sparkOf(gm, "Cleric")).toEqual([1]);
  await press(fighter, roll, "I said I'd assist", [4]);
  expect([await outcomesSeenBy(gm), sparkOf(gm, "Cleric")]).toEqual([["grim"], [0]]);

  await press(gm, roll, "Outside help", [6]);
  expect(await outcomesSeenBy(fighter)).toEqual(["messy"]);
  await press(gm, roll, "Complicate Things");
  expect((await gm.view(roll)).prompts.map(({ heading }) => heading)).toEqual(["Impact move: Fighter"]);
  await press(gm, roll, "Take suspense");
  expect([fighter.exported.currentSuspense(), await offersTo(gm, roll)]).toEqual([1, []]);
});

test("a dropped character rolls now or when the scene ends, or ends their story", async () => {
  const { gm, cleric, fighter } = await sitWith();
  for (const name of ["Cleric", "Fighter"]) {
    await edit(gm, name, { "system.harm.desperate": true });
    await gm.do((op) => op.api.inflict(gm.actor(name), { harm: "bloodied" }));
  }
  expect(await offersTo(fighter, fighter.card())).toEqual([
    "Roll for your fate",
    "Sacrifice",
    "Retirement",
    "Another end",
  ]);
  await press(fighter, fighter.card(), "Sacrifice");
  expect(await wordsOn(gm)).toContain("One last action");
  const scene = await gm.do((op) => op.api.newScene());
  expect(await wordsOn(cleric, scene)).toMatch(
    /Cleric was dropped, and their fate is still open[^]*Fighter is no longer Dropped/,
  );
  expect((await offersTo(cleric)).filter((label) => label === "Roll for your fate")).toHaveLength(1);

  await press(cleric, scene, "Roll for your fate", [4, 2]);
  expect(await wordsOn(gm)).toContain("it leaves a passing condition");
  expect(gm.actor("Cleric").system.harm).toMatchObject({ desperate: true, dropped: false });
});

test("each automatic change can be switched off, leaving its button", async () => {
  const { gm, cleric } = await sitWith(challenge("Gate", 2));
  for (const key of ["autoSpend", "autoClearMark", "autoDisasterSpark", "autoDropDice"])
    await gm.do((op) => op.setSetting(key, false));
  await edit(gm, "Cleric", { "system.spark.value": 1, "system.stats.agility.marked": true });
  const state = () => [...sparkOf(gm, "Cleric"), gm.actor("Cleric").system.stats.agility.marked];

  const roll = await rollOwn(cleric, [1, 1, 1, 8], { stat: "agility", spark: 1 });
  expect(state()).toEqual([1, true]);
  const due = ["Spend the spark and setups used", "Clear the mark", "Take spark"];
  for (const after of [
    [0, true],
    [0, false],
    [1, false],
  ]) {
    expect(await offersTo(cleric, roll)).toEqual(due);
    await press(cleric, roll, due.shift());
    expect(state()).toEqual(after);
  }
  expect(await offersTo(cleric, roll)).toEqual([]);
  await press(cleric, roll, "Undo");
  expect(await wordsOn(gm)).toContain("Cleric has Agility marked again.");
  expect(state()).toEqual([1, true]);

  const thrown = await throwing(gm, [1, 6], (op) => op.api.rollPool(gm.item("Gate")));
  expect(diceOf(gm, "Gate")).toBe(2);
  await press(gm, thrown, "Drop the dice");
  expect(diceOf(gm, "Gate")).toBe(1);
});

describe("second thoughts", () => {
  test("an undo puts back what a roll used, and says what it left because of a later edit", async () => {
    const { gm, cleric, fighter } = await sitWith();
    await edit(cleric, "Cleric", { "system.spark.value": 2, "system.stats.agility.marked": true });
    const roll = await rollOwn(cleric, [1, 2, 3, 4, 1], { stat: "agility", spark: 2 });
    await edit(cleric, "Cleric", { "system.spark.value": 1 });
    expect(await offersTo(fighter, roll)).toEqual(["I said I'd assist"]);
    expect((await fighter.view(roll)).tools).toEqual([]);
    await press(cleric, roll, "Undo");

    expect(await wordsOn(gm)).toContain(
      "Cleric has Agility marked again.\nCleric's spark has changed since, and was left",
    );
    expect(gm.actor("Cleric").system).toMatchObject({ spark: { value: 1 }, stats: { agility: { marked: true } } });
    expect(await gm.buttons(roll)).toEqual([]);
  });

  test("deleting an answer lets another be given, and the new one applies", async () => {
    const { gm, cleric } = await sitWith();
    const roll = await grim(cleric);
    const answer = await press(gm, roll, "Bloodied");
    const receipts = () => Object.keys(gm.exported.openStore(uuidOf("Cleric")).receipts);
    const [receipt] = Object.keys(answer.system.effects);
    expect(receipts()).toContain(receipt);
    await gm.do(() => answer.delete());
    expect(receipts()).not.toContain(receipt);
    await press(gm, roll, "Rattled");
    expect(await wordsOn(gm)).toContain("Cleric is Rattled.");
    expect(gm.actor("Cleric").system.harm).toMatchObject({ bloodied: true, rattled: true });
  });

  test("an undo keeps a pool that has been written on, and names the cards that it leaves", async () => {
    const { gm, cleric } = await sitWith();
    const roll = await grim(cleric);
    const started = await gm.do((op) => op.startPools([{ name: "Ram", dice: 4 }], { link: toolOf(gm, roll) }));
    await edit(gm, "Ram", { "system.description": "<p>Oak and iron</p>" });
    await expect(press(gm, started, "Undo")).rejects.toThrow(
      "What this card changed on Ram has been changed again since, so nothing was undone",
    );
    await press(gm, roll, "Vex");
    await press(gm, roll, "Undo");
    expect(await wordsOn(gm)).toContain("still stand, each with its own Undo: A pool starts and Hit Hard (Cleric).");
  });

  test("a montage outlasts a side pool and a deleted character, and takes an answer's greater effect", async () => {
    const { gm, cleric } = await sitWith(challenge("Peak", 4));
    const call = await callOn(gm, ["Cleric", "Rogue"], { kind: "montage", pool: uuidOf("Peak", "Item") });
    await gm.do((op) => op.startPools([{ name: "Storm", dice: 4 }], { link: toolOf(gm, call) }));
    const answer = await press(cleric, call, "Roll", [6, 6]);
    await gm.do(() => gm.actor("Rogue").delete());
    await press(cleric, answer, "Greater effect");
    expect(await offersTo(cleric, call)).toEqual(["Drop 1d and roll Peak"]);
  });

  test("a quarrel called from another call's card rewards only those in it", async () => {
    const { gm, cleric, fighter } = await sitWith();
    const earlier = await callOn(gm, ["Rogue"], { stat: "brawn" });
    await press(gm, earlier, "Roll", [6]);
    const quarrel = await callOn(gm, ["Cleric", "Fighter"], { kind: "quarrel" }, toolOf(gm, earlier));
    await press(cleric, quarrel, "Roll", [6, 1]);
    await press(fighter, quarrel, "Roll", [2, 1]);
    await press(cleric, quarrel, "Settle it, with spark for all");
    expect(await wordsOn(gm)).toMatch(/take it\.\nCleric and Fighter each gain a spark\.$/);
  });
});

describe.each([13, 14])("what is private, in v%i", (generation) => {
  const sit = (...Item) => sitInMemory(SEATS, { generation, world: worldWith({ Item }) });

  test("a blind disaster's spark waits until it is revealed, and the spark spent does not", async () => {
    const { gm, cleric } = await sit();
    await edit(cleric, "Cleric", { "system.spark.value": 1 });
    await setMode(cleric, "blind");
    const roll = await rollOwn(cleric, [1, 2, 8], { stat: "wits", thorns: 1, spark: 1 });
    expect([await outcomesSeenBy(gm), sparkOf(cleric, "Cleric")]).toEqual([["disaster"], [0]]);
    await reveal(gm, roll);
    expect(sparkOf(cleric, "Cleric")).toEqual([1]);
    expect(await wordsOn(cleric)).toContain("Cleric gains a spark.");
  });

  test("a blind pool keeps its dice until it is revealed", async () => {
    const { gm, cleric } = await sit(challenge("Patrol", 2));
    await setMode(gm, "blind");
    const thrown = await throwing(gm, [1, 5], (op) => op.api.rollPool(gm.item("Patrol")));
    expect(diceOf(gm, "Patrol")).toBe(2);
    await reveal(gm, thrown);
    expect(diceOf(cleric, "Patrol")).toBe(1);
  });

  test("revealing a blind roll shows its consequences, and not a hidden pool", async () => {
    const { gm, cleric, fighter } = await sit();
    await setMode(cleric, "blind");
    const roll = await grim(cleric);
    const unseen = { hidden: true, throwsFirst: true, link: toolOf(gm, roll) };
    await throwing(gm, [4, 1], (op) => op.startPools([{ name: "Assassin", dice: 2 }], unseen));
    const vexed = await press(gm, roll, "Vex");
    expect(JSON.stringify(await gm.view(vexed))).toContain("Their player cannot see this card.");
    expect(cardsSeenBy(fighter)).toEqual([]);
    await reveal(gm, roll);
    expect(await offersTo(cleric)).toContain("Flight");
    expect(await cardsSaying(fighter, "is vexed")).toHaveLength(1);
    expect(await cardsSaying(fighter, "Assassin")).toEqual([]);
  });
});
