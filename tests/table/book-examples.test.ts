/** The book's examples of play, through sheets and dialogs. `tests/memory` plays those that need only the cards. */
import { describe, expect, test } from "vitest";
import {
  box,
  button,
  call,
  card,
  cards,
  createChallenge,
  dialog,
  edit,
  expectCount,
  expectOutcomes,
  expectText,
  expectValue,
  openSheet,
  sendCall,
  sharedTable,
} from "./support/game.ts";
import { forEachGeneration, reload, scriptDice } from "./support/index.ts";

async function rollFromSheet(page, sheet, stat, difficulty, faces) {
  await scriptDice(page, faces);
  await button(sheet, `Roll ${stat}`).click();
  await dialog(page).getByLabel("Difficulty").fill(String(difficulty));
  await button(dialog(page), "Roll").click();
  await dialog(page).waitFor({ state: "detached" });
}

async function press(page, text, name, faces) {
  if (faces) await scriptDice(page, faces);
  await button(cards(page, text), name).last().click();
}

/** Checks in every browser, and again after each has reloaded. */
async function beforeAndAfterReload(pages, check) {
  for (const page of pages) await check(page);
  await Promise.all(pages.map(reload));
  for (const page of pages) await check(page);
}

/** Counts, in the page, each click and each field typed in. */
async function countActions(page) {
  await page.evaluate(() => {
    globalThis.actions = new Set();
    document.addEventListener("click", (event) => globalThis.actions.add(event), true);
    document.addEventListener(
      "input",
      ({ target }) => target.type === "checkbox" || globalThis.actions.add(target),
      true,
    );
  });
  return () => page.evaluate(() => globalThis.actions.size);
}

forEachGeneration((generation) => {
  const seats = sharedTable(generation, ["cleric", "wizard"]);

  describe("through the sheets", () => {
    test("The Minotaur King", async () => {
      const { gm, cleric } = seats;
      await rollFromSheet(cleric, await openSheet(cleric, "Cleric"), "Brawn", 2, [2, 3, 5, 7, 8]);

      await beforeAndAfterReload([gm, cleric], async (page) => {
        await expectOutcomes(page).toEqual(["disaster"]);
        await expectText(card(page)).toContain("Cut from Messy by Difficulty.");
        const dice = await card(page)
          .getByRole("img")
          .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
        expect(dice).toEqual([
          "Die showing 2",
          "Die showing 3",
          "Die showing 5, the highest",
          "Thorn showing 7, which cuts",
          "Thorn showing 8, which cuts",
        ]);
        const sheet = await openSheet(page, "Cleric");
        await expectCount(sheet.locator('[data-path="system.spark.value"][aria-pressed="true"]')).toBe(1);
      });
    });

    test("Kobold Trials", async () => {
      const { gm, wizard } = seats;
      await createChallenge(gm, "Trial by Ordeal", 4, { inPlay: true });
      const [trial, sheet] = [await openSheet(gm, "Trial by Ordeal"), await openSheet(wizard, "Wizard")];
      const progress = async (faces, left) => {
        await scriptDice(gm, faces);
        await button(trial, "Roll Trial by Ordeal").click();
        await expectText(card(gm)).toContain(
          left < faces.length ? `${faces.length}d down to ${left}d` : `Still ${left}d`,
        );
        await expectText(trial.locator(".gw-pool-size")).toBe(`${left}d`);
      };

      await rollFromSheet(wizard, sheet, "Brawn", 0, [6, 2]);
      await progress([4, 5, 6, 4], 4);
      await rollFromSheet(wizard, sheet, "Agility", 1, [2, 6, 7]);
      await sheet.getByLabel("Mark Wits").check();
      await progress([1, 2, 3, 5], 1);
      await expectValue(wizard, "Wizard", "stats.wits.marked").toBe(true);
      await rollFromSheet(wizard, sheet, "Wits", 2, [1, 4, 2, 3, 5, 6]);
      await progress([2], 0);

      await beforeAndAfterReload([gm, wizard], async (page) => {
        await expectOutcomes(page).toEqual(["perfect", "messy", "messy"]);
        await expectText(cards(page).locator(".gw-headline")).toBe("Still 4d\n4d down to 1d\n1d down to 0d");
        await expectText(card(page, "Wits · Action roll")).toContain("Wizard clears the mark on Wits.");
        await expectText(card(page)).toContain("Victory: Trial by Ordeal is overcome.");
        await expectValue(page, "Trial by Ordeal", "pool.value").toBe(0);
        await expectValue(page, "Wizard", "stats.wits.marked").toBe(false);
      });
    });
  });

  describe("from the cards", () => {
    test("The Minotaur King takes five actions, one of them the player's", async () => {
      const { gm, cleric } = seats;
      await createChallenge(gm, "Minotaur King", 8, { usual: { stat: "brawn", thorns: 2 } });
      const minotaur = await openSheet(gm, "Minotaur King");
      const [gmActions, playerActions] = [await countActions(gm), await countActions(cleric)];

      await button(minotaur, "Call for a roll").click();
      await sendCall(gm, {}, "Ask Cleric");
      await press(cleric, "Call: Brawn", "Roll", [2, 3, 5, 7, 8]);
      await box(card(gm, "Disaster"), "Name a condition…").fill("Lost an arm");
      await press(gm, "Disaster", "Permanent");

      await expectText(card(cleric)).toContain("Cleric takes a condition: Lost an arm (Permanent).");
      await expectValue(cleric, "Cleric", "spark.value").toBe(1);
      expect([await gmActions(), await playerActions()]).toEqual([4, 1]);
      await button(await openSheet(cleric, "Cleric"), "Roll Brawn").click();
      expect(await dialog(cleric).getByLabel("Lost an arm").isChecked()).toBe(false);
    });

    test("the dialogs of the Treacherous Channel", async () => {
      const { gm, cleric } = seats;
      await edit(gm, "Cleric", { "system.spark.value": 1 });
      const fail = { text: "Storm blows in", pool: { value: 6, max: 6 } };
      await createChallenge(gm, "Navigate Channel", 8, { traits: ["treacherous currents"], fail });
      await call(
        gm,
        { "Challenge at stake": "8d Navigate Channel", Stat: "Wits", "treacherous currents": true },
        "Ask Cleric",
      );
      await card(gm).getByText("Change the stakes").click();
      await press(gm, "Change the stakes", "Dire");
      await press(cleric, "Dire stakes", "Add spark or other dice", [6, 2, 8]);
      await dialog(cleric).getByRole("radio", { name: "1" }).check();
      await button(dialog(cleric), "Roll").click();
      await expectText(card(gm)).toMatch(/Cut from Perfect by treacherous currents[^]*Cleric spends 1 spark/);
      await card(gm).getByText("Damage and other moves").click();
      await expectText(card(gm).locator(".gw-further .gw-suggested")).toBe("Dropped");

      await press(gm, "Cut from Perfect", "Hit Hard…", [1, 1, 2, 3, 5, 6]);
      await dialog(gm).getByLabel("6d Storm blows in").check();
      await button(dialog(gm), "Hit Hard").click();
      await expectText(card(cleric)).toContain("6d down to 2d");

      await press(gm, "6d down to 2d", "Call for a roll");
      await sendCall(gm, { Roll: "Montage", Cleric: true, Wizard: true }, "Ask those ticked");
      await expectText(card(cleric, "Call: Montage").locator("li")).toMatch(/^Cleric\s+Waiting\nWizard\s+Waiting$/);
    });

    test("a player starts a quarrel from their sheet", async () => {
      const { cleric, wizard } = seats;
      await button(await openSheet(cleric, "Cleric"), "Quarrel").click();
      await dialog(cleric).getByLabel("Wizard").check();
      await button(dialog(cleric), "Start the quarrel").click();
      await expectText(card(wizard, "Call: Quarrel").locator("li")).toMatch(/^Cleric\s+Waiting\nWizard\s+Waiting$/);
    });
  });
});
