/** A short game with every one of the practice table's assumptions turned the other way. */
import { expect, test } from "vitest";
import { flipped } from "../../tools/practice-table/shared/assumptions.ts";
import {
  button,
  card,
  createChallenge,
  dialog,
  expectOutcomes,
  expectText,
  expectValue,
  openSheet,
  sharedTable,
  withDocument,
} from "./support/game.ts";
import { openScreen, part } from "./support/gm-screen.ts";
import { forEachGeneration, scriptDice } from "./support/index.ts";

forEachGeneration((generation) => {
  const seats = sharedTable(generation, ["cleric"], { assumptions: flipped("all") });

  test("a player edits their sheet and rolls", async () => {
    const { gm, cleric } = seats;
    const sheet = await openSheet(cleric, "Cleric", "edit");
    await sheet.getByRole("spinbutton", { name: "Brawn" }).fill("2");
    await cleric.keyboard.press("Tab");
    await expectValue(gm, "Cleric", "stats.brawn.value").toBe(2);
    await sheet.getByLabel("Mark Brawn").check();
    await expectValue(cleric, "Cleric", "stats.brawn.marked").toBe(true);

    await button(await openSheet(cleric, "Cleric"), "Roll Brawn").click();
    await scriptDice(cleric, [6, 1, 8]);
    await button(dialog(cleric), "Roll").click();
    await expectOutcomes(gm).toEqual(["messy"]);
    await expectValue(gm, "Cleric", "stats.brawn.marked").toBe(false);
    await expectText(card(cleric)).toContain("Brawn");
  });

  test("notes that are still being written are saved when the sheet closes", async () => {
    const { gm, cleric } = seats;
    const sheet = await openSheet(cleric, "Cleric", "edit");
    await button(sheet, "Notes").click();
    await button(sheet, "Edit text").click();
    await cleric.keyboard.type("The well is dry");
    await button(sheet, "Close window").click();
    await sheet.waitFor({ state: "detached" });
    await expectValue(gm, "Cleric", "notes").toBe("<p>The well is dry</p>");
  });

  test("a player takes a talent that the GM made", async () => {
    const { gm, cleric } = seats;
    await gm.evaluate(
      async () => void (await Item.create({ name: "Grit", type: "talent", ownership: { default: 2 } })),
    );
    const sheet = await openSheet(cleric, "Cleric");
    await cleric.evaluate(() => ui.items.activate());
    await cleric.locator("#items .directory-item").dragTo(sheet.locator(".window-content"));
    await expect.poll(() => withDocument(gm, "Cleric", ({ items }) => items.map(({ name }) => name))).toEqual(["Grit"]);
    await cleric.evaluate(() => ui.chat.activate());
  });

  test("a button keeps the keyboard through a redraw, whatever the id of its document", async () => {
    const { gm } = seats;
    await createChallenge(gm, "7 Gates", 3, { inPlay: true });
    for (const [window, dice] of [
      [part(await openScreen(gm), "7 Gates"), "4d"],
      [await openSheet(gm, "7 Gates"), "5d"],
    ]) {
      const more = window.locator('.gw-pool [id$="-more"]').first();
      await more.press("Enter");
      await expectText(window.locator(".gw-pool-size").first()).toBe(dice);
      expect(await more.evaluate((control) => control.matches(":focus"))).toBe(true);
    }
  });

  test("the lines of a monster's table come back as they were stored", async () => {
    const { gm } = seats;
    const tables = { moods: { name: "Moods", results: "Hungry\nAsleep" } };
    await gm.evaluate(async (system) => void (await Actor.create({ name: "Troll", type: "monster", system })), {
      tables,
    });
    const sheet = await openSheet(gm, "Troll", "edit");
    expect(await sheet.locator('[name="system.tables.moods.results"]').inputValue()).toBe("Hungry\nAsleep");
  });
});
