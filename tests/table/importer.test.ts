import AxeBuilder from "@axe-core/playwright";
import { expect, it } from "vitest";
import { convertAll } from "../convert/importing/converting.ts";
import { CLERIC, EVERYTHING, HEIST } from "../convert/importing/old-data.ts";
import { button, closeWindows, expectCount, expectText, notices, openSheet, sharedTable } from "./support/game.ts";
import { forEachGeneration, scriptDice } from "./support/index.ts";
import { expectTracker, talent } from "./support/talents.ts";

const asFile = (name, value) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(typeof value === "string" ? value : JSON.stringify(value)),
});

async function preview(gm, files) {
  await gm.evaluate(() =>
    new (game.settings.menus.get("grimwild-community.import").type)().render({ force: true }).then(() => true),
  );
  const importer = gm.locator(".gw-importer");
  await importer.getByLabel("Drop files here").setInputFiles(files);
  await importer.getByRole("checkbox").first().waitFor();
  return importer;
}

async function confirm(importer) {
  await button(importer, "Import").click();
  await importer.waitFor({ state: "detached" });
}

const imported = (page) =>
  page.evaluate(() =>
    [...game.actors, ...game.items, ...game.tables]
      .map((each) => each.toObject())
      .filter(({ flags }) => flags["grimwild-community"]?.origin),
  );

const essentials = ({ name, type, system, items = [], results = [] }) => ({
  name,
  ...(type && { type }),
  ...(system && { system }),
  items: items.map(essentials),
  results: results.map(({ name, range }) => ({ name, range })),
});

forEachGeneration((generation) => {
  const at = sharedTable(generation, []);

  it("keeps what was unticked as files are added, tells of a note once, and says when nothing is ticked", async () => {
    const { gm } = at;
    const importer = await preview(gm, [asFile("cleric.json", CLERIC)]);
    await importer.getByRole("checkbox").first().uncheck();
    await button(importer, "Import").click();
    await expectText(notices(gm)).toContain("Tick at least one thing to import.");

    await importer.getByLabel("Drop files here").setInputFiles([asFile("again.json", CLERIC), asFile("b.json", HEIST)]);
    await expectCount(importer.getByRole("checkbox", { name: HEIST.name, checked: true })).toBe(1);
    await expectCount(importer.getByRole("checkbox", { name: CLERIC.name, checked: true })).toBe(0);
    const notes = await importer.locator("details").first().locator("li").allTextContents();
    expect(notes.filter((note) => note.includes("Thick Skin now follows"))).toHaveLength(1);
    await closeWindows(gm);
  });

  it("previews files, stores every converted value, and knows them the next time", async () => {
    const { gm } = at;
    const files = [
      ...EVERYTHING.map((old, index) => asFile(`${index}.json`, old)),
      asFile("<b>dragon.json", { ...CLERIC, _stats: { systemId: "dnd5e" } }),
    ];
    const importer = await preview(gm, files);
    await expectText(importer.locator(".gw-refusals")).toMatch(/<b>dragon.json.*another game/);
    await importer.locator("summary").first().click();
    await expectText(importer).toContain("Thick Skin now follows this edition's Iron Will.");
    expect((await new AxeBuilder({ page: gm }).include(".gw-importer").analyze()).violations).toEqual([]);
    expect(await imported(gm)).toEqual([]);
    await confirm(importer);

    // A data model drops a field that it lacks and clamps a value that it refuses, so either would show here.
    const printed = await convertAll(...EVERYTHING);
    const stored = await imported(gm);
    expect(stored).toHaveLength(7);
    for (const made of printed.documents) {
      expect(essentials(stored.find(({ name }) => name === made.name))).toMatchObject(essentials(made));
    }
    const sheet = await openSheet(gm, CLERIC.name);
    await expectTracker(talent(sheet, "Channel Divinity"), "minorB").toBe(3);
    await scriptDice(gm, [1, 6]);
    await button(talent(sheet, "Hive Mind"), /Roll Wax/).click();
    await expectTracker(talent(sheet, "Hive Mind"), "tracker2").toBe(1);
    await gm.evaluate(
      (name) =>
        game.actors
          .getName(name)
          .sheet.close()
          .then(() => true),
      CLERIC.name,
    );

    const again = await preview(gm, [asFile("printed.json", printed), asFile("prep.txt", "4d Dawn")]);
    await expectCount(again.getByText("already imported")).toBe(7);
    await confirm(again);
    expect((await imported(gm)).map(({ name }) => name).sort()).toEqual(
      [...stored.map(({ name }) => name), "Dawn"].sort(),
    );
    await gm.evaluate(() => RollTable.deleteDocuments(game.tables.map(({ id }) => id)).then(() => true));
  });

  it("takes a dropped file, refuses an invalid document, and takes back an import that fails", async () => {
    const { gm } = at;
    const [invalid] = (await convertAll(CLERIC)).documents;
    invalid.items.at(-1).system.tier = "legendary";
    const importer = await preview(gm, [asFile("zoe.json", invalid), asFile("heist.json", HEIST)]);
    await expectText(importer.locator(".gw-refusals")).toMatch(/Zoë Marrowgate.*not valid.*legendary/s);
    await importer.evaluate((element) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["4d Dawn"], "prep.txt"));
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    });
    await expectCount(importer.getByRole("checkbox", { checked: true })).toBe(2);

    await gm.evaluate(() => Hooks.once("preCreateItem", () => false));
    await button(importer, "Import").click();
    await expectText(notices(gm)).toMatch(/taken back.*Dawn/);
    expect(await imported(gm)).toEqual([]);
    await confirm(importer);
    expect(await imported(gm)).toHaveLength(2);
  });
});
