import { afterEach, beforeAll, expect, test } from "vitest";
import { forEachGeneration } from "../table/support/index.ts";
import { closeWindows, createHero, openSheet, openWindowsTable } from "./windows-table.ts";

const update = (page, id, changes) =>
  page.evaluate(async ([id, changes]) => void (await game.actors.get(id).update(changes)), [id, changes]);

forEachGeneration((generation) => {
  let table, gm, owner;
  beforeAll(async () => {
    table = await openWindowsTable(generation);
    [gm, owner] = await Promise.all([table.join("Gamemaster"), table.join("Player 1")]);
  });
  afterEach(() => closeWindows(gm, owner));

  const stored = (id) => table.stored("Actor").find(({ _id }) => _id === id);

  test("one change submits the whole form", async () => {
    const id = await createHero(gm);
    const sheet = await openSheet(owner, id);
    await sheet.getByLabel("Luck").evaluate((input) => (input.value = "4"));
    await sheet.getByLabel("Brave").check();
    await expect.poll(() => stored(id).system).toEqual({ luck: 4, brave: true, notes: "" });
  });

  test("an invalid form is reported and stores nothing", async () => {
    const id = await createHero(gm);
    const sheet = await openSheet(owner, id);
    table.expectError(/name/);
    await sheet.getByLabel("Name").fill("");
    await owner.keyboard.press("Tab");
    await owner.locator("#notifications .error").click();
    expect(stored(id).name).toBe("Ash");
  });

  test("another user's edit replaces the parts: scroll and named focus survive, and typing does not", async () => {
    const id = await createHero(gm);
    const sheet = await openSheet(owner, id);
    const focused = () => owner.evaluate(() => document.activeElement.name ?? "nothing");
    await sheet.locator(".scroller").evaluate((scroller) => (scroller.scrollTop = 90));
    await sheet.getByLabel("Luck").focus();
    await update(gm, id, { name: "Birch" });
    await sheet.getByText("Hero: Birch").waitFor();
    expect(await focused()).toBe("system.luck");
    expect(await sheet.locator(".scroller").evaluate(({ scrollTop }) => scrollTop)).toBe(90);

    await sheet.getByLabel("Scratch").fill("half a thought");
    await update(gm, id, { name: "Cedar" });
    // The title is no sign of the redraw: the half-typed box submits the old form as it leaves, name and all.
    await expect.poll(() => sheet.getByLabel("Scratch").inputValue()).toBe("");
    expect(await focused()).toBe("nothing");
  });

  test("rich text is stored when it is saved, and lost when a render comes first", async () => {
    const id = await createHero(gm);
    const sheet = await openSheet(owner, id);
    const write = async (text) => {
      await sheet.getByRole("button", { name: "Edit text" }).click();
      await owner.keyboard.type(text);
      expect(await sheet.locator("prose-mirror").evaluate((editor) => editor.open && editor.isDirty())).toBe(true);
    };
    await write("Lost");
    await update(gm, id, { name: "Birch" });
    await write("Kept");
    await sheet.getByRole("button", { name: "Save text" }).click();
    await expect.poll(() => stored(id).system.notes).toBe("<p>Kept</p>");
  });

  test("an observer's controls are disabled but links stay live, and a stranger gets a warning", async () => {
    const id = await createHero(gm, { ownership: { default: 2 } });
    const sheet = await openSheet(owner, id);
    expect(await sheet.locator(".window-content :is(input, button):enabled").count()).toBe(0);
    await sheet.getByText("Count by link").click();
    await sheet.getByText("Count by link").click({ button: "right" });
    expect(await owner.evaluate((id) => game.actors.get(id).sheet.clicks, id)).toBe(1);

    const hidden = await openSheet(owner, await createHero(gm, { ownership: {} }));
    await owner.locator("#notifications .warning").click();
    expect(await hidden.count()).toBe(0);
  });

  test("a tab stays chosen through a render; a drop copies an item or sorts it; deletion closes the sheet", async () => {
    const id = await createHero(gm, { items: [{ name: "Rope", type: "gear", sort: -1 }] });
    await gm.evaluate(async () => void (await Item.create({ name: "Lamp", type: "gear" })));
    const sheet = await openSheet(gm, id);
    const rows = sheet.locator("li.draggable:visible");
    await sheet.getByText("Gear", { exact: true }).click();
    await gm.evaluate(() => (ui.sidebar.expand(), ui.items.activate()));
    await gm.locator("#items .directory-item").dragTo(sheet.locator(".window-content"));
    await expect.poll(() => rows.allInnerTexts()).toEqual(["Rope", "Lamp"]);
    await rows.last().dragTo(rows.first());
    await expect.poll(() => rows.allInnerTexts()).toEqual(["Lamp", "Rope"]);

    await gm.evaluate(async (id) => void (await game.actors.get(id).delete()), id);
    await sheet.waitFor({ state: "detached" });
  });

  test("a rich text editor can be told to save only from v14", async () => {
    expect(await gm.evaluate(() => "save" in document.createElement("prose-mirror"))).toBe(generation === 14);
  });

  test("a system's own `display` shows a tab that is not chosen", async () => {
    const sheet = await openSheet(gm, await createHero(gm, { items: [{ name: "Rope", type: "gear" }] }));
    expect(await sheet.getByText("Rope").isVisible()).toBe(false);
    const style = await gm.addStyleTag({ content: "@layer system { .tab { display: flex } }" });
    expect(await sheet.getByText("Rope").isVisible()).toBe(true);
    await style.evaluate((element) => element.remove());
  });

  test("an item sheet has drag and drop only from v14", async () => {
    expect(await gm.evaluate(() => "_onDrop" in foundry.applications.sheets.ItemSheetV2.prototype)).toBe(
      generation === 14,
    );
  });
});
