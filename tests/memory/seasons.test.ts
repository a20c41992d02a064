import { describe, expect, it } from "vitest";
import { switchedOn } from "../table/support/maps.ts";
import { idOf } from "../table/support/party.ts";
import { sitInMemory } from "./support/table.ts";
import { challenge, stateSeenBy, worldWith } from "./support/world.ts";

const treasure = (name, tier) => ({
  _id: idOf(name),
  name,
  type: "treasure",
  system: { tier, key: name.toLowerCase() },
});
const HOME = { _id: idOf("Home"), name: "Home", type: "party", ownership: { default: 3 } };
const TREASURES = [treasure("Purse", "minor"), treasure("Crown", "major"), treasure("Hoard", "mythic")];

const sit = (seats, switches, { home = {}, ...more } = {}) =>
  sitInMemory(seats, {
    world: worldWith({
      Actor: [{ ...HOME, items: TREASURES, system: home }],
      Setting: switchedOn(...switches),
      ...more,
    }),
  });
const setting = (tab, key) => tab.game.settings.get("grimwild-community", key);

describe("the calendar", () => {
  it("names a month as it first arrives, gives it three details, and keeps the name for next year", async () => {
    const { gm, cleric } = await sit(["gm", "cleric"], ["calendar"]);
    gm.faces.push(3, 1);
    await gm.do((op) => op.turnCalendar("month"));
    expect((await cleric.view()).lines).toEqual([
      expect.stringMatching(/^Mossbloom is here, with [^,]+, [^,]+,? and [^,]+\.$/),
    ]);
    for (let season = 0; season < 4; season++) await gm.do((op) => op.turnCalendar("season"));
    expect([setting(cleric, "month"), cleric.exported.dateInWords(13)]).toEqual([13, "Mossbloom"]);
  });

  it("with the timer, turns the season when 3d have run out", async () => {
    const { gm } = await sit(["gm"], ["calendar"]);
    await gm.do((op) => op.setCalendar({ style: "timer", year: 1, season: "winter", part: "height", timer: 3 }));
    const dates = [];
    for (const faces of [[1, 4, 3], [2]]) {
      gm.faces.push(...faces);
      await gm.do((op) => op.turnCalendar("month"));
      dates.push([gm.exported.dateInWords(setting(gm, "month")), setting(gm, "seasonTimer")]);
    }
    expect(dates).toEqual([
      ["Winter", 1],
      ["Spring", 3],
    ]);
  });
});

it("each hex flower remembers its own place", async () => {
  const { gm } = await sit(["gm"], ["hexFlowers"]);
  const lines = [];
  for (const [key, face] of [
    ["spring-weather", 2],
    ["fenland", 5],
    ["spring-weather", 2],
  ]) {
    gm.faces.push(face);
    lines.push(...(await gm.view(await gm.do((op) => op.rollFlower(key)))).lines);
  }
  expect(lines).toEqual([
    "A 2 leads to hex 4: Cloudy and windy.",
    "A 5 leads to hex 1: Reed beds.",
    "A 2 leads to hex 7: Thunderstorms.",
  ]);
  await expect(gm.do((op) => op.rollFlower("spring-details"))).rejects.toMatchObject({ code: "NotAFlower" });
});

describe("expanded downtime", () => {
  const conditions = {
    cold: { name: "Cold", duration: "short", sort: 1 },
    arm: { name: "Arm", duration: "long", sort: 2 },
    leg: { name: "Leg", duration: "long", sort: 3 },
    eye: { name: "Eye", duration: "permanent", sort: 4 },
  };
  const hurt = { system: { harm: { bloodied: true }, story: { value: 0 }, conditions } };
  const NAMES = ["Cleric", "Fighter", "Rogue"];

  async function begin(gm, terms) {
    const card = await gm.do((op) =>
      op.beginDowntime(
        NAMES.map((name) => gm.actor(name)),
        terms,
      ),
    );
    const choose = (tab, name, choice) =>
      tab.do((op) => op.chooseDowntime(tab.card(card), tab.actor(name), choice.treasure ? "second" : "first", choice));
    return { card, choose, book: (kept) => gm.do((op) => op.bookDowntime(card, kept)) };
  }

  it("books every action, the calendar, the factions and the stockpile, under one undo", async () => {
    const home = { stockpiles: { main: { dice: 5 } }, assets: { ferry: { name: "Ferry", sort: 1 } } };
    const more = { home, changes: { Cleric: hurt, Fighter: hurt }, Item: [challenge("War", 2, { kind: "campaign" })] };
    const { gm, cleric } = await sit(["gm", "cleric"], ["calendar", "expandedDowntime", "community"], more);
    await gm.do((op) =>
      op.planAsset(gm.actor("Home"), { name: "Loft", tier: "minor", benefit: "", recurs: false, shares: {} }),
    );
    const before = stateSeenBy(gm);
    const { card, choose, book } = await begin(gm, {
      span: "season",
      rollsFactions: true,
      ticked: [`stockpile-${HOME._id}`],
    });
    expect((await cleric.view(card)).tags).toEqual(["A season"]);
    await cleric.press(card, "Rest");
    const purse = gm.actor("Home").items.getName("Purse").uuid;
    await expect(choose(cleric, "Cleric", { action: "rest", treasure: purse })).rejects.toMatchObject({
      code: "SameActionTwice",
    });
    await choose(cleric, "Cleric", { action: "unwind", treasure: purse });
    await choose(gm, "Fighter", { action: "goal", text: "Forge a blade", dice: 4 });
    await expect(choose(gm, "Fighter", { action: "rest", treasure: purse })).rejects.toMatchObject({
      code: "NoTreasureToSell",
    });
    await choose(gm, "Rogue", { action: "venture" });

    gm.faces.push(...[1, 1], ...[1, 4, 5, 6], ...[2, 6], ...[1, 2, 3, 1, 2]);
    const booked = await book(["leg"]);
    const [rested, busy, { system, items }] = [gm.actor("Cleric").system, gm.actor("Fighter").system, gm.actor("Home")];
    expect([rested.harm.bloodied, Object.keys(rested.conditions), rested.spark.value]).toEqual([
      false,
      ["leg", "eye"],
      1,
    ]);
    expect([busy.harm.bloodied, Object.keys(busy.conditions).length, busy.story.value]).toEqual([true, 4, 2]);
    expect([gm.item("Forge a blade").system.pool.value, gm.item("War").system.pool.value]).toEqual([3, 1]);
    expect([setting(gm, "month"), items.map(({ name }) => name)]).toEqual([3, ["Crown", "Hoard"]]);
    expect(Object.values(system.assets).map(({ isBuilt, paid }) => [isBuilt, paid.main])).toEqual([
      [true, 4],
      [false, 1],
    ]);
    expect(gm.game.messages.filter(({ type }) => type === "call").map((call) => call.system.kind)).toEqual(["story"]);
    await expect(book()).rejects.toMatchObject({ code: "AlreadyDone" });

    await gm.press(booked, "Undo");
    const { settings, items: pools, actors } = stateSeenBy(gm);
    expect({ settings, pools }).toEqual({ settings: before.settings, pools: before.items });
    expect(actors).toEqual(before.actors);
    expect((await gm.buttons(card)).map(({ label }) => label)).toContain("Let the time pass");
  });

  it("keeps a goal from one downtime to the next, and a plan only until then", async () => {
    const { gm, cleric } = await sit(["gm", "cleric"], ["expandedDowntime"]);
    const first = await begin(gm);
    await first.choose(cleric, "Cleric", { action: "plan", text: "Horses" });
    await first.choose(gm, "Rogue", { action: "plan", text: "A bribe" });
    await first.choose(gm, "Fighter", { action: "goal", text: "Blade", dice: 2 });
    gm.faces.push(1, 6);
    await first.book();
    await cleric.do((op) => op.usePlan(cleric.actor("Cleric")));
    expect(["Cleric", "Rogue"].map((name) => gm.actor(name).system.plan)).toEqual(["", "A bribe"]);
    expect(gm.actor("Cleric").system.story.value).toBe(2);

    const second = await begin(gm);
    await second.choose(gm, "Fighter", { action: "goal", goal: gm.item("Blade").uuid });
    gm.faces.push(3);
    await second.book();
    expect([gm.item("Blade").system.pool.value, gm.actor("Rogue").system.plan]).toEqual([0, ""]);
  });
});

describe("a community", () => {
  const plan = (tab, name, tier, more) =>
    tab.do((op) => op.planAsset(tab.actor("Home"), { name, tier, benefit: "", recurs: false, shares: {}, ...more }));
  const roll = (tab, ...faces) => (tab.faces.push(...faces), tab.do((op) => op.rollStockpiles(tab.actor("Home"))));
  const asset = (tab, name) => Object.values(tab.actor("Home").system.assets).find((each) => each.name === name);

  it("turns treasure into 2d, 4d or 8d, and carries a surplus over to an asset that is planned later", async () => {
    const { cleric } = await sit(["cleric"], ["community"]);
    const sizes = [];
    for (const { _id } of TREASURES) {
      await cleric.do((op) => op.stockTreasure(cleric.actor("Home"), _id));
      sizes.push(cleric.actor("Home").system.stockpiles.main.dice);
    }
    expect([sizes, cleric.actor("Home").items.size]).toEqual([[2, 6, 14], 0]);
    await expect(roll(cleric)).rejects.toMatchObject({ code: "NothingToBuild" });
    await plan(cleric, "Ferry", "minor");
    const card = await roll(cleric, ...Array(7).fill(3), ...Array(7).fill(4));
    expect((await cleric.view(card)).lines).toContain("Carried over to the next asset: 3.");
    await plan(cleric, "Moot", "major");
    expect([asset(cleric, "Ferry").isBuilt, asset(cleric, "Moot").paid]).toEqual([true, { main: 3 }]);
  });

  it("splits a cost among stockpiles, and rolls only those that it needs", async () => {
    const stockpiles = {
      main: { dice: 3 },
      stone: { name: "Stone", dice: 2, sort: 1 },
      lore: { name: "Lore", dice: 2, sort: 2 },
    };
    const { gm } = await sit(["gm"], ["community"], { home: { stockpiles } });
    await expect(plan(gm, "Wall", "minor", { shares: { stone: 5 } })).rejects.toMatchObject({ code: "BadCount" });
    await plan(gm, "Wall", "minor", { shares: { stone: 2 } });
    await roll(gm, ...[1, 1, 1], ...[1, 6]);
    expect([asset(gm, "Wall").paid, gm.faces]).toEqual([{ main: 2, stone: 1 }, []]);
    await roll(gm, 2);
    expect([asset(gm, "Wall").isBuilt, gm.actor("Home").system.stockpiles.lore.dice]).toEqual([true, 2]);
  });

  it("gets a recurring bonus back with each downtime, and a one-off never", async () => {
    const built = { tier: "major", isBuilt: true };
    const assets = { baths: { ...built, name: "Baths", recurs: true }, bell: { ...built, name: "Bell" } };
    const { gm } = await sit(["gm"], ["community"], { home: { assets } });
    for (const id of ["baths", "bell"]) await gm.do((op) => op.useBonus(gm.actor("Home"), id));
    await expect(gm.do((op) => op.useBonus(gm.actor("Home"), "bell"))).rejects.toMatchObject({ code: "AlreadyDone" });
    await gm.do(() => gm.game.system.api.downtime());
    expect(["Baths", "Bell"].map((name) => asset(gm, name).isUsed)).toEqual([false, true]);
  });
});
