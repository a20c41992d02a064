import { expect, it } from "vitest";
import { FENCED_KIT, HAG } from "../convert/notation/pastes.ts";
import {
  button,
  card,
  dialog,
  expectCount,
  expectText,
  expectValue,
  openSheet,
  sendCall,
  sharedTable,
} from "./support/game.ts";
import { Actions, expectCard, expectDice, openScreen, part, paste, press, screenOf } from "./support/gm-screen.ts";
import { forEachGeneration, scriptDice } from "./support/index.ts";

const BELL = "The Bell Under the Water";

async function startFromCompendium(gm) {
  await gm.evaluate(async (name) => {
    const [kit] = await game.packs.get("grimwild-community.kits").getDocuments({ name });
    await kit.sheet.render({ force: true });
  }, BELL);
  await button(gm.locator(".gw-kit"), "Start").click();
  await expectValue(gm, BELL, "state").toBe("running");
  await gm.locator('.gw-kit [data-action="close"]').click();
  return openScreen(gm);
}

const putInPlay = (screen, name) =>
  button(screen.locator(".gw-prepared").getByRole("group", { name }), "Put in play").click();

forEachGeneration((generation) => {
  const table = sharedTable(generation, ["rogue", "fighter"]);
  const boardOf = (page) => page.locator(".gw-revealed");

  async function empty(name) {
    await scriptDice(table.gm, [1, 2, 3, 1]);
    await button(screenOf(table.gm), `Roll ${name}`).click();
  }

  it("plays one of our kits from its hook to its end", async () => {
    const { gm, rogue, fighter } = table;
    const screen = await startFromCompendium(gm);
    const notes = screen.getByRole("region", { name: "The kit's notes" });
    await expectText(notes).toContain("A ferryman asks you to sit up with him");
    await notes.getByRole("checkbox", { name: "Tam was bribed to be late." }).click();
    await expectValue(gm, BELL, "setups.entry1.picked").toBe("Tam was bribed to be late.");
    await expectText(boardOf(rogue)).toContain("The Bell Tolls");
    expect(await rogue.locator("body").innerText()).not.toMatch(/Closes Ranks|Dam Gives|Sleepwalkers|Under the Water/);

    const WALKERS = "Turn Back the Sleepwalkers";
    await putInPlay(screen, WALKERS);
    for (const [name, page, faces, left] of [
      ["Rogue", rogue, [1, 2, 5, 6], "2d"],
      ["Fighter", fighter, [1, 1], "0d"],
    ]) {
      await button(screen, `Call for a roll against ${WALKERS}`).click();
      await sendCall(gm, { Stat: "Wits" }, `Ask ${name}`);
      await scriptDice(page, [6, 2]);
      await press(page, "Roll");
      await button(page.locator("#chat"), `Roll ${WALKERS}`).waitFor();
      await scriptDice(page, faces);
      await press(page, `Roll ${WALKERS}`);
      await expectDice(screen, WALKERS).toBe(left);
    }
    await expectCount(screen.locator(".gw-part.over.folded")).toBe(1);

    await empty("The Bell Tolls");
    await button(card(gm, "one move, free"), "Black water rises through a floor.").waitFor();
    await button(part(screen, "The Bell Tolls"), "Black water rises through a floor.").click();
    await expectCard(fighter, "Black water rises");
    await expectText(boardOf(fighter)).toContain("Highmere Closes Ranks");

    await empty("Highmere Closes Ranks");
    await press(gm, "Every boat on the shore is holed.");
    await scriptDice(gm, [1, 1, 1, 1]);
    await press(gm, "Roll The Dam Gives Way");
    await press(gm, "The flood takes the lower town.");
    await press(gm, "End the story");
    for (const page of [rogue, fighter]) await expectCard(page, "The story ends");
    await expectCount(screen.getByRole("article")).toBe(0);
    await button(screen.getByRole("group", { name: BELL }), "Carry on").waitFor();
    await button(screen.getByRole("group", { name: BELL }), "Reset").click();
    await expectValue(gm, BELL, "state").toBe("ready");
    await expectCard(gm, "A kit is reset");
  });

  it("fits three open pools and three challenges on the board", async () => {
    const { gm } = table;
    const screen = await startFromCompendium(gm);
    await empty("The Bell Tolls");
    for (const name of ["Get the Truth from Highmere", "Turn Back the Sleepwalkers", "Dive to the Nave"]) {
      await putInPlay(screen, name);
      await part(screen, name).waitFor();
    }
    await expectCount(screen.locator(".gw-part:not(.folded)")).toBe(6);
    expect(gm.viewportSize()).toEqual({ width: 1366, height: 768 });
    expect(await screen.locator(".gw-board").evaluate((board) => board.scrollHeight - board.clientHeight)).toBe(0);
  });

  it("takes a kit from a paste into play, and a block to a whole monster, in 3 actions each", async () => {
    const { gm } = table;
    const screen = await openScreen(gm);
    const [forKit, forMonster] = [new Actions(), new Actions()];
    await paste(gm, FENCED_KIT, "Create and put in play", forKit);
    await expectDice(screen, "Tide Turns").toBe("4d");
    await paste(gm, HAG, "Create", forMonster);
    await expectValue(gm, "REED HAG", "senses.smells").toBe("peat, eels");
    expect([forKit.count, forMonster.count]).toEqual([3, 3]);

    const hag = await openSheet(gm, "REED HAG");
    await expectCount(hag.getByRole("article", { name: "REED HAG" })).toBe(1);
    await expectText(hag.getByRole("article")).not.toMatch(/reed hag/i);
    await hag.locator('[data-action="close"]').click();

    await button(screen, "Sheet of Old Marn (netmaker)").click();
    await gm.getByRole("textbox", { name: "Drive" }).fill("her son back");
    await gm.keyboard.press("Tab");
    await expectValue(gm, "Old Marn (netmaker)", "drive").toBe("her son back");
    await button(await openSheet(gm, "The Salt Wedding"), "Copy as text").click();
    expect(await dialog(gm).getByRole("textbox").inputValue()).toContain("Triggers: Sea Returns");
    await expectCount(dialog(gm).locator(".gw-warning")).toBe(0);
  });

  it("links parts on their sheets, and offers no lock that would close a ring", async () => {
    const { gm, rogue } = table;
    const screen = await openScreen(gm);
    await paste(gm, "# Lair\n4d | Gate\n✗ Alarm\n4d | Moat\n6d | Hall\n4d | Hoard", "Create and put in play");
    await expectText(boardOf(rogue)).toContain("Hall");
    const edit = async (name) => {
      await button(screen, `Edit ${name}`).click();
      return gm.getByRole("form", { name: new RegExp(`: ${name}$`) });
    };
    const tick = (sheet, list, name) => sheet.getByRole("group", { name: list }).getByRole("checkbox", { name });

    const hall = await edit("Hall");
    await hall.getByLabel("Shares the fail state of").selectOption({ label: "Gate" });
    await expectText(part(screen, "Hall")).toContain("Fails with Gate");
    await tick(hall, "Triggers", "Hoard").click();
    await expectText(part(screen, "Hall")).toContain("Triggers Hoard");
    await tick(hall, "Guards", "Hoard").click();
    await expectText(part(screen, "Hall")).toContain("Guards Hoard");
    await tick(hall, "Triggers", "Hoard").click();
    await expectText(part(screen, "Hall")).not.toContain("Triggers");
    await hall.getByLabel("Unlocked by emptying").selectOption({ label: "Gate" });
    await expectText(part(screen, "Hall")).toContain("After Gate");
    await tick(hall, "Also waits for", "Moat").click();
    await expectText(part(screen, "Hall")).toContain("After Gate and Moat");
    await expectText(boardOf(rogue)).not.toContain("Hall");
    await hall.locator('[data-action="close"]').click();

    const gate = await edit("Gate");
    await expectText(gate.getByLabel("Unlocked by emptying")).toMatch(/open\s*Moat\s*Hoard\s*$/);
    await expectCount(tick(gate, "Also waits for", "Hall")).toBe(0);
    await expectCount(tick(gate, "Guards", "Hall")).toBe(1);
  });

  it("reads a dropped file, says what is in sequence, and accepts all with one press", async () => {
    const { gm } = table;
    const screen = await openScreen(gm);
    await screen.evaluate((element, html) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([html], "siege.html"));
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, "<h1>Siege (in sequence)</h1><p>4d | Gate<br>- Hold Fast</p><p>6d | Keep</p><hr><p>4d6 rats</p>");
    const window = dialog(gm);
    await expectText(window.getByRole("region", { name: "Preview" })).toMatch(/In sequence[^]*Unlocks Keep/i);
    await expectCount(window.locator(".gw-problem")).toBe(2);
    await button(window, "Accept all").click();
    await expectCount(window.locator(".gw-problem")).toBe(0);
    await button(window, "Create").click();
    await expectValue(gm, "Siege", "description").toBe("<p>4d6 rats</p>");
  });

  it("searches, orders and removes what is prepared", async () => {
    const { gm } = table;
    const screen = await openScreen(gm);
    await paste(gm, Array.from({ length: 60 }, (_, at) => `4d Pool ${at + 1}`).join("\n"));
    await paste(gm, "4d Zèbre");
    const lines = screen.locator(".gw-shelf-line");
    await button(screen, "Pools 61").click();
    await expectText(lines.first()).toContain("Pool 1");
    await expectText(screen.locator(".gw-prepared")).toContain("And 22 more");
    await screen.getByRole("combobox", { name: "Order" }).selectOption({ label: "Newest first" });
    await expectText(lines.first()).toContain("Zèbre");
    await screen.getByRole("searchbox").fill("zebre");
    await expectCount(lines).toBe(1);
    await button(screen, "Remove Zèbre").click();
    await button(dialog(gm), "Remove").click();
    await expectText(screen.locator(".gw-prepared")).toContain("Nothing prepared has that name.");
    await screen.getByRole("searchbox").fill("");
  });
});
