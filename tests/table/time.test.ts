import { expect, test } from "vitest";
import { bar, giveTalents, passTime, preview, send } from "./support/campaign.ts";
import {
  button,
  card,
  cards,
  createChallenge,
  dialog,
  edit,
  expectCount,
  expectSuspense,
  expectText,
  expectValue,
  openSheet,
  sharedTable,
} from "./support/game.ts";
import { Actions, openScreen } from "./support/gm-screen.ts";
import { forEachGeneration, scriptDice } from "./support/index.ts";
import { expectTracker } from "./support/talents.ts";

const LEVEL_3 = 5;

const undoLatest = async (page, title) => {
  const latest = cards(page)
    .filter({ has: page.locator(".gw-title", { hasText: title }) })
    .last();
  await button(latest, "Undo").click();
  await latest.locator(".gw-title").getByText("Undone").waitFor({ state: "attached" });
};

forEachGeneration((generation) => {
  const seats = sharedTable(generation, ["cleric"]);

  test("every route to a new session refills the same things, and a new scene only its own", async () => {
    const { gm, cleric } = seats;
    for (const name of ["Cleric", "Fighter"]) await edit(gm, name, { "system.xp": LEVEL_3 });
    await giveTalents(gm, "Cleric", {
      "Channel Divinity": { trackers: { major: 1, minorA: 0, minorB: 2 } },
      Healer: { trackers: { miracle: 0 } },
    });
    await giveTalents(gm, "Fighter", {
      "Weapon Mastery": { trackers: { mastery: 0 } },
      Bulwark: { trackers: { bulwark: 0 } },
    });
    const own = await openSheet(cleric, "Cleric");
    const fighter = await openSheet(cleric, "Fighter");
    async function expectLeft(...values) {
      for (const [at, key] of ["major", "minorA", "minorB", "miracle", "mastery", "bulwark"].entries())
        await expectTracker(at < 4 ? own : fighter, key).toBe(values[at]);
    }
    async function fromSheet(page, name) {
      await button(await openSheet(page, name), "Rest").click();
      await dialog(page).getByRole("combobox").selectOption({ label: "Start a session" });
      await send(page, "Start a session");
    }

    await passTime(gm, "New scene");
    await expectLeft(1, 0, 2, 0, 3, 0);
    await undoLatest(gm, "New scene");

    const routes = [
      () => passTime(gm, "Start a session"),
      () => gm.evaluate(() => game.system.api.startSession().then(() => true)),
      async () => {
        await button(await openScreen(gm), "Start session").click();
        await send(gm, "Start a session");
        await button(bar(gm), "GM screen").click();
      },
    ];
    for (const route of routes) {
      await expectLeft(1, 0, 2, 0, 0, 0);
      await route();
      await expectLeft(7, 5, 5, 0, 3, 2);
      await expectSuspense(gm).toBe(1);
      await undoLatest(gm, "The session begins");
    }
    await fromSheet(cleric, "Cleric");
    await fromSheet(gm, "Fighter");
    await expectLeft(7, 5, 5, 0, 3, 2);
    await expectSuspense(gm).toBe(0);
  });

  test("a character who has a path and no player is named as left out", async () => {
    const { gm } = seats;
    await edit(gm, "Cleric", { "system.xp": 1 });
    const items = [{ name: "Bard", type: "path" }];
    await gm.evaluate((data) => Actor.create(data).then(Boolean), { name: "Understudy", type: "character", items });
    await button(bar(gm), "Start a session").click();
    await expectText(dialog(gm)).toContain("Left out, as they have no player: Understudy.");
    await send(gm, "Start a session");
    await expectValue(gm, "Cleric", "spark.value").toBe(1);
    await expectValue(gm, "Understudy", "spark.value").toBe(0);
  });

  test("a session starts in two actions and prompts for omens; whoever missed it gets no XP", async () => {
    const { gm, cleric, table } = seats;
    await edit(gm, "Cleric", { "system.xp": 1, "system.story.value": 0 });
    await giveTalents(gm, "Cleric", { Augury: {} });
    const actions = new Actions();
    await passTime(gm, "Start a session", actions);
    expect(actions.count).toBe(2);
    for (const name of ["Cleric", "Fighter", "Rogue", "Wizard"]) await expectValue(gm, name, "spark.value").toBe(1);
    await expectValue(gm, "Cleric", "story.value").toBe(2);
    await undoLatest(gm, "The session begins");

    const writes = table.writes.length;
    await button(bar(gm), "Start a session").click();
    await preview(gm).getByRole("checkbox", { name: "Rogue" }).uncheck();
    await expectText(preview(gm)).toMatch(/Fighter gains a spark[^]*Rogue\s+Left out[^]*Suspense goes from 0 to 1/);
    expect(table.writes).toHaveLength(writes);
    await send(gm, "Start a session");
    await expectValue(gm, "Rogue", "spark.value").toBe(0);
    await scriptDice(cleric, [6, 2]);
    await button(card(cleric, "The session begins"), /Read the omens/).click();
    await expectText(card(cleric)).toContain("6, 2");

    await button(bar(gm), "End the session").click();
    await dialog(gm)
      .getByRole("checkbox", { name: /standout/ })
      .check();
    await expectText(preview(gm)).toMatch(/Cleric takes 2 XP, and has 3. Cleric reaches level 2! .*Omens/);
    await send(gm, "End the session");
    await expectValue(gm, "Fighter", "xp").toBe(2);
    await expectValue(gm, "Rogue", "xp").toBe(0);
    await undoLatest(gm, "The session ends");
    await expectValue(gm, "Cleric", "xp").toBe(1);
  });

  test("a rest only heals; downtime also refills, cures what is ticked and moves the factions", async () => {
    const { gm, cleric } = seats;
    const hurt = { stats: { wits: { marked: true } }, harm: { bloodied: true, desperate: true }, story: { value: 0 } };
    const conditions = { a: { name: "Winded", duration: "short" }, b: { name: "Cursed", duration: "long", sort: 1 } };
    await edit(gm, "Cleric", { system: { ...hurt, conditions } });
    await button(await openSheet(cleric, "Cleric"), "Rest").click();
    await send(cleric, "Rest");
    await expectValue(gm, "Cleric", "harm").toEqual({
      bloodied: false,
      rattled: false,
      desperate: false,
      dropped: false,
    });
    await expectValue(gm, "Cleric", "stats.wits.marked").toBe(false);
    await expectValue(gm, "Cleric", "story.value").toBe(0);
    await undoLatest(cleric, "A rest");
    await expectValue(gm, "Cleric", "harm.desperate").toBe(true);

    await createChallenge(gm, "Winter", 3, { kind: "campaign", inPlay: true, hidden: true });
    await scriptDice(gm, [1, 5, 6]);
    await passTime(gm, "Downtime");
    await expectValue(gm, "Cleric", "harm.desperate").toBe(false);
    await expectValue(gm, "Cleric", "conditions").toEqual({ b: expect.objectContaining({ name: "Cursed" }) });
    await expectValue(gm, "Cleric", "story.value").toBe(2);
    await expectValue(gm, "Cleric", "spark.value").toBe(0);
    await expectValue(gm, "Winter", "pool.value").toBe(2);
    await button(card(gm, "have their story back"), "Finish a faction's goal").click();
    await send(gm, "Finish a faction's goal");
    await expectValue(gm, "Winter", "pool.value").toBe(0);
    await expectCount(cleric.locator("#chat").getByText("Winter")).toBe(0);
  });
});
