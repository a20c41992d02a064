import { describe, expect, test } from "vitest";
import {
  box,
  button,
  call,
  card,
  cards,
  closeWindows,
  createChallenge,
  dialog,
  edit,
  expectCount,
  expectOutcomes,
  expectSuspense,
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
  const seats = sharedTable(generation, ["cleric", "fighter", "rogue", "wizard"]);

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

    test("Outnumbered by Bandits", async () => {
      const { gm, fighter } = seats;
      await call(gm, { Ruling: "Impossible" }, "Ask Fighter");
      await expectText(card(fighter)).toContain("Impossible");
      await expectCount(card(fighter).locator("[data-press]")).toBe(0);

      await call(gm, { Stat: "Wits" }, "Ask Fighter");
      await press(fighter, "Call: Wits", "Roll", [4, 3]);
      await press(gm, "Impact move: Fighter", "Mark Agility");
      await expectText(card(fighter)).toContain("Fighter marks Agility.");
      await press(fighter, "Fighter marks Agility.", "Tangle");

      await expectOutcomes(gm).toEqual(["messy"]);
      await expectValue(gm, "Fighter", "spark.value").toBe(1);
      await expectValue(gm, "Fighter", "stats.agility.marked").toBe(true);
      await expectCount(cards(gm, "Impact move: Fighter")).toBe(0);
    });

    test("Treacherous Channel", async () => {
      const { gm, fighter, rogue, wizard } = seats;
      await edit(gm, "Fighter", { "system.spark.value": 1 });
      await createChallenge(gm, "Navigate Channel", 8, {
        traits: ["shark-infested waters", "treacherous currents"],
        moves: ["Graze reef", "Violent winds", "Dense fog"],
        fail: { text: "Storm blows in", pool: { value: 6, max: 6 } },
      });

      await call(
        gm,
        { "Challenge at stake": "8d Navigate Channel", Stat: "Wits", "treacherous currents": true },
        "Ask Fighter",
      );
      await press(fighter, "Call: Wits", "Roll", [6, 2, 8]);
      await expectText(card(rogue)).toContain("Cut from Perfect by treacherous currents.");
      await press(gm, "Cut from Perfect", "Roll Navigate Channel", [1, 2, 3, 3, 4, 5, 6, 6]);
      await expectText(card(rogue)).toContain("8d down to 4d");
      await press(gm, "Cut from Perfect", "Graze reef");

      await press(gm, /Impact move\s*Graze reef/, "Call for a roll");
      await sendCall(gm, { Roll: "Defense roll", Stat: "Wits" }, "Ask Rogue");
      await press(rogue, "Call: Wits · Defense", "Roll", [1, 3]);
      await press(gm, "All of it gets through", "Start a pool");
      await dialog(gm).getByLabel("Size and name").fill("6d Taking on Water");
      await scriptDice(gm, [1, 2, 4, 4, 5, 6]);
      await button(dialog(gm), "Start and roll").click();
      await expectText(card(rogue)).toContain("6d down to 4d");
      await press(gm, "All of it gets through", "Hit Hard…", [1, 1, 2, 3, 5, 6]);
      await dialog(gm).getByLabel("6d Storm blows in").check();
      await button(dialog(gm), "Hit Hard").click();
      await expectText(card(rogue)).toContain("6d down to 2d");

      await call(gm, { "Challenge at stake": "4d Navigate Channel", Stat: "Wits" }, "Ask Fighter");
      await card(gm).getByText("Change the stakes").click();
      await press(gm, "Change the stakes", "Dire");
      await expectText(card(fighter)).toContain("Dire stakes");
      await press(fighter, "Dire stakes", "Add spark or other dice", [1, 2, 3]);
      await dialog(fighter).getByRole("radio", { name: "1" }).check();
      await button(dialog(fighter), "Roll").click();
      await expectOutcomes(wizard).toEqual(["messy", "grim", "grim"]);
      await press(rogue, "Fighter spends 1 spark", "I said I'd assist", [2]);
      await press(wizard, "Fighter spends 1 spark", "I said I'd assist", [5]);

      for (const page of [gm, fighter, rogue, wizard]) await expectOutcomes(page).toEqual(["messy", "grim", "messy"]);
      const last = card(gm, "Fighter spends 1 spark");
      await expectText(last.locator(".gw-ask")).toBe("Impact move: Fighter\nImpact move: Rogue\nImpact move: Wizard");
      await last.getByText("Damage and other moves").click();
      await expectText(last.locator(".gw-further .gw-suggested")).toBe("Dropped");
      await expectValue(gm, "Navigate Channel", "fail.pool.value").toBe(2);
      await expectValue(gm, "Taking on Water", "pool.value").toBe(4);
      await expectSuspense(rogue).toBe(0);
    });

    test("the montage up the mountain", async () => {
      const { gm, fighter, rogue, wizard } = seats;
      await edit(gm, "Fighter", { "system.harm.bloodied": true, "system.stats.brawn.marked": true });
      await call(gm, { Roll: "Montage", Fighter: true, Rogue: true, Wizard: true }, "Ask those ticked");
      await press(rogue, "Call: Montage", "Roll", [5, 2]);
      await press(fighter, "Call: Montage", "Roll", [3, 1]);
      await expectText(card(gm, "Call: Montage").locator("li")).toMatch(
        /Fighter\s+Grim\nRogue\s+Messy\nWizard\s+Waiting/,
      );
      await expectCount(card(gm, "Call: Montage").locator("[data-outcome]")).toBe(0);
      await press(wizard, "Call: Montage", "Roll", [6, 4]);

      for (const page of [gm, fighter]) await expectOutcomes(page).toEqual(["perfect", "messy", "grim", "perfect"]);
      await expectValue(gm, "Fighter", "stats.brawn.marked").toBe(true);
    });

    test("the quarrel over the king", async () => {
      const { gm, cleric, rogue, wizard } = seats;
      await call(gm, { Roll: "Quarrel", Cleric: true, Wizard: true }, "Ask those ticked");
      await press(cleric, "Call: Quarrel", "Roll", [1, 4]);
      await press(rogue, "Highest die 4", "I said I'd assist", [5]);
      await press(wizard, "Call: Quarrel", "Roll", [2, 6]);
      await expectText(card(cleric, "Call: Quarrel")).toMatch(/Cleric\s+Highest die 5[^]*Wizard wins/);
      await press(wizard, "Wizard wins", "Settle it, with spark for all");

      for (const name of ["Cleric", "Rogue", "Wizard"]) await expectValue(gm, name, "spark.value").toBe(1);
      await expectValue(gm, "Fighter", "spark.value").toBe(0);
      await expectCount(button(cards(cleric), "Settle it, with spark for all")).toBe(0);
    });

    test("a tied quarrel is rolled again, and gives its spark once", async () => {
      const { gm, cleric, wizard, rogue } = seats;
      await button(await openSheet(cleric, "Cleric"), "Quarrel").click();
      await dialog(cleric).getByLabel("Wizard").check();
      await button(dialog(cleric), "Start the quarrel").click();
      await dialog(cleric).waitFor({ state: "detached" });
      await closeWindows(cleric);
      await press(rogue, "Call: Quarrel", "Join with your own agenda", [1, 1]);
      await press(cleric, "Call: Quarrel", "Roll", [6, 6]);
      await press(wizard, "Call: Quarrel", "Roll", [6, 1]);
      await press(cleric, "Cleric and Wizard tie", "Keep quarrelling");
      await press(cleric, "Waiting", "Roll", [3, 3]);
      await press(wizard, "Waiting", "Roll", [3, 2]);
      await press(wizard, /Highest die 3[^]*tie/, "Compromise");

      await expectText(card(gm)).toContain("The sides meet in the middle.");
      for (const name of ["Cleric", "Rogue", "Wizard"]) await expectValue(gm, name, "spark.value").toBe(1);
    });
  });
});
