/** The book's examples of play, from the cards, with a GM and four players. */
import { expect, test } from "vitest";
import { readNotation } from "../../src/convert/notation/index.ts";
import { DRAGON } from "../convert/notation/examples.ts";
import {
  callOn,
  cardsSaying,
  diceOf,
  offersTo,
  outcomesSeenBy,
  press,
  sparkOf,
  throwing,
  wordsOn,
} from "./support/play.ts";
import { sitInMemory } from "./support/table.ts";
import { challenge, edit, phrases, uuidOf, worldWith } from "./support/world.ts";

const EVERYONE = ["gm", "cleric", "fighter", "rogue", "wizard"];

test("Outnumbered by Bandits", async () => {
  const { gm, fighter } = await sitInMemory(["gm", "fighter"]);
  const ruling = await callOn(gm, ["Fighter"], { verdict: "impossible" });
  expect(await wordsOn(fighter, ruling)).toContain("Impossible");
  expect(await fighter.buttons(ruling)).toEqual([]);

  const roll = await press(fighter, await callOn(gm, ["Fighter"], { stat: "wits" }), "Roll", [4, 3]);
  expect(await wordsOn(gm, roll)).toContain("Impact move: Fighter");
  const mark = await press(gm, roll, "Mark Agility");
  expect(await wordsOn(fighter, mark)).toContain("Fighter marks Agility.");
  await press(fighter, mark, "Tangle");

  expect(await outcomesSeenBy(gm)).toEqual(["messy"]);
  expect(gm.actor("Fighter").system).toMatchObject({ spark: { value: 1 }, stats: { agility: { marked: true } } });
  expect(await cardsSaying(gm, "Impact move: Fighter")).toEqual([]);
});

test("Treacherous Channel", async () => {
  const channel = challenge("Navigate Channel", 8, {
    traits: phrases("shark-infested waters", "treacherous currents"),
    moves: phrases("Graze reef", "Violent winds", "Dense fog"),
    fail: { text: "Storm blows in", pool: { value: 6, max: 6 } },
  });
  const world = worldWith({ Item: [channel], changes: { Fighter: { system: { spark: { value: 1 } } } } });
  const { gm, fighter, rogue, wizard } = await sitInMemory(["gm", "fighter", "rogue", "wizard"], { world });
  const steer = { pool: uuidOf("Navigate Channel", "Item"), stat: "wits" };

  const firstCall = await callOn(gm, ["Fighter"], { ...steer, namedThorns: ["treacherous currents"] });
  const first = await press(fighter, firstCall, "Roll", [6, 2, 8]);
  expect(await wordsOn(rogue, first)).toContain("Cut from Perfect by treacherous currents.");
  await press(gm, first, "Roll Navigate Channel", [1, 2, 3, 3, 4, 5, 6, 6]);
  expect(await wordsOn(rogue)).toContain("8d down to 4d");
  const reef = await press(gm, first, "Graze reef");

  const defend = await callOn(gm, ["Rogue"], { kind: "defense", stat: "wits" }, { card: reef, slot: "" });
  const defense = gm.card(await press(rogue, defend, "Roll", [1, 3]));
  expect(await wordsOn(gm, defense)).toContain("All of it gets through");
  const leak = { throwsFirst: true, link: { card: defense, slot: "" } };
  await throwing(gm, [1, 2, 4, 4, 5, 6], (op) => op.startPools([{ name: "Taking on Water", dice: 6 }], leak));
  expect(await wordsOn(rogue)).toContain("6d down to 4d");
  const storm = { blows: [], pools: [gm.exported.failPoolRef(gm.item("Navigate Channel"))] };
  await throwing(gm, [1, 1, 2, 3, 5, 6], (op) => op.hitHard(storm, { card: defense, awaiting: [uuidOf("Rogue")] }));
  expect(await wordsOn(rogue)).toContain("6d down to 2d");

  const lastCall = await callOn(gm, ["Fighter"], steer);
  await press(gm, lastCall, "Dire");
  expect(await wordsOn(fighter, lastCall)).toContain("Dire stakes");
  await press(fighter, lastCall, /^Spend/);
  const last = await press(fighter, lastCall, "Roll", [1, 2, 3]);
  expect(await wordsOn(rogue, last)).toContain("Fighter spends 1 spark");
  expect(await outcomesSeenBy(wizard)).toEqual(["messy", "grim", "grim"]);
  await press(rogue, last, "I said I'd assist", [2]);
  await press(wizard, last, "I said I'd assist", [5]);

  for (const tab of [gm, fighter, rogue, wizard]) expect(await outcomesSeenBy(tab)).toEqual(["messy", "grim", "messy"]);
  const { prompts } = await gm.view(last);
  expect(prompts.flatMap(({ heading }) => heading ?? [])).toEqual(
    ["Fighter", "Rogue", "Wizard"].map((name) => `Impact move: ${name}`),
  );
  const damage = prompts.find(({ heading }) => heading).rows.flatMap(({ buttons }) => buttons);
  expect(damage.filter(({ isSuggested }) => isSuggested).map(({ label }) => label)).toEqual(["Dropped"]);
  expect([gm.item("Navigate Channel").system.fail.pool.value, diceOf(gm, "Taking on Water")]).toEqual([2, 4]);
  expect(rogue.exported.currentSuspense()).toBe(0);
});

test("the montage up the mountain", async () => {
  const { gm, fighter, rogue, wizard } = await sitInMemory(["gm", "fighter", "rogue", "wizard"]);
  await edit(gm, "Fighter", { "system.harm.bloodied": true, "system.stats.brawn.marked": true });
  const call = await callOn(gm, ["Fighter", "Rogue", "Wizard"], { kind: "montage" });
  await press(rogue, call, "Roll", [5, 2]);
  await press(fighter, call, "Roll", [3, 1]);
  expect(await wordsOn(gm, call)).toContain("Fighter: Grim\nRogue: Messy\nWizard: Waiting");
  expect((await gm.view(call)).outcome).toBeUndefined();
  await press(wizard, call, "Roll", [6, 4]);

  for (const tab of [gm, fighter]) expect(await outcomesSeenBy(tab)).toEqual(["perfect", "messy", "grim", "perfect"]);
  expect(gm.actor("Fighter").system.stats.brawn.marked).toBe(true);
});

test("the quarrel over the king", async () => {
  const { gm, cleric, rogue, wizard } = await sitInMemory(["gm", "cleric", "rogue", "wizard"]);
  const call = await callOn(gm, ["Cleric", "Wizard"], { kind: "quarrel" });
  const side = await press(cleric, call, "Roll", [1, 4]);
  expect(await wordsOn(rogue, side)).toContain("Highest die 4");
  await press(rogue, side, "I said I'd assist", [5]);
  await press(wizard, call, "Roll", [2, 6]);
  expect(await wordsOn(cleric, call)).toMatch(/Cleric: Highest die 5[^]*Wizard wins/);
  await press(wizard, call, "Settle it, with spark for all");

  expect(sparkOf(gm, "Cleric", "Rogue", "Wizard", "Fighter")).toEqual([1, 1, 1, 0]);
  expect(await offersTo(cleric)).not.toContain("Settle it, with spark for all");
});

test("a tied quarrel is rolled again, and gives its spark once", async () => {
  const { gm, cleric, rogue, wizard } = await sitInMemory(["gm", "cleric", "rogue", "wizard"]);
  const call = await callOn(cleric, ["Cleric", "Wizard"], { kind: "quarrel" });
  await press(rogue, call, "Join with your own agenda", [1, 1]);
  await press(cleric, call, "Roll", [6, 6]);
  await press(wizard, call, "Roll", [6, 1]);
  expect(await wordsOn(cleric, call)).toContain("Cleric and Wizard tie");
  const again = await press(cleric, call, "Keep quarrelling");
  await press(cleric, again, "Roll", [3, 3]);
  await press(wizard, again, "Roll", [3, 2]);
  await press(wizard, again, "Compromise");

  expect(await wordsOn(gm)).toContain("The sides meet in the middle.");
  expect(sparkOf(gm, "Cleric", "Rogue", "Wizard")).toEqual([1, 1, 1]);
});

test("the Red Dragon is fought", async () => {
  const seats = await sitInMemory(EVERYONE);
  const { gm, cleric } = seats;
  const [dragon] = await gm.do((op) => op.createDescribed(readNotation(DRAGON.text).descriptions));
  await gm.do((op) => op.buildUp(dragon));
  expect(sparkOf(gm, "Cleric", "Fighter", "Rogue", "Wizard")).toEqual([1, 1, 1, 1]);
  expect(gm.exported.currentSuspense()).toBe(0);

  const part = (name) => dragon.items.getName(name);
  const seatOf = (name) => seats[name.toLowerCase()];
  const ask = async (name, details, faces) => press(seatOf(name), await callOn(gm, [name], details), "Roll", faces);
  const defend = (name, stat, faces) => ask(name, { kind: "defense", stat }, faces);
  const attack = (name, target, details, faces) => ask(name, { ...details, pool: part(target).uuid }, faces);
  async function move(name, text, suspenseLeft) {
    await gm.do((op) => op.makeChallengeMove(part(name), text));
    expect(part(name).system.suspense.value).toBe(suspenseLeft);
  }
  async function wearDown(name, roll, target, faces, diceLeft) {
    await press(seatOf(name), roll, `Roll ${target}`, faces);
    expect(part(target).system.pool.value).toBe(diceLeft);
  }

  // The Wizard has the bard's seat.
  await move("BODY", "BREATHE FIRE", 1);
  await defend("Cleric", "agility", [6, 1]);
  await defend("Wizard", "agility", [6, 3]);

  const onWings = await attack("Wizard", "WINGS", { stat: "agility" }, [5, 2]);
  await press(gm, onWings, "Take suspense");
  expect(gm.exported.currentSuspense()).toBe(1);
  await wearDown("Wizard", onWings, "WINGS", [1, 2, 3, 4, 5, 6], 3);

  await move("KOBOLD MINIONS", "DIE FOR MASTER!", 1);
  await press(gm, await defend("Cleric", "brawn", [1, 2, 3]), "Bloodied");
  expect(gm.actor("Cleric").system.harm.bloodied).toBe(true);

  const onScales = await attack(
    "Fighter",
    "BODY",
    { stat: "brawn", namedThorns: ["impenetrable scales"] },
    [5, 2, 1, 3],
  );
  await press(gm, onScales, "ROAR");
  await wearDown("Fighter", onScales, "BODY", [1, 2, 4, 4, 5, 5, 6, 6], 6);
  expect(part("BODY").system.suspense.value).toBe(1);

  const roar = await callOn(gm, [], { kind: "defense", stat: "presence" });
  await press(seats.fighter, roar, "Roll", [6]);
  await press(seats.rogue, roar, "Roll", [6, 2]);
  await press(gm, await press(seats.wizard, roar, "Roll", [4]), "Mark Presence");
  expect(gm.actor("Wizard").system.stats.presence.marked).toBe(true);
  const vexed = await press(gm, await press(cleric, roar, "Roll", [1, 2]), "Vex");
  await press(cleric, vexed, "Flight");

  await move("CLAWS", "SCRATCH", 1);
  await press(gm, await defend("Fighter", "agility", [1, 2]), "Rattled");
  await move("TAIL", "TAIL SWEEP", 1);
  await press(gm, await defend("Fighter", "brawn", [1, 2, 3]), "Bloodied");
  expect(gm.actor("Fighter").system.harm).toEqual({ bloodied: true, rattled: true, desperate: false, dropped: false });

  const onBody = await attack("Rogue", "BODY", { stat: "agility" }, [6, 2, 1]);
  await wearDown("Rogue", onBody, "BODY", [1, 1, 2, 3, 4, 6], 2);

  await move("WINGS", "WIND BUFFET", 1);
  await ask("Wizard", { kind: "interrupt", stat: "wits" }, [6, 1, 1]);
  await move("TAIL", "CRUSH", 0);
  await press(gm, await defend("Rogue", "agility", [4, 1, 1]), "No damage");
  expect(await wordsOn(gm)).toContain("The trouble is only in the story.");
  expect(gm.exported.currentSuspense()).toBe(1);
  const board = JSON.stringify(cleric.exported.knownBoard());
  expect(board).toContain("fly away");
  expect(board).not.toMatch(/BREATHE FIRE/i);
});
