import { AxeBuilder } from "@axe-core/playwright";
import { expect, it } from "vitest";
import { userIdOf } from "../../tools/practice-table/server/index.ts";
import { brokenRules } from "../creation/legality.ts";
import {
  builderOf,
  buildQuickly,
  chooseBond,
  choosePath,
  finish,
  goToStep,
  levelUpOf,
  nameCharacter,
  openBuilder,
  picker,
  startCharacter,
  surpriseTheRest,
  take,
  typeOwn,
} from "./support/builder.ts";
import {
  button,
  card,
  closeWindows,
  dialog,
  edit,
  expectCount,
  expectText,
  expectValue,
  idOf,
  notices,
  openSheet,
  sharedTable,
  sitDown,
  withDocument,
} from "./support/game.ts";
import { forEachGeneration, reload } from "./support/index.ts";
import { confirm, dropOn, editItem, talent } from "./support/talents.ts";

const OTHERS = ["Cleric", "Fighter", "Rogue"].map((name) => `Actor.${idOf(name)}`);

const sourceOf = (page, name) => withDocument(page, name, (actor) => actor.toObject());
const itemOf = async (page, name, item) => (await sourceOf(page, name)).items.find((each) => each.name === item);
const expectItems = (page, name, type) =>
  expect.poll(async () =>
    (await sourceOf(page, name)).items.filter((item) => item.type === type).map((item) => item.name),
  );

/** Counts a user's clicks from now on. */
async function countClicks(page) {
  await page.evaluate(() => {
    globalThis.clicks?.watching.abort();
    globalThis.clicks = { count: 0, watching: new AbortController() };
    addEventListener("pointerdown", () => clicks.count++, { capture: true, signal: clicks.watching.signal });
  });
  return () => page.evaluate(() => clicks.count);
}

async function expectAccessible(page, selector) {
  const { violations } = await new AxeBuilder({ page }).include(selector).withTags(["wcag2a", "wcag2aa"]).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

forEachGeneration((generation) => {
  const seats = sharedTable(generation, ["wizard"]);

  it("makes one character for two presses while it loads, and waits for a letter that is being composed", async () => {
    const { gm } = seats;
    await gm.evaluate(() => ui.actors.activate());
    await button(gm.locator("#actors"), "Build a character").evaluate((pressed) => [pressed.click(), pressed.click()]);
    const builder = builderOf(gm);
    await goToStep(builder, "Path");
    await take(builder, "Rogue");
    await builder.getByLabel("Search").click();
    const keyboard = await gm.context().newCDPSession(gm);
    for (const text of ["s", "sl", "sli"]) {
      await keyboard.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
      await gm.waitForTimeout(100);
    }
    // The next composition begins as the first ends, as each syllable's does in Korean.
    await Promise.all([
      keyboard.send("Input.insertText", { text: "slip" }),
      keyboard.send("Input.imeSetComposition", { text: "p", selectionStart: 1, selectionEnd: 1 }),
    ]);
    await gm.waitForTimeout(100);
    await keyboard.send("Input.insertText", { text: "pery" });
    await expectCount(builder.locator(".gw-tiles.talents button")).toBe(1);
    expect(await builder.getByLabel("Search").inputValue()).toBe("slippery");
    expect(await gm.evaluate(() => game.actors.filter(({ name }) => name === "New character").length)).toBe(1);
    await gm.evaluate(() => ui.chat.activate());
  });

  it("builds a character by hand, in any order, and a reload loses nothing", async () => {
    const { wizard, gm } = seats;
    const builder = await openBuilder(wizard, "Wizard");
    await goToStep(builder, "Path");
    await button(builder, "Read about the Druid").click();
    await expectText(builder.getByRole("article")).toMatch(/honey badger[^]*Wild Shape[^]*refills each scene/i);
    await expectItems(wizard, "Wizard", "path").toEqual([]);
    await choosePath(builder, "Rogue", "Eldritch Affinity");
    await take(picker(builder, "Eldritch Affinity: Magic paths and techniques"), "Flame");
    await take(builder, "Warlock");
    await expectItems(wizard, "Wizard", "talent").toEqual(["Eldritch Affinity", "Pact"]);
    await builder.getByLabel("Search").pressSequentially("slippery");
    await expectCount(builder.locator(".gw-tiles.talents button")).toBe(1);
    await take(builder, "Slippery");
    await builder.getByLabel("Search").fill("");
    await typeOwn(picker(builder, "Pact: Patron"), "<b>The Tide</b>");
    await picker(builder, "Pact: Eldritch Talents").getByLabel("More…").selectOption({ label: "Specialty School" });
    await picker(builder, "Specialty School: School").waitFor();
    await picker(builder, "Pact: Eldritch Talents").getByLabel("More…").selectOption({ label: "Wisps" });
    await take(picker(builder, "Wisps: Traits"), "Petty", "Whimsical");
    await expectItems(wizard, "Wizard", "talent").toEqual(["Pact", "Slippery", "Wisps"]);
    await expectAccessible(wizard, ".gw-builder .window-content");

    await goToStep(builder, "Backgrounds");
    await take(builder, "Charlatan");
    await button(picker(builder, "Wises of Charlatan"), "spotting marks").click();
    await picker(builder, "Wises of Charlatan").getByLabel("More…").selectOption("luxuries");
    await button(builder, "Roll a heritage").click();
    await dialog(wizard).locator("[type=submit]").last().click();
    await expectCount(builder.getByLabel("Background", { exact: true })).toBe(2);
    await button(builder, "Surprise me").click();
    await nameCharacter(builder, "Ash");

    await reload(wizard);
    await button(await openSheet(wizard, "Ash", "edit"), "Build").click();
    await builder.getByRole("heading", { name: "Traits", level: 2 }).waitFor();
    await take(picker(builder, "You very much are"), "brave", "quiet", "rash");
    await take(picker(builder, "You are certainly not"), "quiet");
    await button(builder, "Next").click();
    await take(picker(builder, "You long for"), "love", "thrills");
    await take(picker(builder, "You do not care for"), "wealth");
    await goToStep(builder, "Stats");
    await take(picker(builder, "Presence"), "3");
    await builder.getByText("more than the book gives").waitFor();
    await take(picker(builder, "Brawn"), "1");
    await take(picker(builder, "Agility"), "1");
    await goToStep(builder, "Weapon style");
    await take(builder, "spear", "long", "quick");
    await goToStep(builder, "Arcs");
    await take(builder, "keep a secret", "settle debts", "prove myself");
    await chooseBond(builder, "Rogue", "tense", "respect");
    await goToStep(builder, "Review");
    await expectText(builder.locator(".gw-step .gw-buttons button")).toBe("Features\nBonds");
    await expectText(builder.getByRole("complementary")).toContain("Pact <b>The Tide</b>");
    await surpriseTheRest(builder);

    const source = await sourceOf(wizard, "Ash");
    expect(brokenRules(source, 1, OTHERS)).toEqual([]);
    expect(source.system).toMatchObject({
      traits: { first: "brave", second: "rash", not: "quiet" },
      weapon: { name: "spear", first: "long", second: "quick" },
    });
    expect(Object.values(source.system.arcs).map(({ text }) => text)).toEqual(["keep a secret", "prove myself"]);
    expect(Object.values(source.system.bonds)[0]).toMatchObject({ actor: OTHERS[2], text: "tense respect" });
    expect((await itemOf(wizard, "Ash", "Charlatan")).system.wises).toEqual([
      "social graces",
      "timely misdirects",
      "luxuries",
    ]);

    await button(await openSheet(gm, "Ash", "edit"), "Build").click();
    await goToStep(builderOf(gm), "Montage");
    await button(builderOf(gm), "Call for the montage").click();
    await card(wizard, "Montage").waitFor();
  });

  it("lists the world's talents, and asks before removing one that holds notes", async () => {
    const { wizard, gm } = seats;
    await gm.evaluate(async () => {
      const rules = { trackers: { broken: 1 }, choices: { tune: { label: "Tune", count: 1, from: ["Jig", "Dirge"] } } };
      await Item.create({
        name: "Whistling",
        type: "talent",
        ownership: { default: 2 },
        system: { path: "bard", rules },
      });
    });
    await wizard.waitForFunction(() => game.items.size === 1);
    const builder = await openBuilder(wizard, "Wizard");
    await choosePath(builder, "Bard", "Whistling");
    await button(builder, "Show me").click();
    await wizard.keyboard.press("Enter");
    await picker(builder, "Whistling: Tune").getByRole("button", { name: "Jig", pressed: true }).waitFor();
    await editItem(wizard, "Wizard", "Whistling", { "system.notes": "From my aunt" });
    await button(builder, "Whistling").click();
    await expectText(dialog(wizard)).toContain("This removes Whistling");
    await expectItems(wizard, "Wizard", "talent").toContain("Whistling");
    await confirm(wizard, "Remove");
    await expectItems(wizard, "Wizard", "talent").toEqual(["Inspiration"]);
  });

  it("takes what was typed on Enter, though the window was drawn again meanwhile", async () => {
    const { wizard, gm } = seats;
    const builder = await openBuilder(wizard, "Wizard");
    await goToStep(builder, "Bonds");
    await builder.getByLabel("Name", { exact: true }).fill("Ash");
    await edit(gm, "Rogue", { name: "Pike" });
    await picker(builder, "Pike: Nature").waitFor();
    await wizard.keyboard.press("Enter");
    await builder.getByText("Build Ash").waitFor();
    await picker(builder, "Pike: Nature").getByLabel("Your own").pressSequentially("envy");
    await finish(builder);
    await expectValue(wizard, "Ash", "bonds").toSatisfy((bonds) => Object.values(bonds)[0]?.text === "envy");

    const sheet = await openSheet(wizard, "Ash");
    await edit(gm, "Pike", { name: "Zed" });
    await expectText(sheet).toContain("Zed envy");
    await withDocument(gm, "Zed", (actor) => actor.delete().then(() => true));
    await expectText(sheet).toMatch(/Zed envy\s+Not in this world/i);
  });

  it("leaves alone a second bond with the same character", async () => {
    const { wizard } = seats;
    const bond = (text, sort) => ({ actor: OTHERS[2], name: "Rogue", text, sort });
    await edit(wizard, "Wizard", { "system.bonds": { a: bond("deep doubts", 1), b: bond("owes me a horse", 2) } });
    await chooseBond(await openBuilder(wizard, "Wizard"), "Rogue", "tense", "respect");
    await expectValue(wizard, "Wizard", "bonds").toEqual({
      a: bond("tense respect", 1),
      b: bond("owes me a horse", 2),
    });
  });

  it("takes a wizard to level 2 in two clicks before the theorem, and lowering XP deletes nothing", async () => {
    const { wizard, gm } = seats;
    await buildQuickly(await openBuilder(wizard, "Wizard"), { path: "Wizard", talents: ["Familiar"] });
    const sheet = await openSheet(wizard, "Wizard");
    const before = (await itemOf(wizard, "Wizard", "Spellcraft")).system.state.choices.theorems;
    const [clicks, prompt] = [await countClicks(wizard), levelUpOf(wizard)];
    await button(sheet, "XP 2").click();
    await take(prompt, "Colleagues");
    const theorems = picker(prompt, "Spellcraft: Spell theorems");
    await expectText(theorems).toMatch(/4 of 5/i);
    await expectText(prompt.locator("footer")).toContain("Still to choose: Spell theorems.");
    expect(await clicks()).toBe(2);
    expect(await button(theorems, before[0]).isDisabled()).toBe(true);
    await expectText(prompt).toMatch(/Spellcraft: Spells?, up from 4 to 5[^]*from 2 to 3[^]*theorems, up from 4 to 5/);
    await take(prompt, "Component Pouch");
    await button(theorems, "Roll the crucible").click();
    await dialog(wizard).locator("[type=submit]").last().click();
    await expectText(dialog(wizard)).toContain("Keep 2 of the words.");
    await expectCount(dialog(wizard).locator("[type=submit]")).toBe(3);
    await dialog(wizard).getByLabel("School").selectOption("Illusion");
    await dialog(wizard).locator("[type=submit]").last().click();
    await expect.poll(() => theorems.getByLabel(/^\w+ \w+: School/).inputValue()).toBe("Illusion");
    await typeOwn(theorems, "molten gate");
    await theorems.getByLabel("molten gate: School").selectOption("Evocation");
    await button(theorems, "molten gate (Evocation)").waitFor();
    await expectAccessible(wizard, ".gw-level-up .window-content");
    await finish(prompt);
    const grown = await sourceOf(wizard, "Wizard");
    expect(brokenRules(grown, 2, OTHERS)).toEqual([]);
    expect((await itemOf(wizard, "Wizard", "Spellcraft")).system.state.choices.theorems).toEqual([
      ...before,
      "molten gate (Evocation)",
    ]);
    await expectItems(wizard, "Wizard", "talent").toEqual(["Spellcraft", "Familiar", "Component Pouch"]);

    await edit(gm, "Wizard", { "system.xp": 0 });
    await sheet.getByText("more talents than their level allows").waitFor({ state: "attached" });
    expect((await sourceOf(wizard, "Wizard")).items).toEqual(grown.items);
    expect(await prompt.count()).toBe(0);

    await openSheet(gm, "Wizard");
    await edit(gm, "Wizard", { "system.xp": 5 });
    await finish(prompt);
    expect(await levelUpOf(gm).count()).toBe(0);
    await button(sheet, "Level up").click();
    await expectText(prompt).toContain("2 of 3");
  });

  it("refreshes a talent from its compendium, and keeps what the player made of it", async () => {
    const { wizard } = seats;
    await dropOn(wizard, "Wizard", "paths/Wizard");
    const fresh = (await itemOf(wizard, "Wizard", "Spellcraft")).system;
    const [tracker] = Object.keys(fresh.rules.trackers);
    const mine = { notes: "Ask Orla", state: { trackers: { [tracker]: 1 }, choices: { theorems: ["slow fire"] } } };
    const rules = { trackers: { [tracker]: { max: 9 } }, offers: { old: { label: "Old trick", when: "use" } } };
    await editItem(wizard, "Wizard", "Spellcraft", {
      name: "Lore",
      system: { ...mine, rules, description: "<p>Old text</p>" },
    });
    await button(await openSheet(wizard, "Wizard", "edit"), "Edit Lore").click();
    const check = button(wizard.locator(".gw-item"), "Check for changes");
    await check.click();
    await expectText(dialog(wizard).getByRole("heading", { level: 3 })).toMatch(/^text\ntracker\noffer$/i);
    await expectText(dialog(wizard)).toMatch(/Old text[^]*9[^]*4[^]*Old trick[^]*Not there/);
    await confirm(wizard, "Refresh");
    expect((await itemOf(wizard, "Wizard", "Lore")).system).toEqual({ ...fresh, ...mine });
    await check.click();
    await expectText(notices(wizard)).toContain("Lore matches its original.");

    await editItem(wizard, "Wizard", "Lore", { "system.key": "gone", "_stats.compendiumSource": null });
    await check.click();
    await expectText(notices(wizard)).toContain("is not in the world");
  });

  it("prints a new character on one page, and one of level 7 on two", async () => {
    const { wizard } = seats;
    const pagesOf = async (sheet, text) => {
      await wizard.evaluate(
        () => void Object.assign(globalThis, { printed: false, print: () => (globalThis.printed = true) }),
      );
      await button(sheet, "Print, or save as PDF").click();
      await wizard.waitForFunction(() => globalThis.printed);
      await wizard.emulateMedia({ media: "print" });
      const shown = await wizard.locator("body").innerText();
      expect(shown).toMatch(text);
      expect(shown).not.toMatch(/Take damage|Gamemaster/);
      const pdf = await wizard.pdf({ format: "Letter" });
      await wizard.emulateMedia({ media: null });
      await expectCount(wizard.locator(".gw-paper")).toBe(0);
      return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
    };
    await buildQuickly(await openBuilder(wizard, "Wizard"), { path: "Warlock" });
    const sheet = await openSheet(wizard, "Wizard");
    expect(await pagesOf(sheet, /Warlock · Level 1[^]*Wits 3d[^]*A patron lends you power/)).toBe(1);
    await button(await openSheet(wizard, "Wizard", "edit"), "Build").click();
    await buildQuickly(builderOf(wizard), { level: 7 });
    expect(brokenRules(await sourceOf(wizard, "Wizard"), 7, OTHERS)).toEqual([]);
    expect(await pagesOf(sheet, /Level 7/)).toBe(2);
  });

  it("shows hints only to whoever can follow them, and one view at a time as ownership changes", async () => {
    const { wizard, gm } = seats;
    await expectText(await openSheet(wizard, "Wizard")).toContain("Press Edit");
    await expectText(await openSheet(wizard, "Wizard", "edit")).not.toMatch(/press Edit/i);
    await closeWindows(wizard);
    const sheet = await openSheet(wizard, "Rogue");
    await expectText(sheet).toContain("None yet.");
    expect(await sheet.textContent()).not.toMatch(/press Edit|Drag|Build/i);
    const expectParts = () => expectCount(sheet.locator(".gw-limited, .gw-stats, .gw-header"));
    await edit(gm, "Rogue", { "ownership.default": 1 });
    await sheet.locator(".gw-limited").waitFor();
    await expectParts().toBe(1);
    await edit(gm, "Rogue", { "ownership.default": 2 });
    await sheet.locator(".gw-stats").waitFor();
    await expectParts().toBe(2);
  });

  it("asks the GM for a character once, however often the button is pressed", async () => {
    const { wizard, gm } = seats;
    await withDocument(gm, "Wizard", (actor) => actor.delete().then(() => true));
    await wizard.waitForFunction(() => !game.actors.getName("Wizard"));
    await wizard.evaluate(() => ui.sidebar.changeTab("actors", "primary"));
    for (const presses of [1, 2]) {
      await button(wizard.locator("#actors"), "Build a character").click();
      await expectCount(notices(wizard)).toBe(presses);
    }
    expect(await wizard.evaluate(() => game.messages.size)).toBe(1);
    await wizard.evaluate(() => ui.sidebar.changeTab("chat", "primary"));
  });

  it("gives a player who asks a complete character in two clicks, once the GM agrees", async () => {
    const { gm, cleric: player } = await sitDown(generation, ["gm", "cleric"], { seed: {} });
    const clicks = await countClicks(player);
    await surpriseTheRest(await startCharacter(player, gm));
    expect(await clicks()).toBe(2);
    const name = await player.evaluate(() => game.user.character.name);
    const source = await sourceOf(gm, name);
    expect(brokenRules(await sourceOf(player, name), 1)).toEqual([]);
    const { img } = source.items.find(({ type }) => type === "path");
    expect(source).toMatchObject({ img, prototypeToken: { name, texture: { src: img } } });
    expect(source.ownership[userIdOf("Player 1")]).toBe(3);
    await expectText(card(gm)).toContain(`${name} has been created.`);
    expect(await button(card(gm), "Create it for them").count()).toBe(0);
    await finish(builderOf(player));
    await player.locator(".gw-character").waitFor();

    await buildQuickly(await startCharacter(gm), { name: "Hireling", path: "Monk" });
    await talent(await openSheet(gm, "Hireling"), "Discipline").waitFor();
    await expectValue(gm, "Hireling", "xp").toBe(0);
  });
});
