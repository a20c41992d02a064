import { describe, expect, test } from "vitest";
import { sitInMemory } from "./support/table.ts";
import { giveTalents, offerOf, phrases } from "./support/world.ts";

const create = (gm, name, system) =>
  gm.do(() => gm.window.Item.create({ name, type: "challenge", system: { inPlay: true, ...system } }));

const ask = (gm, names, details) =>
  gm.do(({ callForRoll }) =>
    callForRoll(
      names.map((name) => gm.actor(name)),
      { stat: "agility", ...details },
    ),
  );

async function answer(tab, call, faces) {
  tab.faces.push(...faces);
  await tab.press(call, "Roll");
  return tab.card();
}

/** The types of the messages on each card of the log. */
function log({ game, exported: { threadOf, newestOf } }) {
  const shown = game.messages.filter((card) => newestOf(threadOf(card)) === card);
  return shown.map((card) =>
    threadOf(card)
      .map(({ type }) => type)
      .join(" "),
  );
}

async function firstSight(gm, card) {
  const { threadOf, threadView } = gm.exported;
  const { view } = await threadView(threadOf(gm.card(card)), gm.card(), 0);
  const open = view.steps.flatMap(({ prompts }) => prompts).filter(({ isFolded }) => !isFolded);
  const labels = (rows) => rows.flatMap(({ buttons }) => buttons.map(({ label }) => label));
  return { shown: labels(open.flatMap(({ rows }) => rows)), further: labels(open.flatMap(({ further }) => further)) };
}

const ticksOn = async (tab, call) =>
  Object.fromEntries(
    (await tab.buttons(call)).flatMap(({ label, isTicked }) => (isTicked === undefined ? [] : [[label, isTicked]])),
  );

describe("which messages read as one card", () => {
  test("a call to one character, its pledge, roll, pool and consequence do, even when another call comes between", async () => {
    const { gm, cleric, fighter } = await sitInMemory(["gm", "cleric", "fighter"]);
    const { uuid: pool } = await create(gm, "Gate", { pool: { value: 4, max: 4 }, moves: phrases("Slam") });
    const call = await ask(gm, ["Cleric"], { pool });
    await ask(gm, ["Fighter"]);
    await fighter.press(call, "Assist");
    const rolled = await answer(cleric, call, [4, 1, 1]);
    cleric.faces.push(1, 6, 6, 6);
    await cleric.press(rolled, "Roll Gate");
    await gm.press(rolled, "Slam");
    expect(log(fighter)).toEqual(["call", "call assist roll pool note"]);
    expect(fighter.card().alias).toBe("Gate");
    expect((await gm.buttons()).map(({ label }) => label)).toContain("Call for a defense");
  });

  test("answers to a call on several are actions of their own, but a montage is one", async () => {
    const { gm, cleric, fighter } = await sitInMemory(["gm", "cleric", "fighter"]);
    for (const kind of ["action", "montage"]) {
      const call = await ask(gm, ["Cleric", "Fighter"], { kind });
      for (const tab of [cleric, fighter]) await answer(tab, call, [6, 1]);
    }
    expect(log(gm)).toEqual(["call", "roll", "roll", "call roll roll"]);
  });

  test.each([-60_000, 60_000])(
    "the latest step shows the card, though a player's clock is out by %i ms",
    async (error) => {
      const { gm, cleric } = await sitInMemory(["gm", "cleric"]);
      cleric.clockError = error;
      const rolled = await answer(cleric, await ask(gm, ["Cleric"]), [4, 1]);
      const newest = () => gm.exported.newestOf(gm.exported.threadOf(gm.card(rolled))).type;
      expect(newest()).toBe("roll");
      await gm.press(rolled, "Bloodied");
      expect(newest()).toBe("note");
    },
  );

  test("what only the GMs may see stays off the public card", async () => {
    const { gm, cleric } = await sitInMemory(["gm", "cleric"]);
    await create(gm, "Doom", { kind: "pressure", hidden: true });
    const rolled = await answer(cleric, await ask(gm, ["Cleric"]), [1, 1]);
    await gm.press(rolled, "Roll Doom");
    expect(log(gm)).toEqual(["call roll", "pool"]);
    expect(gm.card().whisper).not.toEqual([]);
    expect(gm.card().sound).toBeNull();
    expect((await firstSight(gm, rolled)).shown).toEqual([]);
  });
});

test("a messy puts the challenge's moves, its timer and suspense first, and loses none of the rest", async () => {
  const { gm, cleric } = await sitInMemory(["gm", "cleric"]);
  await create(gm, "Night", { kind: "pressure" });
  const fail = { text: "Alarm", pool: { value: 4, max: 4 } };
  const { uuid: pool } = await create(gm, "Gate", { moves: phrases("Slam", "Jam", "Creak", "Fall", "Bite"), fail });
  const { shown, further } = await firstSight(gm, await answer(cleric, await ask(gm, ["Cleric"], { pool }), [4, 1]));
  expect(shown).toEqual(["Roll Gate", "Slam", "Jam", "Creak", "Roll Alarm", "Take suspense"]);
  expect(further).toEqual(
    expect.arrayContaining(["Bloodied", "Fall", "Bite", "Roll Night", "Complicate Things", "Hit Hard…"]),
  );
});

test("a call shows spark and talents as ticks, and a free one is remembered until the scene ends", async () => {
  const { gm, fighter } = await sitInMemory(["gm", "fighter"]);
  await gm.do(async () => {
    const [mastery] = await gm.game.packs.get("grimwild-community.talents").getDocuments({ name: "Weapon Mastery" });
    await gm.actor("Fighter").createEmbeddedDocuments("Item", [mastery.toObject()]);
    await gm.actor("Fighter").update({ "system.spark.value": 1 });
  });
  const STYLE = "Weapon Mastery: In my style";
  const sources = ({ system }) => system.dice.map(({ source }) => source).join(" ");

  const first = await ask(gm, ["Fighter"]);
  expect(await ticksOn(fighter, first)).toEqual({ [STYLE]: false, "Spend a spark": false });
  for (const label of [STYLE, "Spend a spark"]) await fighter.press(first, label);
  // Four dice fail only if none shows 4 or more: 1 in 16.
  expect((await fighter.view(first)).prompts[0].rows[1].odds).toMatchObject({
    total: "4d 0t",
    success: "94% to succeed",
  });
  expect(sources(await answer(fighter, first, [6, 1, 1, 1]))).toBe("stat stat spark extra");

  const second = await ask(gm, ["Fighter"]);
  expect(await ticksOn(fighter, second)).toEqual({ [STYLE]: true });
  expect(sources(await answer(fighter, second, [6, 1, 1]))).toBe("stat stat extra");

  await gm.do(() => gm.game.system.api.newScene());
  expect(await ticksOn(fighter, await ask(gm, ["Fighter"]))).toEqual({ [STYLE]: false });
});

test("where the player picks the stat, each shows its odds", async () => {
  const { gm, fighter } = await sitInMemory(["gm", "fighter"]);
  const call = await ask(gm, ["Fighter"], { stat: undefined });
  const chances = async () =>
    (await fighter.buttons(call)).flatMap(({ label, chance }) => (chance ? `${label} ${chance}` : []));
  // Each die fails half of the time.
  const PERCENT = { 1: 50, 2: 75, 3: 88 };
  const stats = Object.entries(fighter.actor("Fighter").system.stats);
  expect((await chances()).map((text) => text.toLowerCase())).toEqual(
    stats.map(([stat, { value }]) => `${stat} ${value}d ${PERCENT[value]}%`),
  );
});

test("what happens to the whole party is one line", async () => {
  const { gm } = await sitInMemory(["gm"]);
  await gm.do(() => gm.game.system.api.endSession());
  expect((await gm.view()).lines).toEqual(["Cleric, Fighter, Rogue, and Wizard each take 1 XP."]);
});

test("an offer that is taken on a roll is told once, with what it leaves", async () => {
  const { gm, fighter } = await sitInMemory(["gm", "fighter"]);
  await giveTalents(fighter, "Fighter", "weapon-mastery");
  const call = await ask(gm, ["Fighter"]);
  await fighter.press(call, "Weapon Mastery: In my style");
  const rolled = await answer(fighter, call, [4, 1, 1]);
  await fighter.press(rolled, "Add a critical bonus (1 Mastery)");
  const { threadOf, threadView } = fighter.exported;
  const { view } = await threadView(threadOf(fighter.card()), fighter.card(), 0);
  expect(view.steps.flatMap(({ lines }) => lines)).toEqual([
    "Fighter uses Weapon Mastery: In my style",
    "Fighter is down to 1 of their Mastery.",
  ]);
  await gm.do(({ api }) => api.newScene());
  expect((await gm.view()).lines).toContain("Fighter adds 1 to their Mastery, making 2.");
});

test("a tick pool is offered as a tick, and any other as a roll", async () => {
  const { gm, cleric } = await sitInMemory(["gm", "cleric"]);
  await gm.do((op) => op.changeSettings({ tickPools: true }));
  const { uuid: pool } = await create(gm, "Gate", { ticks: true });
  await create(gm, "Bell", { kind: "timer", ticks: true });
  await create(gm, "Fire", { kind: "pressure" });
  const rolled = await answer(cleric, await ask(gm, ["Cleric"], { pool }), [4, 1]);
  const { shown, further } = await firstSight(gm, rolled);
  expect([...shown, ...further]).toEqual(expect.arrayContaining(["Tick Gate", "Tick Bell", "Roll Fire"]));
});

test("a folded card tells of a pool that a push has emptied", async () => {
  const { gm, cleric } = await sitInMemory(["gm", "cleric"]);
  const { uuid: pool } = await create(gm, "Gate", { pool: { value: 1, max: 4 } });
  const rolled = await answer(cleric, await ask(gm, ["Cleric"], { pool }), [6, 1]);
  cleric.faces.push(6);
  const thrown = await cleric.press(rolled, "Roll Gate");
  await cleric.do((op) => op.push(cleric.card(thrown), cleric.actor("Cleric"), "brawn"));
  const { threadOf, threadView } = gm.exported;
  const { view } = await threadView(threadOf(gm.card()), gm.card(), 3);
  expect(view.gist.lines).toEqual(["Gate: Still 1d", "Victory: Gate is overcome."]);
});

test("a helper's talent is told once", async () => {
  const { gm, cleric, fighter } = await sitInMemory(["gm", "cleric", "fighter"]);
  await giveTalents(fighter, "Fighter", "weapon-mastery");
  const call = await ask(gm, ["Cleric"]);
  for (const label of ["Weapon Mastery: In my style", "Assist"]) await fighter.press(call, label);
  await answer(cleric, call, [6, 1, 1, 1]);
  const { threadOf, threadView } = gm.exported;
  const { view } = await threadView(threadOf(gm.card()), gm.card(), 0);
  expect(view.steps.flatMap(({ lines }) => lines).filter((line) => line.includes("Weapon Mastery"))).toHaveLength(1);
});

test("nothing waits for a player once the session has ended", async () => {
  const { gm, cleric } = await sitInMemory(["gm", "cleric"]);
  await ask(gm, ["Cleric"]);
  expect(await cleric.exported.whatWaits()).toHaveLength(1);
  await gm.do(({ api }) => api.endSession());
  expect(await cleric.exported.whatWaits()).toEqual([]);
});

test.each(["rogue", "gm"])("a roll is shown to the %s in the same way before it is stored as after", async (seat) => {
  const { table, [seat]: tab } = await sitInMemory([seat]);
  await giveTalents(tab, "Rogue", "inspiration", "sorcery", "weapon-mastery", "expertise");
  await tab.do(() => tab.actor("Rogue").update({ "system.spark.value": 2 }));
  const shown = async (card) => JSON.stringify((await tab.exported.threadView([card], card, 0)).view);
  const ticks = [offerOf(tab.actor("Rogue"), "expertise", "skill")];

  for (const [faces, order, offered] of [
    [[1, 2, 3], { ticks }, "Add Competence"],
    [[6, 6, 1], { spark: 1 }, "Greater effect"],
    [[1, 1, 8], { thorns: 1 }, "Disaster"],
  ]) {
    let early;
    tab.window.Hooks.once("preCreateChatMessage", (card) => {
      tab.lines.toServer.isHeld = true;
      early = shown(card).finally(() => (tab.lines.toServer.isHeld = false));
    });
    tab.faces.push(...faces);
    const card = await table.until(tab.exported.roll(tab.actor("Rogue"), { kind: "action", stat: "wits", ...order }));
    expect(await early).toContain(offered);
    expect(await early).toBe(await shown(card));
  }
});
