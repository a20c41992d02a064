import AxeBuilder from "@axe-core/playwright";
import { afterEach, beforeAll, expect, test } from "vitest";
import { forEachGeneration, scriptDice } from "../table/support/index.ts";
import { moduleWithPacks } from "./fixture.ts";
import { chooseFromMenu, closeWindows, createHero, openSheet, openWindowsTable, say } from "./windows-table.ts";

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
const openTab = (page, name) => press(page.locator("#sidebar-tabs"), name);
const names = (page, tab) => page.locator(`#${tab} .entry-name`).allTextContents();

forEachGeneration((generation) => {
  let table, gm, player;
  beforeAll(async () => {
    table = await openWindowsTable(generation);
    [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player 1")]);
  });
  afterEach(() => closeWindows(gm, player));

  test("the GM creates an actor, gives it to a player and deletes it", async () => {
    await openTab(gm, "Actors");
    await press(gm, "Create actor");
    await gm.getByLabel("Name").fill("<i>Wren</i>");
    await gm.keyboard.press("Enter");
    await gm.getByText("Hero: <i>Wren</i>").waitFor();
    await closeWindows(gm);
    expect(await names(player, "actors")).toEqual([]);

    await chooseFromMenu(gm.locator("#actors .directory-item"), "Configure ownership");
    await gm.locator("dialog").getByLabel("Player 1").selectOption("Owner");
    await press(gm, "Save");
    await openTab(player, "Actors");
    await press(player, "<i>Wren</i>");
    expect(await player.getByLabel("Luck").isEnabled()).toBe(true);
    expect(await player.locator("#actors .header-actions button").allInnerTexts()).toEqual(["Build a hero"]);

    await chooseFromMenu(gm.locator("#actors .directory-item"), "Delete");
    await press(gm, "Yes");
    await expect.poll(() => names(player, "actors")).toEqual([]);
  });

  test("a journal entry can be read, and a table drawn from", async () => {
    await gm.evaluate(async () => {
      await JournalEntry.create({ name: "Lore", pages: [{ name: "Moor", text: { content: "<p>Wet ground</p>" } }] });
      const results = ["Rain", "Fog"].map((name, index) => ({ name, range: [index + 1, index + 1] }));
      await RollTable.create({ name: "Weather", formula: "1d2", results });
    });
    await openTab(gm, "Journal");
    await press(gm, "Lore");
    expect(await gm.locator(".journal-page-content").innerText()).toBe("Wet ground");
    await openTab(gm, "Roll tables");
    await press(gm, "Weather");
    await scriptDice(gm, [2]);
    await press(gm, "Draw a result (1d2)");
    await expect.poll(() => player.locator("#chat .message-content").last().textContent()).toContain("Fog");
  });

  test("a pack lists its entries in their folders, opens them read-only, and imports by menu or by drag", async () => {
    const [folder, _id] = ["Folder0000000001", "Hero000000000001"];
    const records = [
      { _id: folder, _key: `!folders!${folder}`, name: "Folk", type: "Actor" },
      { _id, _key: `!actors!${_id}`, name: "Moss", type: "hero", folder },
    ];
    const moduleDirs = [await moduleWithPacks([{ name: "heroes", type: "Actor", system: "windows-fixture", records }])];
    const page = await (await openWindowsTable(generation, { moduleDirs })).join("Gamemaster");
    await openTab(page, "Compendium packs");
    await page.locator("#compendium").getByText("heroes").click();
    const row = page.locator(".compendium-directory .folder", { hasText: "Folk" }).locator(".entry");
    await chooseFromMenu(row, "Import");
    await openTab(page, "Actors");
    await row.dragTo(page.locator("#actors .directory-list"));
    await expect.poll(() => names(page, "actors")).toEqual(["Moss", "Moss"]);
    await press(row, "Moss");
    expect(await page.getByLabel("Luck").isDisabled()).toBe(true);
  });

  test("world settings are offered to the GM alone, and saved", async () => {
    for (const page of [gm, player]) {
      await openTab(page, "Settings");
      await press(page, "Game settings");
      await page.getByLabel("Quiet").check();
    }
    expect(await player.getByLabel("Pace").count()).toBe(0);
    await gm.getByLabel("Pace").selectOption("Fast");
    await press(gm, "Save changes");
    const settings = (page) =>
      page.evaluate(() => ["pace", "quiet"].map((key) => game.settings.get("windows-fixture", key)));
    await expect.poll(() => settings(gm)).toEqual(["fast", true]);
    await expect.poll(() => settings(player)).toEqual(["fast", false]);
  });

  test("a settings menu opens its window", async () => {
    await gm.evaluate(() => {
      class Tuning extends foundry.applications.api.DialogV2 {
        static DEFAULT_OPTIONS = { content: "Tuned", buttons: [{ action: "ok", label: "OK" }] };
      }
      game.settings.registerMenu("windows-fixture", "tuning", { label: "Tune", type: Tuning });
    });
    await openTab(gm, "Settings");
    await press(gm, "Game settings");
    await press(gm, "Tune");
    expect(await gm.locator(".dialog-content").innerText()).toBe("Tuned");
  });

  test("the hotbar asks the hook about a drop, and runs the macro in a slot", async () => {
    const id = await createHero(gm);
    await gm.evaluate(
      () => void Hooks.once("hotbarDrop", (_bar, data, slot) => !(globalThis.seen.drop = { data, slot })),
    );
    await openTab(gm, "Actors");
    const row = gm.locator(`[data-entry-id="${id}"]`);
    await row.dragTo(gm.locator('#hotbar [data-slot="2"]'));
    expect(await gm.evaluate(() => globalThis.seen.drop)).toEqual({
      data: { type: "Actor", uuid: `Actor.${id}` },
      slot: "2",
    });
    await row.dragTo(gm.locator('#hotbar [data-slot="3"]'));
    await press(gm, "3: Ash");
    await gm.getByText("Hero: Ash").waitFor();
    expect(table.stored("Macro")).toHaveLength(1);
  });

  test("a notification escapes what it formats, and an error is logged unless told not to be", async () => {
    table.expectError("Loud");
    await player.evaluate(() => {
      ui.notifications.error("Loud");
      ui.notifications.error("Silent", { console: false });
      ui.notifications.warn("FIXTURE.Greeting", { format: { name: "<b>Ash</b>" } });
    });
    expect(await player.locator("#notifications li").allInnerTexts()).toEqual(["Hello, <b>Ash</b>", "Silent", "Loud"]);
  });

  test("a keybinding runs, except while the user is typing", async () => {
    await openTab(player, "Chat");
    await player.keyboard.press("g");
    await player.locator("#chat-message").press("g");
    expect(await player.evaluate(() => globalThis.seen.keys)).toBe(1);
  });

  test("a tooltip is translated", async () => {
    const sheet = await openSheet(gm, await createHero(gm));
    await sheet.getByLabel("Luck").evaluate((input) => (input.dataset.tooltip = "FIXTURE.Pace"));
    await sheet.getByLabel("Luck").hover();
    expect(await gm.locator("#tooltip").innerText()).toBe("Pace");
  });

  test.each(["light", "dark"])(
    "the page says that it is not Foundry, and passes axe in the %s theme",
    async (colorScheme) => {
      await gm.emulateMedia({ colorScheme });
      await gm.locator(`body.theme-${colorScheme}`).waitFor();
      expect(await gm.getByText("This is not Foundry").isVisible()).toBe(true);
      await openTab(gm, "Chat");
      await scriptDice(gm, [3]);
      await say(gm, "/gmr 1d6");
      await openSheet(gm, await createHero(gm));
      for (const tab of ["Chat", "Actors", "Settings"]) {
        await openTab(gm, tab);
        await gm.mouse.move(0, 0);
        const { violations } = await new AxeBuilder({ page: gm }).analyze();
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
      }
    },
  );
});
