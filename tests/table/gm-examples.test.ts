/** The book's examples of play, with a GM and four players. `tests/memory` plays the dragon's whole fight. */
import { expect, it } from "vitest";
import { DRAGON, PIRATES } from "../convert/notation/examples.ts";
import {
  button,
  card,
  cards,
  dialog,
  expectCount,
  expectOutcomes,
  expectSuspense,
  expectText,
  expectValue,
  openSheet,
  sendCall,
  sharedTable,
} from "./support/game.ts";
import {
  Actions,
  addLine,
  expectCard,
  expectDice,
  expectOwnSuspense,
  openScreen,
  part,
  paste,
  press,
} from "./support/gm-screen.ts";
import { forEachGeneration, scriptDice } from "./support/index.ts";

const SEATS = { Cleric: "cleric", Fighter: "fighter", Rogue: "rogue", Wizard: "wizard" };

forEachGeneration((generation) => {
  const table = sharedTable(generation, Object.values(SEATS));

  async function answer(name, faces, label = "Roll") {
    const page = table[SEATS[name]];
    const before = await page.locator("#chat [data-outcome]").count();
    await scriptDice(page, faces);
    await press(page, label);
    await expectCount(page.locator("#chat [data-outcome]")).toBe(before + 1);
    await expectCount(table.gm.locator("#chat [data-outcome]")).toBe(before + 1);
  }

  async function attack(screen, target, name, fields, faces) {
    await button(screen, `Call for a roll against ${target}`).click();
    await sendCall(table.gm, fields, `Ask ${name}`);
    await answer(name, faces);
  }

  async function rollProgress(name, target, faces) {
    await scriptDice(table[SEATS[name]], faces);
    await press(table[SEATS[name]], `Roll ${target}`);
  }

  async function callFromBar(fields, send) {
    await button(table.gm.locator(".gw-bar"), "Call for a roll").click();
    await sendCall(table.gm, fields, send);
  }

  const impact = (label) =>
    button(
      cards(table.gm)
        .filter({ has: table.gm.locator("[data-outcome]") })
        .last(),
      label,
    ).click();

  it("Gnolls at the Gate takes 4 actions to prepare and 12 to play", async () => {
    const { gm, cleric, wizard } = table;
    const screen = await openScreen(gm);
    await button(screen, "Take suspense").click();
    await expectSuspense(gm).toBe(1);
    const sheet = await openSheet(cleric, "Cleric");

    const prep = new Actions();
    await addLine(gm, "8d | Gnoll Marauders", "Add", prep);
    await addLine(gm, "6d Walls Breached", "Add", prep);
    expect(prep.count).toBeLessThanOrEqual(4);

    const play = new Actions();
    await play.click(button(screen, "Spend suspense"));
    await expectSuspense(gm).toBe(0);
    await scriptDice(gm, [3, 4, 5, 1, 1, 6]);
    await play.click(button(screen, "Roll Walls Breached"));
    await expectDice(screen, "Walls Breached").toBe("3d");

    await scriptDice(cleric, [6, 2]);
    await play.click(button(sheet, /^Roll Presence/), { modifiers: ["Shift"] });
    await expectOutcomes(gm).toEqual(["perfect"]);
    for (const size of ["4d", "5d"]) {
      await play.click(button(screen, "Add a die to Walls Breached"));
      await expectDice(screen, "Walls Breached").toBe(size);
    }

    await play.click(button(screen, "Call for a roll against Gnoll Marauders"));
    await play.click(button(dialog(gm), "Ask Wizard"));
    await scriptDice(wizard, [6, 6, 2]);
    await press(wizard, "Wits 3d 88%", play);
    await press(wizard, "Secondary effect", play);
    await scriptDice(wizard, [3, 5, 4, 3, 6, 2, 1, 6]);
    await press(wizard, "Roll Gnoll Marauders", play);
    await expectDice(screen, "Gnoll Marauders").toBe("4d");

    await scriptDice(gm, [2, 3, 3, 1]);
    await addLine(gm, "4d Ram Burning", "Add and roll", play);
    await expectDice(screen, "Ram Burning").toBe("0d");
    expect(play.count).toBeLessThanOrEqual(12);
    await expect
      .poll(() =>
        table.rogue
          .locator(".gw-revealed strong")
          .allInnerTexts()
          .then((all) => all.sort()),
      )
      .toEqual(["0d Ram Burning", "4d Gnoll Marauders", "5d Walls Breached"]);
  });

  it("the Red Dragon is entered in 3 actions, and fought from the screen", async () => {
    const { gm, cleric } = table;
    const screen = await openScreen(gm);
    const entry = new Actions();
    await paste(gm, DRAGON.text, "Create", entry);
    expect(entry.count).toBeLessThanOrEqual(3);

    await button(screen.getByRole("group", { name: "THE GREAT RED DRAGON" }), "Build Up").click();
    for (const name of Object.keys(SEATS)) await expectValue(gm, name, "spark.value").toBe(1);
    await expectCount(screen.locator(".gw-parts.parallel > .gw-part")).toBe(5);
    await expectSuspense(gm).toBe(0);

    await button(part(screen, "BODY"), "CHOMP DOWN").click();
    await expectOwnSuspense(screen, "BODY").toBe(1);
    await attack(screen, "BODY", "Fighter", { Stat: "Brawn", "impenetrable scales": true }, [5, 2, 1, 3]);
    await impact("ROAR");
    await rollProgress("Fighter", "BODY", [1, 2, 4, 4, 5, 5, 6, 6]);
    await expectDice(screen, "BODY").toBe("6d");
    await expectOwnSuspense(screen, "BODY").toBe(1);
    await button(cleric.locator(".gw-bar"), "Details").click();
    await expectText(cleric.locator(".gw-revealed")).toMatch(/6d BODY[^]*fly away/);
    await expectText(cleric.locator(".gw-revealed")).not.toMatch(/BREATHE FIRE|CHOMP DOWN/i);
  });

  it("the Undead Hordes come in waves, after a quarrel", async () => {
    const { gm, fighter } = table;
    const screen = await openScreen(gm);
    await callFromBar({ Roll: "Quarrel" }, "Ask everyone");
    for (const [name, faces] of Object.entries({ Cleric: [2, 3], Fighter: [6, 1], Rogue: [4, 4], Wizard: [5, 1] })) {
      await scriptDice(table[SEATS[name]], faces);
      await press(table[SEATS[name]], "Roll");
    }
    await press(gm, "Settle it, with spark for all");
    await expectValue(gm, "Wizard", "spark.value").toBe(1);

    await paste(gm, "4d-6d-8d | Undead Horde");
    await button(screen.getByRole("group", { name: "Undead Horde" }), "Build Up").click();
    for (const name of Object.keys(SEATS)) await expectValue(gm, name, "spark.value").toBe(2);
    await expectCount(screen.locator(".gw-parts.sequence > .gw-part")).toBe(3);

    await button(screen, "Details of Undead Horde 2").click();
    await button(screen, "Roll Undead Horde 2").click();
    await expectText(gm.locator("#notifications li")).toContain("locked until Undead Horde 1 is at 0d");
    await attack(screen, "Undead Horde 1", "Fighter", { Stat: "Brawn" }, [6, 1, 1]);
    await rollProgress("Fighter", "Undead Horde 1", [1, 2, 3, 3]);
    await expectCard(fighter, "Undead Horde 2 is unlocked.");
    await expectCount(screen.locator(".gw-part.locked")).toBe(1);
    await expectDice(screen, "Undead Horde 2").toBe("6d");
    await expectOwnSuspense(screen, "Undead Horde 2").toBe(2);
  });

  it("the pirate ship is a battleground", async () => {
    const { gm } = table;
    const screen = await openScreen(gm);
    await paste(gm, PIRATES.text, "Create and put in play");

    await attack(screen, "rigging archers", "Fighter", { Stat: "Agility", "stormy waters": true }, [2, 3, 1]);
    await expectText(card(gm, "Call:")).toContain("+1t stormy waters");
    await impact("Hit Hard…");
    const blow = dialog(gm).locator(".gw-blow", { hasText: "Fighter" });
    for (const name of ["Mark Brawn", "Mark Presence"]) await blow.getByRole("checkbox", { name }).check();
    await button(dialog(gm), "Hit Hard").click();
    await expectValue(gm, "Fighter", "stats.presence.marked").toBe(true);

    await button(part(screen, "pirate captain"), "Make a move").click();
    await expectOwnSuspense(screen, "pirate captain").toBe(1);
    await callFromBar({ Roll: "Defense roll", Stat: "Brawn" }, "Ask Fighter");
    await answer("Fighter", [6, 2, 1, 7]);
    await expectOutcomes(gm).toEqual(["grim", "messy"]);
    await impact("Mark Agility");
    await expectValue(gm, "Fighter", "stats").toMatchObject({ brawn: { marked: false }, agility: { marked: true } });

    await attack(screen, "Swashbucklers", "Rogue", { Stat: "Agility" }, [6, 1, 1]);
    await press(gm, "Take one out: Swashbucklers");
    await expectText(part(screen, "Swashbucklers")).toContain("2 of 3 standing");

    await button(part(screen, "kraken tentacles"), "Make a move").click();
    await expectOwnSuspense(screen, "kraken tentacles").toBe(1);
    await scriptDice(gm, [1, 2, 3, 1]);
    await button(screen, "Roll waves crashing").click();
    await expectCard(gm, "waves crashing goes from 0d to 4d.");
    await expectDice(screen, "waves crashing").toBe("4d");
  });
});
