import { expect, test } from "vitest";
import { openParty } from "./support/campaign.ts";
import {
  button,
  card,
  closeWindows,
  dialog,
  expectText,
  openSheet,
  sharedTable,
  withDocument,
} from "./support/game.ts";
import { forEachGeneration, scriptDice } from "./support/index.ts";

const arcanaOf = (page) =>
  expect.poll(() =>
    withDocument(page, "The Party", ({ items }) => items.map(({ name, system }) => ({ name, ...system.toObject() }))),
  );

forEachGeneration((generation) => {
  const seats = sharedTable(generation, ["cleric"]);

  test("three actions put a hidden hag on the board, whose sheet has her colors and her table", async () => {
    const { gm, cleric } = seats;
    await gm.keyboard.press("b");
    const bestiary = gm.locator(".gw-bestiary");
    await bestiary.locator("input:focus").waitFor();
    await gm.keyboard.type("swamp hag");
    await expect.poll(() => bestiary.locator("li:visible").count()).toBe(1);
    await button(bestiary, "Elite: add Hag, Swamp").click();
    await expectText(bestiary).toMatch(/Hag, Swamp is on the board, hidden/);
    await button(bestiary, "Boss: add Hag, Swamp").click();
    const tiers = () =>
      gm.evaluate(() => game.actors.filter(({ name }) => name === "Hag, Swamp").map(({ system }) => system.tier));
    await expect.poll(tiers).toHaveLength(2);
    await button(bestiary, "Undo Hag, Swamp").click();
    await expect.poll(tiers).toEqual(["elite"]);
    await expectText(cleric.locator(".gw-bar")).not.toMatch(/Hag|Bestiary/);

    await closeWindows(gm);
    const sheet = await openSheet(gm, "Hag, Swamp");
    const swatch = sheet.locator(".gw-palette li", { hasText: "Bog Green" });
    expect(await swatch.evaluate((each) => getComputedStyle(each, "::before").backgroundColor)).toBe("rgb(85, 98, 47)");
    await scriptDice(gm, [1, 2, 6, 1, 3, 3]);
    await button(sheet, "Roll Her spells").click();
    await card(gm, "squelching · leech").waitFor();
  });

  test("a table rolls straight from the compendium", async () => {
    const { gm } = seats;
    await button(gm.locator(".gw-bar"), "Bestiary").click();
    await button(gm.locator(".gw-bestiary"), /^Mephit/).click();
    await scriptDice(gm, [18]);
    await button(gm.locator(".gw-opposition"), "Roll Its element").click();
    await card(gm, "Its element: mist").waitFor();
  });

  test("an imported monster is asked for its tier as it comes into play", async () => {
    const { gm } = seats;
    await gm.evaluate(async () => {
      const pack = game.packs.get("grimwild-community.monsters");
      await Actor.create((await pack.getDocument(pack.index.getName("Ogre")._id)).toObject());
    });
    await button(await openSheet(gm, "Ogre"), "Put in play").click();
    await button(dialog(gm, "Pick a tier"), "Boss").click();
    await expect
      .poll(() =>
        withDocument(gm, "Ogre", ({ items }) => items.map(({ system }) => [system.pool.value, system.inPlay])),
      )
      .toEqual([[8, true]]);
  });

  test("in 5.3 the forge writes an arcana in full, and a potion is rolled", async () => {
    const { gm } = seats;
    await gm.evaluate(() => game.settings.set("grimwild-community", "edition", "5.3").then(() => true));
    const sheet = await openParty(gm);
    await scriptDice(gm, [1, 4, 1, 1, 1, 1, 1, 1, 1, 1]);
    await button(sheet, "Forge arcana").click();
    const forge = dialog(gm, "Forge arcana");
    for (const word of ["flame (Arcane)", "mind (Arcane)"]) await forge.getByLabel(word).check();
    await forge.locator("[name=use]").selectOption("Reveal");
    await forge.locator("[name=tier]").selectOption("major");
    await forge.locator("[name=effect]").fill("Thoughts glow.");
    await button(forge, "Forge arcana").click();
    const forged = {
      tier: "major",
      works: "pool",
      effect: "Thoughts glow.",
      touchstones: expect.arrayContaining(["flame", "mind", "reveal"]),
    };
    await arcanaOf(gm).toMatchObject([forged]);

    await scriptDice(gm, [2, 2, 1, 2, 3, 4]);
    await button(sheet, "Roll a potion").click();
    const potion = dialog(gm, "Roll a potion");
    await expectText(potion).toMatch(/The bottle is foggy, and holds drifting sludge/);
    await potion.locator("[name=effect]").fill("A dread gloom.");
    await button(potion, "Add it").click();
    const brewed = {
      name: "Shadow Doom Potion",
      tier: "minor",
      kind: "expendable",
      touchstones: ["shadow", "doom", "attack"],
    };
    await arcanaOf(gm).toContainEqual(expect.objectContaining(brewed));
  });
});
