import { expect, it } from "vitest";
import { button, dialog, expectCount, expectText, sharedTable } from "./support/game.ts";
import { forEachGeneration } from "./support/index.ts";
import {
  confirm,
  dropOn,
  editItem,
  expectOutcome,
  expectTracker,
  latestCard,
  rollShowing,
  talent,
  tick,
} from "./support/talents.ts";

// The player's character has Brawn 3, Agility 2, Wits 1 and Presence 2.
const HERO = "Cleric";

forEachGeneration((generation) => {
  const seats = sharedTable(generation, ["cleric"]);
  const takePath = async (path, core) => {
    await seats.gm.evaluate(() => game.settings.set("grimwild-community", "edition", "5.3").then(() => true));
    const page = seats.cleric;
    await page.waitForFunction(() => game.settings.get("grimwild-community", "edition") === "5.3");
    const sheet = await dropOn(page, HERO, `paths/${path}`);
    await talent(sheet, core).waitFor();
    return { page, sheet, core: talent(sheet, core) };
  };

  it("turns a swashbuckler's thorns into panache dice", async () => {
    const { page, sheet } = await takePath("Swashbuckler", "Panache");
    await button(sheet, "Roll Agility").click();
    await dialog(page).locator('[name="thorns"]').fill("2");
    await tick(page, /Remove a thorn/);
    await expectText(dialog(page)).toContain("2d 1t");
    await dialog(page).getByLabel("How many times").fill("2");
    await expectText(dialog(page)).toContain("2d 0t, and 2d8 to raise it");
    const card = await rollShowing(page, [4, 2, 7, 1]);
    await expectOutcome(card).toBe("perfect");
    await expectText(card).toContain("Raised from Messy by Panache.");
    await expectTracker(sheet, "panache").toBe(0);
  });

  it("gives a psion's later spells the thorns of instability", async () => {
    const { page, sheet, core } = await takePath("Psion", "Awakened Mind");
    await button(core, "Instability 1").click();
    await expectTracker(sheet, "instability").toBe(1);
    await button(core, /^Cast$/).click();
    await tick(page, /Potent spell/);
    await expectText(dialog(page)).toContain("1d 0t");
    await rollShowing(page, [4]);
    await expectText(core).toContain("+1t");
    await button(core, /^Cast$/).click();
    await expectText(await rollShowing(page, [6, 8])).toContain("Cut from Perfect by Instability.");
  });

  it("burns a witch's words", async () => {
    const { page, core } = await takePath("Witch", "Hidden Magic");
    await editItem(page, HERO, "Hidden Magic", {
      "system.state.choices.words": ["fire", "wall", "sleep", "ice", "ask", "bird"],
    });
    await button(core, /^Cast \(/).click();
    await tick(page, "wall");
    await tick(page, "ice");
    await expectText(await rollShowing(page, [6, 1])).toContain("burns wall and ice");
    await expectText(core).toContain("fire, wall (burnt), sleep, ice (burnt)");
    await button(core, /^Words of power/).click();
    await dialog(page).getByRole("checkbox", { name: "ice" }).uncheck();
    await confirm(page);
    await expectText(core).toContain("wall (burnt), sleep, ice, ask");
  });

  it("refills a vassal's pool, and banishes it", async () => {
    const { page, sheet, core } = await takePath("Summoner", "Vassal");
    await button(core, "Direct it").click();
    await expectText(await rollShowing(page, [1, 2, 3, 3])).toContain("Vassal is full again.");
    await expectTracker(sheet, "vassal").toBe(4);
    await button(core, "It takes harm").click();
    await button(core, /the anchors break/).click();
    await expectOutcome(await rollShowing(page, [6, 1])).toBe("perfect");
    await expectCount(button(core, "Direct it")).toBe(0);
  });

  it("builds an artificer's arcana from the touchstones that they know", async () => {
    const { page, sheet, core } = await takePath("Artificer", "Infusion");
    await editItem(page, HERO, "Infusion", { "system.state.choices.touchstones": ["storm", "glass", "gear"] });
    await expectText(core).toContain("storm");
    await button(core, "Build a major arcana").click();
    await dialog(page).getByLabel("Name it").fill("Stormglass");
    await tick(page, "storm");
    await tick(page, "glass");
    await confirm(page);
    await expectText(talent(sheet, "Stormglass")).toMatch(/Major\s+storm\s+glass/i);
    await expectTracker(sheet, "built").toBe(1);
    await button(core, "Take an arcana apart").click();
    await confirm(page);
    await expectText(await latestCard(page, "offer")).toContain("takes Stormglass apart");
    await expectCount(talent(sheet, "Stormglass")).toBe(0);
  });

  it("lets an adventurer take three talents, and warns of a fourth", async () => {
    const { page, sheet } = await takePath("Adventurer", "Talented");
    await dropOn(page, HERO, "talents/Lucky", "talents/Echo", "talents/Clout");
    expect(await sheet.getByText("more talents than").count()).toBe(0);
    await dropOn(page, HERO, "talents/Flight");
    await expectCount(sheet.getByText("more talents than")).toBe(1);
  });
});
