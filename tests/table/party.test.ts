import { expect, test } from "vitest";
import { openParty, send } from "./support/campaign.ts";
import {
  button,
  card,
  cards,
  dialog,
  expectCount,
  expectText,
  expectValue,
  sharedTable,
  withDocument,
} from "./support/game.ts";
import { forEachGeneration, scriptDice } from "./support/index.ts";

const itemsOf = (page, name) =>
  expect.poll(() => withDocument(page, name, (actor) => actor.items.map((item) => item.toObject())));

forEachGeneration((generation) => {
  const seats = sharedTable(generation, ["cleric"]);

  async function formParty() {
    await openParty(seats.gm);
    return openParty(seats.cleric);
  }

  test("a player edits the party, and resolving its arc gives its members spark", async () => {
    const { gm, cleric } = seats;
    const sheet = await formParty();
    await sheet.getByLabel("Group arc").fill("<b>Settle</b> debts");
    await sheet.getByLabel("We are").fill("Wardens");
    await sheet.getByRole("checkbox", { name: "Wizard" }).click();
    await expectValue(gm, "The Party", "concepts.first").toBe("Wardens");
    await button(sheet, "Done").click();
    await button(sheet, "Resolve").click();
    await send(cleric, "Resolve the group arc");
    await expectText(sheet).toMatch(/Past arcs\s+<b>Settle<\/b> debts/i);
    for (const [name, spark] of Object.entries({ Cleric: 1, Fighter: 1, Rogue: 1, Wizard: 0 }))
      await expectValue(gm, name, "spark.value").toBe(spark);

    await button(card(cleric), "Undo").click();
    await expectValue(gm, "The Party", "arc").toBe("<b>Settle</b> debts");
    await expectValue(gm, "Fighter", "spark.value").toBe(0);
    await cards(gm, "Undone").first().waitFor();
  });

  test("a treasure from the crucible pays for carousing, once, and the spark comes afterwards", async () => {
    const { gm, cleric } = seats;
    const sheet = await formParty();
    await button(sheet, "Find treasure").click();
    await scriptDice(cleric, [4]);
    await button(dialog(cleric), "Roll the crucible").click();
    await send(cleric, "Use these words");
    await itemsOf(gm, "The Party").toMatchObject([{ name: "Jewels", type: "treasure", system: { tier: "minor" } }]);

    await button(sheet, "Carouse").click();
    for (const name of ["Rogue", "Wizard"]) await dialog(cleric).getByRole("checkbox", { name }).uncheck();
    await send(cleric, "Carouse");
    await expectCount(button(sheet, "Carouse")).toBe(0);
    await expectText(sheet).toContain("Spent on carousing: Jewels");
    for (const [page, faces] of [
      [cleric, [2, 4]],
      [gm, [6, 1]],
    ]) {
      await scriptDice(page, faces);
      await button(card(page, "Sold for it"), "Roll").last().click();
    }
    await expectText(card(cleric, "Sold for it").locator("[data-outcome]")).toMatch(/Perfect/i);
    await expectValue(gm, "Cleric", "spark.value").toBe(0);
    await button(card(cleric, "Sold for it"), /Call it a night/).click();
    for (const [name, spark] of Object.entries({ Cleric: 1, Fighter: 1, Rogue: 0 }))
      await expectValue(gm, name, "spark.value").toBe(spark);
    await expectCount(button(gm, /Call it a night/)).toBe(0);

    await button(card(gm, "Sold for it"), "Undo").click();
    await button(sheet, "Carouse").waitFor();
    await cards(gm, "Undone").first().waitFor();
  });

  test("the forge makes an arcana of two words and a function, which a character can take", async () => {
    const { gm, cleric } = seats;
    const sheet = await formParty();
    await scriptDice(cleric, [1, 1, 2, 2, 3, 3]);
    await button(sheet, "Forge arcana").click();
    await send(cleric, "Use these words");
    await dialog(cleric).getByLabel("Two words").selectOption({ index: 1 });
    await dialog(cleric).getByLabel("Function").selectOption("Hinder");
    await dialog(cleric).getByLabel("Tier").selectOption("major");
    await send(cleric, "Forge arcana");
    await button(sheet, /^Hand over Binding/).click();
    const touchstones = ["binding", expect.any(String), "hinder"];
    await itemsOf(gm, "Cleric").toMatchObject([{ type: "arcana", system: { tier: "major", touchstones } }]);
    await itemsOf(gm, "The Party").toEqual([]);
  });
});
