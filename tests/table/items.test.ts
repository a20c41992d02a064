import { expect, it } from "vitest";
import {
  button,
  card,
  cards,
  dialog,
  expectCount,
  expectText,
  expectValue,
  notices,
  openSheet,
  sharedTable,
  withDocument,
} from "./support/game.ts";
import { forEachGeneration, scriptDice } from "./support/index.ts";

const create = (page, data) => page.evaluate(async (source) => (await Item.create(source)).uuid, data);

const uuidIn = (page, pack, name) =>
  page.evaluate(
    async ([id, wanted]) => {
      const twins = await game.packs.get(`grimwild-community.${id}`).getDocuments({ name: wanted });
      return (twins.find(({ system }) => system?.editions?.includes("preview")) ?? twins[0]).uuid;
    },
    [pack, name],
  );

async function show(page, uuid) {
  const id = await page.evaluate(async (at) => (await (await fromUuid(at)).sheet.render({ force: true })).id, uuid);
  return page.locator(`[id="${id}"]`);
}

const drop = (sheet, type, uuid) =>
  sheet.evaluate(
    (element, data) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify(data));
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    { type, uuid },
  );

const headline = (within) => expectText(within.locator(".gw-headline"));

forEachGeneration((generation) => {
  const table = sharedTable(generation, ["wizard"]);

  it("opens each kind of item from a locked compendium, and a path's talents and tables from there", async () => {
    const { wizard } = table;
    for (const pack of ["arcana", "treasure", "backgrounds"]) {
      const { uuid, name } = await wizard.evaluate(
        (id) => game.packs.get(`grimwild-community.${id}`).index.contents[0],
        pack,
      );
      const sheet = await show(wizard, uuid);
      await expectText(sheet.locator(".gw-name")).toBe(name);
      await expectCount(button(sheet, "Edit")).toBe(0);
    }
    const path = await show(wizard, await uuidIn(wizard, "paths", "Wizard"));
    await button(path, "Schools of Magic").click();
    await card(table.gm, "Schools of Magic").waitFor();
    await button(path, "Spellcraft").click();
    const talent = wizard.locator(".gw-item", { hasText: "Wizard core talent" });
    await expectText(talent.locator(".gw-summary")).toContain("Refills: Each session");
    await expectCount(talent.locator(".gw-warning")).toBe(0);
  });

  it("lets a GM make a path by dropping talents, which it still finds once they are renamed", async () => {
    const { gm } = table;
    const own = await create(gm, { name: "Rhythm", type: "talent" });
    const sheet = await show(gm, await create(gm, { name: "Dancer", type: "path" }));
    await drop(sheet, "Item", own);
    await button(sheet, "Rhythm").waitFor();
    await drop(sheet, "Item", await uuidIn(gm, "talents", "Wayfarer"));
    await drop(sheet, "RollTable", await uuidIn(gm, "tables", "Ritual Anchors: Intangibles"));
    await drop(sheet, "Item", await uuidIn(gm, "paths", "Wizard"));
    await expectText(notices(gm)).toContain("A path takes talents and tables.");
    await expectValue(gm, "Dancer", "tables").toEqual(["ritual-anchors"]);

    await withDocument(gm, "Rhythm", (item) => item.update({ name: "Cadence" }).then(() => true));
    await button(sheet, "Make this the core talent: Wayfarer").click();
    await expectValue(gm, "Dancer", "core").toBe("wayfarer");
    await expectText(sheet.locator(".gw-listed a")).toBe("Wayfarer\nCadence\nRitual Anchors");
  });

  it("shows an artifact's curse only to a GM, even when its owner edits it", async () => {
    const system = { artifact: true, curse: "It bites", sentience: "It sulks", description: "<p>Red.</p>" };
    await create(table.gm, { name: "Slippers", type: "arcana", system, ownership: { default: 3 } });
    await expectText(await openSheet(table.gm, "Slippers")).toContain("It bites");
    for (const mode of ["play", "edit"]) {
      const html = await (await openSheet(table.wizard, "Slippers", mode)).innerHTML();
      expect(html).toContain("It sulks");
      expect(html).not.toContain("It bites");
    }
  });

  it("rolls a crucible from a journal with both readings of each d66, and lets another reader pick and reroll", async () => {
    const { gm, wizard } = table;
    const journal = await gm.evaluate(async () => {
      const pages = [{ name: "Loot", type: "text", text: { content: "<p>@Crucible[arcana-crucible]</p>" } }];
      return (await JournalEntry.create({ name: "Loot", pages })).uuid;
    });
    const sheet = await show(gm, journal);
    await expectCount(sheet.locator(".gw-word")).toBe(108);
    await scriptDice(gm, [1, 2, 3, 3, 5, 1]);
    await button(sheet, "Roll Arcana Crucible").click();
    const [mine, theirs] = [gm, wizard].map((page) => cards(page, "Arcana Crucible").first());
    await expectCount(mine.locator(".gw-row button:not(.gw-icon)")).toBe(5);

    // The book's first row of styles runs: binding, soothing, grasping, shielding, curious, shadowy.
    await button(theirs, "soothing").click();
    await headline(theirs).toMatch(/^soothing · /);
    await scriptDice(wizard, [1, 1]);
    await button(theirs, "Roll again").first().click();
    await headline(theirs).toMatch(/^binding · /);
    await expectCount(cards(gm)).toBe(2);
    await headline(card(gm)).toMatch(/^binding · /);
    await headline(mine).not.toMatch(/^(binding|soothing)/);
  });

  it("rolls a GM's own table from its sheet, and fills a talent's choice from a crucible", async () => {
    const { gm, wizard } = table;
    const uuid = await gm.evaluate(async () => {
      const results = [
        { name: "<b>rain</b>", range: [2, 7] },
        { name: "sun", range: [8, 12] },
      ];
      return (await RollTable.create({ name: "Weather", formula: "2d6", results })).uuid;
    });
    await scriptDice(gm, [3, 4]);
    await button(await show(gm, uuid), /onto a card/).click();
    await button(card(wizard, "Weather"), "<b>rain</b> (kept)").waitFor();

    const rules = { choices: { sign: { label: "Sign", count: 1, crucible: "ritual-anchors" } } };
    const item = await withDocument(
      wizard,
      "Wizard",
      async (actor, data) => (await actor.createEmbeddedDocuments("Item", [data]))[0].uuid,
      { name: "Omens", type: "talent", system: { rules } },
    );
    const sheet = await show(wizard, item);
    await scriptDice(wizard, [3, 4]);
    await button(sheet, "Roll Sign").click();
    await button(dialog(wizard), "Use these words").click();
    await expect.poll(() => sheet.getByRole("textbox", { name: "Sign" }).inputValue()).toBe("leyline first light");
  });

  it("takes a player's ritual through the GM's agreement to its secured anchors", async () => {
    const { gm, wizard } = table;
    await wizard.locator(`#sidebar button[data-tab="items"]`).click();
    await button(wizard, "Begin a ritual").click();
    const form = dialog(wizard);
    await form.getByLabel("What it is to do").fill("Part the sea");
    await form.getByLabel("Anchors, one on each line").fill("new moon\n\na true name");
    await button(form, "Put it to the GM").click();
    await expectText(notices(wizard)).toContain("A ritual needs a source of magic.");
    await form.getByLabel("Source of magic").fill("Spellcraft");
    await button(form, "Put it to the GM").click();
    await wizard.locator(`#sidebar button[data-tab="chat"]`).click();

    await button(card(gm, "Part the sea"), "Start the invocation").dblclick();
    await expectValue(gm, "Part the sea", "pool").toEqual({ value: 6, max: 6 });
    await button(card(wizard), "Secure: new moon").click();
    await expectText(card(gm).locator(".gw-status")).toMatch(/Secured\s+Missing/);

    await button(await openSheet(gm, "Part the sea"), "Source and anchors").click();
    await dialog(gm).getByLabel("a true name").check();
    await button(dialog(gm), "Save").click();
    await expectText(card(wizard).locator(".gw-status")).toMatch(/Secured\s+Secured/);
    expect(await gm.evaluate(() => game.items.size)).toBe(1);
  });
});
