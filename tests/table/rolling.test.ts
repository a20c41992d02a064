import { describe, expect, test } from "vitest";
import {
  apiRoll,
  button,
  card,
  cards,
  dialog,
  edit,
  expectCount,
  expectOutcomes,
  expectText,
  expectValue,
  notices,
  openSheet,
  outcomes,
  say,
  setPrivacy,
  sharedTable,
} from "./support/game.ts";
import { forBothGenerations, forEachGeneration, scriptDice } from "./support/index.ts";

const total = (page) => expectText(dialog(page).locator(".gw-odds .gw-headline"));
const formulas = (page) =>
  page.evaluate(() => game.messages.map(({ rolls }) => rolls.map(({ formula }) => formula).join()));

forEachGeneration((generation) => {
  const seats = sharedTable(generation, ["cleric"]);

  describe("the roll dialog", () => {
    test("adds the thorns of stored damage, and the roll clears only the mark", async () => {
      const { cleric } = seats;
      const sheet = await openSheet(cleric, "Cleric");
      await sheet.getByLabel("Bloodied").check();
      await expectValue(cleric, "Cleric", "harm.bloodied").toBe(true);
      await sheet.getByLabel("Mark Agility").check();
      await expectValue(cleric, "Cleric", "stats.agility.marked").toBe(true);

      await button(sheet, "Roll Brawn").click();
      await total(cleric).toBe("3d 1t");
      await dialog(cleric).getByRole("combobox", { name: "Stat" }).selectOption("wits");
      await total(cleric).toBe("1d 0t");
      await dialog(cleric).getByRole("combobox", { name: "Stat" }).selectOption("agility");
      await total(cleric).toBe("2d 2t");
      await expectText(dialog(cleric).locator("label:has(:checked[type=checkbox])")).toMatch(/Mark\s+Bloodied/);
      await scriptDice(cleric, [4, 1, 2, 3]);
      await button(dialog(cleric), "Roll").click();

      await expectValue(cleric, "Cleric", "stats.agility.marked").toBe(false);
      await expectValue(cleric, "Cleric", "harm.bloodied").toBe(true);
      await expectText(card(cleric).locator("figcaption")).toBe("Agility\nMark\nBloodied");
    });

    test("moves the odds, follows the sheet, and changes nothing when cancelled", async () => {
      const { table, cleric } = seats;
      await edit(cleric, "Cleric", { "system.spark.value": 2 });
      const sheet = await openSheet(cleric, "Cleric");
      await button(sheet, "Roll Wits").click();
      const odds = () => expectText(dialog(cleric).locator("dd"));
      await odds().toBe("0.0%\n16.7%\n33.3%\n50.0%\n0.0%");
      await dialog(cleric).getByRole("radio", { name: "1" }).check();
      await odds().toBe("2.8%\n27.8%\n44.4%\n25.0%\n0.0%");
      await sheet.getByLabel("Rattled").check();
      await total(cleric).toBe("2d 1t");
      await cleric.waitForFunction(() => game.user.character.statuses.has("rattled"));

      const writes = table.writes.length;
      await button(dialog(cleric), "Cancel").click();
      await dialog(cleric).waitFor({ state: "detached" });
      await expectValue(cleric, "Cleric", "spark.value").toBe(2);
      expect(table.writes.length).toBe(writes);
    });

    test("refuses a count that is no count, and spends no spark", async () => {
      const { cleric } = seats;
      await edit(cleric, "Cleric", { "system.spark.value": 1 });
      await button(await openSheet(cleric, "Cleric"), "Roll Brawn").click();
      await dialog(cleric).getByRole("radio", { name: "1" }).check();
      await scriptDice(cleric, []);
      for (const [typed, shown] of [
        ["500", "500"],
        ["-1", "-1"],
        ["2.5", "2.5"],
        ["1e", "NaN"],
      ]) {
        await dialog(cleric).getByLabel("Extra dice").clear();
        await dialog(cleric).getByLabel("Extra dice").pressSequentially(typed);
        const message = `Extra dice must be a whole number from 0 to 100, not ${shown}.`;
        await expectText(dialog(cleric).getByRole("alert")).toBe(message);
        await button(dialog(cleric), "Roll").click();
        await expectText(notices(cleric)).toContain(message);
      }
      await expect(apiRoll(cleric, "Cleric", { stat: "brawn", thorns: "abc", spark: 1 })).rejects.toThrow('not "abc"');
      await expectValue(cleric, "Cleric", "spark.value").toBe(1);
      await expectCount(cards(cleric)).toBe(0);
    });

    test("takes a condition's name as text, whatever is in it", async () => {
      const { gm, cleric } = seats;
      const name = 'Half-blind — left eye (-2d) <old> & "sore"';
      const sheet = await openSheet(cleric, "Cleric", "edit");
      await button(sheet, "Add a condition").click();
      await sheet.getByLabel("Condition", { exact: true }).fill(name);
      await button(sheet, "Done").click();
      await button(sheet, "Roll Agility").click();
      await dialog(cleric).getByLabel(name).check();
      await scriptDice(cleric, [6, 1, 8]);
      await button(dialog(cleric), "Roll").click();

      await expectText(card(gm).locator("figcaption")).toBe(`Agility\n${name}`);
      expect(await formulas(gm)).toEqual(["2d6 + 1d8"]);
    });

    test("is skipped by a shift-click, and a double one rolls once", async () => {
      const { cleric } = seats;
      await scriptDice(cleric, [6, 6, 1]);
      await button(await openSheet(cleric, "Cleric"), "Roll Brawn").dblclick({ modifiers: ["Shift"] });
      await expectOutcomes(cleric).toEqual(["critical"]);
    });
  });
});

// The generations differ in what their chat box sends, and in how they name a roll's privacy.
forBothGenerations((generation) => {
  const seats = sharedTable(generation, ["cleric", "fighter"]);

  describe("typed rolls", () => {
    test("are taken as plain text and as HTML, and other lines are left to Foundry", async () => {
      const { cleric } = seats;
      await scriptDice(cleric, [1, 2, 3, 4, 1, 2, 1, 2, 3, 6, 1, 7, 17]);
      for (const [count, line] of ["/r 4d2t", "<p>/R 4D 2T # a &lt;leap&gt;</p>"].entries()) {
        await cleric.evaluate((text) => ui.chat.processMessage(text).then(() => true), line);
        await expectCount(cards(cleric)).toBe(count + 1);
      }
      await say(cleric, "/r 1d20");
      await expectCount(cards(cleric)).toBe(3);
      await say(cleric, "I roll 4d2t");
      await expectCount(cards(cleric)).toBe(4);

      expect(await formulas(cleric)).toEqual(["4d6 + 2d8", "4d6 + 2d8", "1d20", ""]);
      expect(await outcomes(cleric)).toEqual(["messy", "messy"]);
      await expectText(cards(cleric).nth(1)).toContain("a <leap>");
    });

    test("throw a loose pool, and keep the privacy that was typed", async () => {
      const { gm, cleric, fighter } = seats;
      await scriptDice(cleric, [1, 3, 4, 6]);
      await say(cleric, "/gmr 4p # torches");
      for (const page of [gm, cleric]) await expectText(card(page)).toMatch(/torches[^]*4d down to 2d/);
      await expectCount(cards(fighter)).toBe(1);
      expect(await card(fighter).innerHTML()).not.toMatch(/torches|gw-die/);
    });

    test.each([
      ["/r 101d", "Dice must be a whole number from 1 to 100, not 101."],
      ["/r 2d101t", "Thorns must be a whole number from 0 to 100, not 101."],
      ["/r 0p", "not 0."],
      ["/r 2.5d", 'not "2.5".'],
    ])("%s is refused", async (line, message) => {
      const { cleric } = seats;
      await scriptDice(cleric, []);
      await say(cleric, line);
      await expectText(notices(cleric)).toContain(message);
      await expectCount(cards(cleric)).toBe(0);
    });
  });

  describe("privacy", () => {
    test.each([
      ["public", [true, true, true]],
      ["gm", [true, true, false]],
      ["blind", [true, false, false]],
      ["self", [false, true, false]],
    ])("a %s roll is seen by the GM, the roller and another player: %j", async (mode, seen) => {
      const pages = [seats.gm, seats.cleric, seats.fighter];
      await setPrivacy(seats.cleric, mode);
      await scriptDice(seats.cleric, [6]);
      await apiRoll(seats.cleric, "Cleric", { stat: "wits" });
      for (const [index, page] of pages.entries()) {
        await expectCount(cards(page)).toBe(1);
        expect(/Perfect|gw-die/.test(await card(page).innerHTML())).toBe(seen[index]);
      }
    });
  });
});
