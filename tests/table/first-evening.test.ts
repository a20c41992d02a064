import { expect, test } from "vitest";
import { openParty } from "./support/campaign.ts";
import {
  button,
  call,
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
import { openScreen } from "./support/gm-screen.ts";
import { forEachGeneration, reload, scriptDice } from "./support/index.ts";
import { MARKER, worldOfSecrets } from "./support/secrets.ts";

const dropOn = (sheet, uuid) =>
  sheet.locator(".window-content").evaluate((content, dropped) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid: dropped }));
    content.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, uuid);

const create = (gm, documentName, data) =>
  gm.evaluate(async ([name, source]) => (await getDocumentClass(name).create(source)).uuid, [documentName, data]);

forEachGeneration((generation) => {
  const seats = sharedTable(generation, ["cleric"]);

  test("the chat opens on joining, and with that switched off a call waits on the bar", async () => {
    const { gm, cleric } = seats;
    expect(await cleric.locator("#chat").isVisible()).toBe(true);
    await cleric.evaluate(() => game.settings.set("grimwild-community", "opensChat", false));
    await reload(cleric);
    expect(await cleric.locator("#chat").isVisible()).toBe(false);

    await call(gm, { Stat: "Wits" }, "Ask Cleric");
    await button(cleric.locator(".gw-bar"), /^Waiting for you: Wits/).click();
    await scriptDice(cleric, [6]);
    await button(card(cleric, "Call:"), "Roll").click();
    await expectCount(cleric.locator(".gw-waiting")).toBe(0);
    expect(await cleric.evaluate(() => game.messages.contents.at(-1).content)).toMatch(/Dice: 6\. Perfect\./);
  });

  test("limited permission shows a name and a picture, on every type", async () => {
    const { gm, cleric } = seats;
    await gm.evaluate(async () => {
      const words = { description: "<p>Private</p>", notes: "<p>Private</p>", theme: "Private" };
      for (const Document of [Actor, Item]) {
        const types = Document.TYPES.filter((type) => type !== "base");
        await Document.createDocuments(
          types.map((type) => ({ name: `A ${type}`, type, system: words, ownership: { default: 1 } })),
        );
      }
      await Item.create({ name: "Last", type: "treasure" });
    });
    await cleric.waitForFunction(() => game.items.getName("Last"));
    const shown = await cleric.evaluate(async () => {
      const limited = [...game.actors, ...game.items].filter(({ name }) => name.startsWith("A "));
      const texts = [];
      for (const { name, sheet } of limited) {
        const content = (await sheet.render({ force: true })).element.querySelector(".window-content");
        texts.push([name, content.innerText.trim(), content.querySelectorAll("img").length]);
        await sheet.close({ animate: false });
      }
      return texts;
    });
    expect(shown.length).toBeGreaterThan(14);
    expect(shown).toEqual(shown.map(([name]) => [name, name, 1]));
  });

  test("an item that a sheet cannot show is refused with a word, and a secret's Reveal is saved", async () => {
    const { gm } = seats;
    const description = '<section class="secret" id="secret-1"><p>It is afraid.</p></section>';
    await create(gm, "Actor", { name: "Ogre", type: "monster", system: { description } });
    const sheet = await openSheet(gm, "Ogre");
    await dropOn(sheet, await create(gm, "Item", { name: "Wand", type: "arcana" }));
    await expectText(notices(gm)).toContain("The sheet of Ogre has no place for Wand (Arcana)");
    await dropOn(sheet, await create(gm, "Item", { name: "Club", type: "challenge" }));
    await expect.poll(() => withDocument(gm, "Ogre", (ogre) => ogre.items.map(({ name }) => name))).toEqual(["Club"]);

    await button(sheet, "Reveal").click();
    await expectValue(gm, "Ogre", "description").toContain("revealed");
  });

  test("an open party sheet and an open preview follow the characters", async () => {
    const { gm } = seats;
    const sheet = await openParty(gm);
    await button(sheet, "Done").click();
    await edit(gm, "Rogue", { name: "Zed", "system.xp": 2 });
    await expectText(sheet).toMatch(/Zed\s+Level 2/);
    await withDocument(gm, "Zed", (zed) => zed.delete().then(() => true));
    await expectText(sheet).not.toContain("Zed");
    await closeWindows(gm);

    await button(gm.locator(".gw-bar"), "End the session").click();
    await edit(gm, "Cleric", { "system.xp": 7 });
    await expectText(dialog(gm)).toContain("Cleric takes 1 XP, and has 8.");
    for (const name of ["Cleric", "Fighter", "Wizard"]) await dialog(gm).getByRole("checkbox", { name }).uncheck();
    await button(dialog(gm), "End the session").click();
    await expectText(notices(gm)).toContain("Tick at least one character.");
  });

  test("what the GM typed for a move outlasts a cancelled dialog, and goes onto a warning's card", async () => {
    const { gm } = seats;
    const screen = await openScreen(gm);
    const box = screen.locator(".gw-gm-moves input[name=label]");
    await button(screen, "Foreshadow").click();
    await box.fill("The roof falls");
    await screen.locator("[name=prompted]").check();
    await button(screen.locator(".gw-gm-moves"), "Hit Hard").click();
    await dialog(gm).locator("[data-action=close]").click();
    expect([await box.inputValue(), await screen.locator("[name=prompted]").isChecked()]).toEqual([
      "The roof falls",
      true,
    ]);
    await button(screen.locator(".gw-open-warning"), "Complicate Things").click();
    await card(gm, "The roof falls").waitFor();
    await expect.poll(() => box.inputValue()).toBe("");
  });
});

forEachGeneration((generation) => {
  test("no control on the GM screen puts a secret on a player's page, and tokens fill in a call", async () => {
    const { gm, cleric } = await sitDown(generation, ["gm", "cleric"], { seed: worldOfSecrets() });
    const screen = await openScreen(gm);
    const presses = ["makeMove", "rollPool", "triggerFail"].map((action) => `[data-action=${action}]`).join();
    const controls = screen.getByRole("article", { name: MARKER }).locator(presses);
    await expectCount(controls).toBeGreaterThan(25);
    for (const id of await controls.evaluateAll((all) => all.map((control) => control.id)))
      await gm.evaluate(
        (wanted) =>
          document.getElementById(wanted)?.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey: true })),
        id,
      );
    await cleric.waitForFunction(
      (marker) => game.messages.filter(({ content }) => content.includes(marker)).length > 15,
      MARKER,
    );
    await closeWindows(gm);
    await button(gm.locator(".gw-bar"), "Take suspense").click();
    await card(cleric, "Take suspense").waitFor();
    await expectText(cleric.locator(".gw-bar")).toContain("Gate");
    expect(await cleric.content()).not.toContain(MARKER);

    await gm.evaluate(async (actorId) => {
      const here = game.scenes.getName("Here");
      const [lurker] = here.tokens;
      await lurker.actor.items.contents[0].update({ "system.pool.value": 3, "system.failed": false });
      const [token] = await here.createEmbeddedDocuments("Token", [{ name: "Fighter", actorId, actorLink: true }]);
      token.object.control();
      lurker.object.setTarget(true);
    }, idOf("Fighter"));
    await button(gm.locator(".gw-bar"), "Call for a roll").click();
    expect(await dialog(gm).getByRole("checkbox", { name: "Fighter" }).isChecked()).toBe(true);
    expect(await dialog(gm).locator("[name=pool] :checked").innerText()).toBe(`3d Lurker${MARKER}`);
  });
});
