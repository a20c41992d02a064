import { expect, test } from "vitest";
import { bar, passTime, preview, send } from "./support/campaign.ts";
import {
  apiRoll,
  button,
  card,
  cardWithId,
  dialog,
  edit,
  expectCount,
  expectText,
  expectValue,
  openSheet,
  sharedTable,
  withDocument,
} from "./support/game.ts";
import { forEachGeneration, scriptDice } from "./support/index.ts";
import { openCampaign, switchOn } from "./support/options.ts";
import { expectOutcome, expectTracker, talent } from "./support/talents.ts";

forEachGeneration((generation) => {
  const seats = sharedTable(generation, ["cleric"]);

  test("a grimdark evening", async () => {
    const { gm, cleric } = seats;
    const sheet = await openSheet(cleric, "Cleric");
    await expectCount(button(bar(cleric), "Campaign")).toBe(0);
    const window = await openCampaign(gm);
    await window.getByRole("radio", { name: "Grimdark" }).check();
    await expectText(window.getByRole("status")).toMatch(/Dropped roll: 1d.*Lasting marks: on.*Supplies: on/);
    await window.getByRole("checkbox", { name: "Encumbrance" }).check();
    expect(await gm.evaluate(() => game.settings.get("grimwild-community", "supplies"))).toBe(false);
    await button(window, "Apply").click();

    await button(bar(cleric), "Campaign").click();
    const marks = cleric.locator(".gw-campaign").getByRole("checkbox", { name: "Lasting marks" });
    expect([await marks.isChecked(), await marks.isDisabled()]).toEqual([true, true]);
    await cleric.locator('.gw-campaign [data-action="close"]').click();

    await sheet.locator('a[data-tab="talents"]').click();
    await scriptDice(cleric, [1, 4, 5, 6]);
    await button(talent(sheet, "Supplies"), /Use supplies/).click();
    await expectTracker(sheet, "supplies").toBe(3);
    await button(sheet, "Gear").click();
    await button(sheet, "Add gear").click();
    await sheet.locator(".gw-gear input:focus").fill("A tent");
    await sheet.getByRole("combobox", { name: /Size of/ }).selectOption({ label: "Large and bulky, 3 slots" });
    await sheet.getByText("3 of 5 slots").waitFor();
    await cleric.evaluate(() => void (globalThis.print = () => undefined));
    await button(sheet, "Print, or save as PDF").click();
    await cleric.locator(".gw-paper", { hasText: /Gear: 3 of 5 slots\s*A tent/ }).waitFor({ state: "attached" });
    await cleric.evaluate(() => void dispatchEvent(new Event("afterprint")));

    await edit(gm, "Cleric", { "system.stats.wits.marked": true });
    await expectValue(cleric, "Cleric", "stats.wits.marked").toBe(true);
    await scriptDice(cleric, [2, 1]);
    const first = await apiRoll(cleric, "Cleric", { stat: "wits" });
    await button(cardWithId(gm, first), "Vex").click();
    await scriptDice(cleric, [2]);
    await button(card(cleric), "Roll Cleric's response to vex").click();
    await expectText(card(gm)).toMatch(/Flight[^]*The d4 shows 2/i);

    await gm.evaluate(() => game.settings.set("grimwild-community", "stakes", "dire").then(() => true));
    await bar(cleric).getByText("Dire stakes").waitFor();
    await scriptDice(cleric, [2, 1]);
    await button(cardWithId(gm, await apiRoll(cleric, "Cleric", { stat: "wits" })), "Dropped").click();
    await scriptDice(cleric, [3]);
    await card(cleric).locator(".gw-suggested", { hasText: /fate/i }).click();
    await expectOutcome(card(cleric)).toBe("grim");
    await expectValue(gm, "Cleric", "stats.wits.marked").toBe(true);
    await passTime(gm, "Rest");
    await expectValue(gm, "Cleric", "stats.wits.marked").toBe(false);

    await switchOn(gm, "radio", "Heroic");
    await expectCount(button(sheet, "Gear")).toBe(0);
    await expectCount(sheet.locator('[data-tracker="supplies"]')).toBe(0);
  });

  test("a cozy evening", async () => {
    const { gm, cleric } = seats;
    await edit(gm, "Cleric", { "system.xp": 8, "system.arcs.pie": { text: "Win the pie contest", sort: 1 } });
    await switchOn(gm, "radio", "Cozy");
    await passTime(gm, "Start a session");
    await scriptDice(cleric, [4, 2]);
    const roll = cardWithId(gm, await apiRoll(cleric, "Cleric", { stat: "presence" }));
    await expectText(roll).toContain("Low stakes");

    const sheet = await openSheet(cleric, "Cleric");
    await sheet.getByText("Level 2").waitFor();
    await sheet.locator('[data-action="resolveArc"]').dispatchEvent("click");
    await card(gm, "Win the pie contest").waitFor();
    await button(bar(gm), "End the session").click();
    await expectText(preview(gm)).toMatch(/Cleric takes 1 XP, and has 10/);
    expect(
      await dialog(gm)
        .getByRole("checkbox", { name: /Fighter changed a bond/ })
        .isChecked(),
    ).toBe(false);
    await send(gm, "End the session");
    await sheet.getByText("Level 3").waitFor();
    await edit(gm, "Cleric", { "system.xp": 60 });
    expect(await withDocument(gm, "Cleric", (actor) => actor.system.level)).toBe(3);
  });

  test("a character is built at level 0, and their first XP brings the core talent and a stat point", async () => {
    const { gm, cleric } = seats;
    await edit(gm, "Cleric", { "system.stats.brawn.value": 2 });
    await switchOn(gm, "checkbox", "Level 0");
    const sheet = await openSheet(cleric, "Cleric");
    await sheet.getByText("Level 0").waitFor();
    await sheet.locator('[data-action="build"]').click();
    const builder = cleric.locator(".gw-builder");
    await builder.locator('[data-action="surprise"]:not([data-step])').click();
    const talents = () =>
      withDocument(cleric, "Cleric", (actor) =>
        actor.items
          .filter(({ type, system }) => type === "talent" && !system.state.lent)
          .map(({ system }) => system.core)
          .sort(),
      );
    await expect.poll(talents).toEqual([false]);
    await builder.locator('.window-header [data-action="close"]').click();
    await builder.waitFor({ state: "detached" });

    await passTime(gm, "End the session");
    await button(cleric.locator(".gw-level-up"), "Wits to 2").click();
    await expectValue(gm, "Cleric", "stats.wits.value").toBe(2);
    expect(await talents()).toEqual([false, true]);
  });

  test("a level's talent can be traded for a stat point and back, and a changed bond starts from a roll", async () => {
    const { gm, cleric } = seats;
    await gm.evaluate(async () => {
      for (const key of ["statProgression", "randomBonds"]) await game.settings.set("grimwild-community", key, true);
    });
    await button(bar(cleric), "Campaign").waitFor();
    const sheet = await openSheet(cleric, "Cleric");
    await sheet.locator('[data-action="build"]').click();
    const builder = cleric.locator(".gw-builder");
    await builder.locator('[data-step="bonds"]').first().click();
    await expect.poll(() => withDocument(gm, "Cleric", (actor) => Object.keys(actor.system.bonds).length)).toBe(3);
    await builder.locator('[data-action="surprise"]:not([data-step])').click();
    await sheet.locator(".gw-path").waitFor();
    await builder.locator('.window-header [data-action="close"]').click();
    await builder.waitFor({ state: "detached" });

    await edit(gm, "Cleric", { "system.xp": 2 });
    const levelUp = cleric.locator(".gw-level-up");
    await button(levelUp, "Wits to 2").click();
    await expectValue(gm, "Cleric", "raisedStat").toBe("wits");
    await expectCount(sheet.locator('[data-action="levelUp"]')).toBe(0);
    await button(levelUp, "Take back the point in Wits").click();
    await expectValue(gm, "Cleric", "stats.wits.value").toBe(1);
    await expectCount(sheet.locator('[data-action="levelUp"]')).toBe(1);

    await scriptDice(cleric, [6, 6]);
    await sheet.locator('[data-action="changeBond"]').first().dispatchEvent("click");
    expect(await dialog(cleric).getByRole("textbox").inputValue()).toBe("tense rivalry");
  });
});
