import { expect, test } from "vitest";
import {
  button,
  card,
  cards,
  closeWindows,
  createChallenge,
  dialog,
  edit,
  expectCount,
  expectText,
  expectValue,
  idOf,
  openSheet,
  sharedTable,
  sitDown,
  withDocument,
} from "./support/game.ts";
import { forEachGeneration, reload, scriptDice } from "./support/index.ts";

async function type(box, text) {
  await box.fill(text);
  await box.blur();
}

async function startWriting(editor, text) {
  await editor.hover();
  await editor.locator("button.toggle").click();
  await editor.locator("[contenteditable=true]").pressSequentially(text);
}

forEachGeneration((generation) => {
  const seats = sharedTable(generation, ["cleric", "fighter"]);

  test("a mark shows its thorn on every open sheet, and a tick that is not stored is taken off again", async () => {
    const { gm, cleric } = seats;
    const [theirs, own] = [await openSheet(gm, "Cleric"), await openSheet(cleric, "Cleric")];
    const marksOn = (sheet) =>
      expect.poll(() =>
        sheet
          .locator(".gw-stat-foot")
          .evaluateAll((all) =>
            all.map((foot) => `${foot.querySelector("input").checked} ${foot.innerText}`.replace(/\s+/g, " ")),
          ),
      );
    const [CLEAR, MARKED] = ["false Mark", "true Mark +1t"];
    await own.getByLabel("Mark Wits").check();
    for (const sheet of [own, theirs]) await marksOn(sheet).toEqual([CLEAR, CLEAR, MARKED, CLEAR]);
    await cleric.evaluate(() => Hooks.once("preUpdateActor", () => false));
    await own.getByLabel("Mark Brawn").click();
    await marksOn(own).toEqual([CLEAR, CLEAR, MARKED, CLEAR]);
    await closeWindows(cleric);
    await marksOn(await openSheet(cleric, "Cleric")).toEqual([CLEAR, CLEAR, MARKED, CLEAR]);
    await edit(gm, "Cleric", { "system.stats.wits.marked": false });
    for (const sheet of [own, theirs]) await marksOn(sheet).toEqual([CLEAR, CLEAR, CLEAR, CLEAR]);

    await edit(gm, "Cleric", { "system.stats.agility.marked": true });
    await gm.evaluate(() => void (globalThis.print = () => undefined));
    await button(theirs, "Print, or save as PDF").click();
    const printed = gm.locator(".gw-paper .gw-block", { hasText: "Mark" });
    await expectCount(printed).toBe(4);
    const boxes = await printed.evaluateAll((all) => all.map((block) => block.innerHTML.split("</h2>")[1]));
    expect(boxes.map((box) => box === boxes[0])).toEqual([true, false, true, true]);
  });

  test("a new character opens ready to fill in, and keeps all of the book's sheet", async () => {
    const { gm } = seats;
    await gm.evaluate(
      async () => void (await (await Actor.create({ name: "Tibbs", type: "character" })).sheet.render({ force: true })),
    );
    const sheet = gm.locator(".gw-character");
    await expectText(sheet).toContain("Stats usually total 8");
    for (const [label, text] of [
      ["Wits", "3"],
      ["Presence", "3"],
      ["XP", "5"],
    ])
      await type(sheet.getByRole("spinbutton", { name: label }), text);
    for (const [label, text] of [
      ["Traits 1", "curious"],
      ["Desires 2", "wealth"],
      ["Distinctive features", "a cane"],
      ["Descriptor 1", "hidden"],
    ]) {
      await type(sheet.getByLabel(label, { exact: true }), text);
    }
    await button(sheet, "Add a background").click();
    await type(sheet.getByLabel("Wises", { exact: true }), "trade goods,  social graces");
    await button(sheet, "Add an arc").click();
    await type(sheet.getByLabel("Arc", { exact: true }), "Settle debts");
    await button(sheet, "Add a bond").click();
    await sheet.getByLabel("Bond with").selectOption({ label: "Rogue" });
    await expectCount(sheet.getByLabel("Their name")).toBe(0);
    await type(sheet.getByLabel("Bond", { exact: true }), "deep rivalry");
    await expectText(sheet).not.toContain("Stats usually total 8");
    await expectValue(gm, "Tibbs", "bonds").toSatisfy((bonds) => Object.values(bonds)[0].text === "deep rivalry");

    await reload(gm);
    const shown = await (await openSheet(gm, "Tibbs")).innerText();
    for (const text of [
      "Level 3",
      "curious",
      "wealth",
      "a cane",
      "hidden",
      "trade goods, social graces",
      "Settle debts",
      "Rogue deep rivalry",
    ]) {
      expect(shown).toContain(text);
    }
    expect(await withDocument(gm, "Tibbs", (actor) => actor.prototypeToken.actorLink)).toBe(true);
    expect(await (await openSheet(gm, "Tibbs", "edit")).getByLabel("Bond with").inputValue()).toBe(
      `Actor.${idOf("Rogue")}`,
    );
  });

  test("an observer can look and not touch, and a limited viewer sees only the outside", async () => {
    const { gm, fighter } = seats;
    await edit(gm, "Cleric", { "system.features": "grey braids", "system.traits.first": "secretive" });
    const sheet = await openSheet(fighter, "Cleric");
    await expectText(sheet).toContain("secretive");
    await expectCount(sheet.locator(".window-content :is(button, input):enabled")).toBe(0);

    await withDocument(fighter, "Cleric", (actor) => actor.sheet.close().then(() => true));
    await edit(gm, "Cleric", { "ownership.default": 1 });
    await fighter.waitForFunction(() => game.actors.getName("Cleric").limited);
    await expectText((await openSheet(fighter, "Cleric")).locator(".window-content")).toMatch(/^Cleric\s+grey braids$/);
  });

  test("editing a description sends only that, and leaves the pool as it was", async () => {
    const { table, gm } = seats;
    await createChallenge(gm, "Siege", 3);
    await edit(gm, "Siege", { "system.pool.value": 2 });
    const sheet = await openSheet(gm, "Siege", "edit");
    const before = table.writes.length;
    await startWriting(sheet.locator("prose-mirror"), "Ladders");
    await withDocument(gm, "Siege", (siege) => siege.sheet.close().then(() => true));
    await expectValue(gm, "Siege", "description").toContain("Ladders");

    expect(table.writes.slice(before).map(({ records }) => Object.keys(records[0].system))).toEqual([["description"]]);
    await reload(gm);
    await expectValue(gm, "Siege", "pool").toEqual({ value: 2, max: 3 });
  });

  test("notes being written survive other changes to the sheet", async () => {
    const { gm, cleric } = seats;
    const sheet = await openSheet(cleric, "Cleric", "edit");
    await button(sheet, "Notes").click();
    await startWriting(sheet.locator("prose-mirror"), "The well is dry");
    await (await openSheet(gm, "Cleric")).getByLabel("Bloodied").check();
    await expect.poll(() => sheet.getByLabel("Bloodied").isChecked()).toBe(true);
    await type(sheet.getByLabel("Name", { exact: true }), "Odile");

    await expectValue(gm, "Odile", "harm.bloodied").toBe(true);
    await expectText(sheet.locator("prose-mirror")).toContain("The well is dry");
  });

  test.each(["Tab", "Enter"])("a half-typed field survives somebody else's edit, and is saved by %s", async (key) => {
    const { gm, cleric } = seats;
    const sheet = await openSheet(cleric, "Cleric", "edit");
    const editBesideIt = async (weapon) => {
      await edit(gm, "Cleric", { "system.weapon.name": weapon });
      await sheet.locator(`[value="${weapon}"]`).waitFor();
    };
    await sheet.getByLabel("Distinctive features").pressSequentially("grey br");
    await editBesideIt("crook");
    await cleric.keyboard.type("aids");
    await editBesideIt("censer");
    await cleric.keyboard.press(key);
    await expectValue(gm, "Cleric", "features").toBe("grey braids");
  });

  test("a ticked box redraws at most its own part, and leaves the others in place", async () => {
    const sheet = await openSheet(seats.cleric, "Cleric");
    const parts = await sheet.locator("[data-application-part]").elementHandles();
    const nameIfGone = (part) => part.evaluate((old) => (old.isConnected ? [] : old.dataset.applicationPart));
    const replaced = async () => (await Promise.all(parts.map(nameIfGone))).flat();
    await sheet.getByLabel("Mark Wits").check();
    await expectText(sheet.locator('[data-drag-stat="wits"]')).toContain("1t");
    expect(await replaced()).toEqual([]);
    await sheet.getByLabel("Bloodied").check();
    await expectText(sheet.locator('[data-drag-stat="brawn"]')).toContain("1t");
    expect(await replaced()).toEqual(["harm"]);
  });

  test("a click of human length is not lost to the field that it saves", async () => {
    const { cleric } = seats;
    const sheet = await openSheet(cleric, "Cleric", "edit");
    await sheet.getByLabel("Distinctive features").pressSequentially("grey braids");
    await sheet.getByLabel("Bloodied").click({ delay: 400 });
    await expectValue(cleric, "Cleric", "features").toBe("grey braids");
    await expectValue(cleric, "Cleric", "harm.bloodied").toBe(true);
  });

  test("a minimised sheet shrinks to its title", async () => {
    const sheet = await openSheet(seats.cleric, "Cleric");
    await withDocument(seats.cleric, "Cleric", (actor) => actor.sheet.minimize().then(() => true));
    expect((await sheet.boundingBox()).height).toBeLessThan(60);
  });

  test("a number out of range is put right where it can be seen", async () => {
    const sheet = await openSheet(seats.cleric, "Cleric", "edit");
    const xp = sheet.getByRole("spinbutton", { name: "XP" });
    await type(xp, "-4");
    await expect.poll(() => xp.inputValue()).toBe("0");
  });

  test("a challenge's drop-downs show what is stored, and its moves spend its own suspense first", async () => {
    const { gm, cleric } = seats;
    const first = await createChallenge(gm, "Shield", 2);
    const system = {
      kind: "timer",
      usual: { stat: "wits" },
      follows: first.split(".")[1],
      moves: ["Blast"],
      suspense: { value: 1 },
    };
    await createChallenge(gm, "Lich", 4, system);
    const sheet = await openSheet(gm, "Lich", "edit");
    expect(await sheet.locator("select :checked").allInnerTexts()).toEqual([
      "Timer",
      "Wits",
      "Nothing: it has its own",
      "Shield",
    ]);

    await button(sheet, "Done").click();
    await button(sheet, /Blast/i).click();
    await expectText(card(gm)).toMatch(/Blast\s+Lich spends its own suspense, and has 0 left/);
    // The Lich is locked behind its shield.
    await expectText(cleric.locator("#chat")).not.toContain("Lich");
    await button(sheet, /Blast/i).click();
    await expectText(gm.locator("#notifications")).toContain("There is no suspense to spend.");
  });

  test("every type that holds rich text says so in the manifest, and every sheet opens empty", async () => {
    const found = await seats.gm.evaluate(async () => {
      const richPaths = (field, path = []) => {
        if (field instanceof foundry.data.fields.HTMLField) return [path.join(".")];
        if ("element" in field) return richPaths(field.element, [...path, "*"]);
        return "fields" in field
          ? Object.entries(field.fields).flatMap(([key, inner]) => richPaths(inner, [...path, key]))
          : [];
      };
      const rows = [];
      for (const name of ["Actor", "Item", "ChatMessage"]) {
        for (const [subtype, declared] of Object.entries(game.system.documentTypes[name])) {
          rows.push([subtype, declared.htmlFields ?? [], richPaths(CONFIG[name].dataModels[subtype].schema)]);
          if (name === "ChatMessage") continue;
          const { sheet } = await CONFIG[name].documentClass.create({ name: subtype, type: subtype });
          await (await sheet.render({ force: true })).close();
        }
      }
      return rows;
    });
    expect(found.length).toBeGreaterThan(6);
    for (const [subtype, declared, actual] of found)
      expect([subtype, declared.sort()]).toEqual([subtype, actual.sort()]);
  });

  test("no stored field hides one of a data model's own members", async () => {
    const hiding = await seats.gm.evaluate(() => {
      const models = ["Actor", "Item", "ChatMessage"].flatMap((name) => Object.values(CONFIG[name].dataModels));
      const taken = ["parent", "schema", "invalid", "reset", "clone", "validate", "modelProvider"];
      return models.flatMap((model) =>
        Object.keys(model.schema.fields).filter((key) => taken.includes(key) || key in model.prototype),
      );
    });
    expect(hiding).toEqual([]);
  });

  test("a challenge's starting values move its counts only while those are full", async () => {
    const { gm } = seats;
    await createChallenge(gm, "Siege", 4, { suspense: { value: 1, max: 2 } });
    const sheet = await openSheet(gm, "Siege", "edit");
    await type(sheet.getByLabel("Own suspense"), "3");
    await expectValue(gm, "Siege", "suspense").toEqual({ value: 1, max: 3 });
    await type(sheet.getByLabel("Starting dice"), "8");
    await expectValue(gm, "Siege", "pool").toEqual({ value: 8, max: 8 });
  });

  test("a new entry works where Foundry fills in no defaults for it", async () => {
    const { cleric } = await sitDown(generation, ["cleric"], {
      assumptions: { newEntriesTakeDefaults: false, templatesReadGetters: false },
    });
    const sheet = await openSheet(cleric, "Cleric", "edit");
    for (const name of ["Add a condition", "Add a setup", "Add an arc", "Add a bond"])
      await button(sheet, name).click();
    await expect.poll(() => sheet.getByLabel("How long it lasts").inputValue()).toBe("short");
    await expectCount(sheet.getByLabel("Bond with")).toBe(1);
  });

  test("half an entry from a macro reads whole where Foundry fills in no defaults for it", async () => {
    const { gm, cleric } = await sitDown(generation, ["gm", "cleric"], {
      assumptions: { newEntriesTakeDefaults: false },
    });
    const conditions = { a: { name: "Winded" }, b: { pool: { value: 2 } } };
    await edit(gm, "Cleric", { system: { conditions } });
    await expectText(await openSheet(cleric, "Cleric")).toMatch(/Winded\s+Short-term/);
    const read = await withDocument(cleric, "Cleric", (actor) => actor.system.conditions);
    expect(read).toEqual({
      a: { name: "Winded", duration: "short", pool: { value: 0, max: 0 }, fate: "", sort: 0 },
      b: { name: "", duration: "short", pool: { value: 2, max: 0 }, fate: "", sort: 0 },
    });
  });

  test.runIf(generation === 14)("a detached sheet saves, and opens its roll dialog beside it", async () => {
    const { cleric } = seats;
    const { id } = await (await openSheet(cleric, "Cleric")).evaluate((element) => ({ id: element.id }));
    const opening = cleric.waitForEvent("popup");
    await withDocument(cleric, "Cleric", (actor) => actor.sheet.detachWindow().then(() => true));
    const popup = await opening;
    const sheet = popup.locator(`[id="${id}"]`);
    await sheet.getByLabel("Rattled").check();
    await expectValue(cleric, "Cleric", "harm.rattled").toBe(true);
    await scriptDice(cleric, [5, 1]);
    await button(sheet, "Roll Wits").click();
    await button(dialog(popup), "Roll").click();
    await expectCount(cards(cleric, "Messy")).toBe(1);
  });
});
