/** Choosing and changing the edition, by pressing what is on the screen. */
import { expect, test } from "vitest";
import { goToStep, openBuilder, picker, take } from "./support/builder.ts";
import { openParty, passTime, send } from "./support/campaign.ts";
import {
  button,
  card,
  cards,
  closeWindows,
  dialog,
  expectCount,
  expectSuspense,
  expectText,
  expectValue,
  openSheet,
  sitDown,
  withDocument,
} from "./support/game.ts";
import { openScreen } from "./support/gm-screen.ts";
import { forEachGeneration, scriptDice } from "./support/index.ts";

const LONG = { timeout: 300_000 };

async function openMenu(gm, key) {
  await gm.evaluate(
    (name) => void new (game.settings.menus.get(`grimwild-community.${name}`).type)().render({ force: true }),
    key,
  );
  return dialog(gm);
}

const shot = (within, name) =>
  process.env.GALLERY && within.screenshot({ path: `${process.env.GALLERY}/editions-${name}.png` });

forEachGeneration((generation) => {
  test("a new world chooses 5.3, plays the starter adventure, and switches to the preview", LONG, async () => {
    const { gm, cleric: one, fighter: two } = await sitDown(generation, ["gm", "cleric", "fighter"], { seed: {} });
    const greeting = card(gm, "Welcome to Grimwild");
    await button(greeting, "Preview 5.3 (recommended)").waitFor();
    await shot(greeting, "welcome");
    await button(greeting, "Preview 5.3 (recommended)").click();
    await expectCount(button(greeting, "The early preview")).toBe(0);
    await button(greeting, "The Last Lamp").click();
    await gm.getByText("spends a thread").waitFor({ state: "attached" });

    const party = await openParty(gm);
    await party.getByLabel("Player of Maren Ashdown").selectOption({ label: "Player 1" });
    await party.getByLabel("Player of Pike").selectOption({ label: "Player 2" });
    await two.waitForFunction(() => game.user.character?.name === "Pike");
    await button(party, "Close window").click();
    await passTime(gm, "Start a session");

    // Pike fails at dire stakes, and Maren steps in.
    await gm.evaluate(() => game.settings.set("grimwild-community", "stakes", "dire"));
    await gm.getByText("climbing out to her").click();
    await send(gm, "Ask Pike");
    await scriptDice(two, [1, 3, 2]);
    await button(cards(two, "Call:").last(), "Roll").click();
    await button(card(gm, "Impact move"), "Hit Hard…").click();
    expect(await dialog(gm).getByLabel("Dropped").first().isChecked()).toBe(true);
    await closeWindows(gm);
    await shot(card(one, "Protect Pike"), "offer");
    await button(card(one, "Protect Pike"), "Protect, with spark or talents").click();
    await scriptDice(one, [4]);
    await button(dialog(one), /^Roll/).click();
    const defense = card(gm, "Protecting Pike");
    await button(defense, "Only Maren Ashdown: Dropped").waitFor();
    await shot(defense, "defense");
    expect(await gm.evaluate(() => game.messages.contents.at(-1).system.dice.length)).toBe(1);
    await button(defense, "Both: Bloodied and Desperate").click();
    for (const name of ["Pike", "Maren Ashdown"]) await expectValue(gm, name, "harm.desperate").toBe(true);

    const screen = await openScreen(gm);
    await button(screen.getByRole("group", { name: "Reeve Pellow" }), "Build Up").click();
    await expectSuspense(gm).toBe(1);
    await expectCount(screen.locator('[data-key="refill"]')).toBe(1);

    // Open windows follow a switch at once.
    const sheet = await openSheet(two, "Pike");
    await expectText(sheet).toMatch(/\bthread\b/i);
    const switching = await openMenu(gm, "switchEdition");
    await switching.getByLabel("Keep as it is: Expertise, Pike").check();
    await openMenu(gm, "switchEdition");
    await switching.locator("summary").nth(1).click();
    expect(await gm.locator(".gw-switch").count()).toBe(1);
    await shot(switching, "switch");
    await button(switching, "Switch to: The early preview").click();
    await expectCount(screen.locator('[data-key="refill"]')).toBe(0);
    await expectText(sheet.getByText("Thread", { exact: true })).toBe("");
    const editionsOf = (name, item) =>
      withDocument(gm, name, (actor, wanted) => actor.items.getName(wanted).system.editions, item);
    expect([await editionsOf("Pike", "Expertise"), await editionsOf("Thistlewick", "Spellcraft")]).toEqual([
      ["5.3"],
      ["preview"],
    ]);
  });

  test("the builder follows the edition, the barred paths and the legacy list", LONG, async () => {
    const { gm } = await sitDown(generation, ["gm"]);
    const builder = await openBuilder(gm, "Cleric");
    await goToStep(builder, "Path");
    const tile = (key) => builder.locator(`[data-action="path"][data-key="${key}"]`);
    const weaponStep = builder.locator('[data-step="weapon"]');
    await expectCount(tile("witch")).toBe(0);
    expect(await weaponStep.count()).toBeGreaterThan(0);
    await gm.evaluate(() => game.settings.set("grimwild-community", "edition", "5.3"));
    await expectCount(tile("witch")).toBe(1);
    await expectCount(weaponStep).toBe(0);

    const paths = await openMenu(gm, "pathsOnOffer");
    await paths.getByLabel("Witch").uncheck();
    await paths.getByLabel("Allow legacy talents").check();
    await shot(paths, "paths");
    await button(paths, "Save").click();
    await expectCount(tile("witch")).toBe(0);
    await tile("bard").click();
    await take(picker(builder, "Core talent"), "Bardsong (legacy)");
    await expect
      .poll(() => withDocument(gm, "Cleric", (actor) => actor.items.map(({ name }) => name)))
      .toEqual(["Bard", "Bardsong"]);
    await shot(builder, "builder");
    await closeWindows(gm);

    await gm.evaluate(() => Item.create({ name: "Knack", type: "talent" }).then(() => true));
    const sheet = await openSheet(gm, "Knack", "edit");
    await sheet.getByLabel("Edition").selectOption({ label: "Preview 5.3" });
    await expectValue(gm, "Knack", "editions").toEqual(["5.3"]);
    await shot(sheet, "item");
    await sheet.getByLabel("Edition").selectOption({ label: "Every edition" });
    await expectValue(gm, "Knack", "editions").toEqual([]);
  });

  test("the builder tags a barred talent, and gives an Adventurer every list and more to take", LONG, async () => {
    const { gm } = await sitDown(generation, ["gm"]);
    await gm.evaluate(() => game.settings.set("grimwild-community", "edition", "5.3"));
    const builder = await openBuilder(gm, "Cleric");
    await goToStep(builder, "Path");
    const tile = (action, key) => builder.locator(`[data-action="${action}"][data-key="${key}"]`);
    const moxie = tile("talent", "natural-moxie").locator("..").locator("> .gw-tag");
    await tile("path", "adventurer").click();
    await expectText(moxie).toMatch(/Swashbuckler/i);
    await expectCount(tile("talent", "animal-companion")).toBe(1);
    await expectCount(tile("talent", "panache")).toBe(0);
    await expectText(builder).toMatch(/3 talents/);

    await tile("path", "rogue").click();
    await expectCount(tile("talent", "animal-companion")).toBe(0);
    await builder.locator('[data-field="shelf"]').selectOption("swashbuckler");
    await expectText(moxie).toMatch(/Barred to your path/i);

    await tile("path", "adventurer").click();
    await expectText(moxie).toMatch(/Swashbuckler/i);
    for (const key of ["lucky", "improvise", "provoke"]) await tile("talent", key).click();
    await expect.poll(() => withDocument(gm, "Cleric", (actor) => actor.itemTypes.talent.length)).toBe(4);
    await closeWindows(gm);
    await withDocument(gm, "Cleric", (actor) => actor.update({ "system.xp": 2 }).then(() => true));
    await expectCount(button(await openSheet(gm, "Cleric"), "Level up")).toBe(1);
  });
});
