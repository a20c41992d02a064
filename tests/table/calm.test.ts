/** The counts that keep the log, the sheet and the bar calm. They use the page as it stands, and open nothing. */
import { expect, test } from "vitest";
import { bar, giveTalents } from "./support/campaign.ts";
import { buildWizard, trainWizard } from "./support/footprint.ts";
import {
  apiRoll,
  button,
  call,
  card,
  createChallenge,
  dialog,
  expectCount,
  expectText,
  expectValue,
  openSheet,
  sharedTable,
  threads,
} from "./support/game.ts";
import { forEachGeneration, reload, scriptDice } from "./support/index.ts";

const controlsOn = (thread) => thread.locator(":is(button, summary, input, a):visible");

const GATE = { inPlay: true, moves: ["Slam", "Jam", "Creak"], fail: { text: "Alarm", pool: { value: 4, max: 4 } } };

/** Runs in the page. Names whatever of these is scrolled away, covered, or off the screen. */
function outOfSight(all) {
  return all.flatMap((element) => {
    const { left, bottom } = element.getBoundingClientRect();
    const found = document.elementFromPoint(left + 4, bottom - 4);
    return element.contains(found) ||
      (found?.contains(element) && found.closest(".gw-column, .gw-panel, .gw-stats, .gw-harm, .gw-header"))
      ? []
      : element.textContent.trim();
  });
}

forEachGeneration((generation) => {
  const seats = sharedTable(generation, ["cleric"]);

  test("ten played actions are ten cards, of which the settled ones fold", async () => {
    const { gm, cleric } = seats;
    await createChallenge(gm, "Gate", 20, GATE);
    for (let action = 0; action < 10; action++) {
      await call(
        gm,
        action < 2 ? { "Challenge at stake": `${20 - action}d Gate`, Stat: "Wits" } : { Stat: "Wits" },
        "Ask Cleric",
      );
      await scriptDice(cleric, [4]);
      await button(card(cleric, "Waiting"), "Roll").click();
      const messy = threads(gm).last();
      await messy.getByText("Damage and other moves").waitFor();
      expect(await controlsOn(messy).count()).toBeLessThanOrEqual(8);
      if (action < 2) {
        await scriptDice(gm, [1, ...Array(19 - action).fill(6)]);
        await button(messy, "Roll Gate").click();
        await messy.getByText("Kept").waitFor();
      }
      await button(messy, "Take suspense").click();
      await expectCount(gm.locator("#chat .gw-further")).toBe(0);
    }

    await reload(cleric);
    for (const page of [gm, cleric]) {
      await expectCount(page.locator("#chat .chat-log > li:visible")).toBe(10);
      await expectCount(page.locator("#chat .gw-folded")).toBe(9);
      await expectCount(page.locator("#chat [data-outcome]")).toBe(10);
      for (const folded of await page.locator("#chat .gw-folded").all())
        expect(await controlsOn(folded).count()).toBe(1);
    }
    const first = threads(gm).first();
    expect(await first.innerText()).toMatch(/CLERIC\s+Wits · Action roll\s+Messy\s+Gate: 20d down to 19d/);
    await controlsOn(first).click();
    expect(await first.locator("[data-outcome=messy]").isVisible()).toBe(true);
  });

  test("a card that waits says so when it folds, and comes back into view with what was typed when it grows", async () => {
    const { gm, cleric } = seats;
    await scriptDice(cleric, [4, 6, 6, 6]);
    await apiRoll(cleric, "Cleric", { stat: "wits" });
    for (let later = 0; later < 3; later++) await apiRoll(cleric, "Cleric", { stat: "wits" });
    const messy = threads(gm).filter({ hasText: "Messy" });
    await messy.getByText("Still waiting").click();
    await messy.getByText("Damage and other moves").click();
    await messy.getByLabel("Name a condition…").fill("Soaked");

    await scriptDice(gm, [1]);
    await button(messy, "Outside help").click();
    await expectText(threads(gm).last()).toContain("Outside help");
    await expectCount(threads(gm)).toBe(4);
    expect(await messy.getByLabel("Name a condition…").inputValue()).toBe("Soaked");
    await messy.getByRole("button", { name: "Bloodied" }).click();
    await expectValue(gm, "Cleric", "harm.bloodied").toBe(true);
  });

  test("dice land with a little motion, but not for a user who asks for none, nor in an old log", async () => {
    const { cleric } = seats;
    const motion = () =>
      card(cleric)
        .locator(".gw-die")
        .evaluate((die) => getComputedStyle(die).animationName);
    await cleric.emulateMedia({ reducedMotion: "no-preference" });
    await scriptDice(cleric, [6]);
    await apiRoll(cleric, "Cleric", { stat: "wits" });
    await expect.poll(motion).toBe("gw-land");
    await cleric.emulateMedia({ reducedMotion: "reduce" });
    expect(await motion()).toBe("none");
    await cleric.emulateMedia({ reducedMotion: "no-preference" });
    await reload(cleric);
    expect(await motion()).toBe("none");
  });

  test("a talent is ticked on the call, stays ticked in the dialog, and can be shown in chat", async () => {
    const { gm, cleric } = seats;
    await giveTalents(gm, "Cleric", { "Weapon Mastery": {} });
    await call(gm, { Stat: "Wits" }, "Ask Cleric");
    await expectText(card(cleric)).toContain("50% to succeed");
    await card(cleric).getByLabel("Weapon Mastery").check();
    await expectText(card(cleric)).toContain("75% to succeed");
    await scriptDice(cleric, [1, 6]);
    await button(card(cleric), "Roll").click();
    await expectText(card(gm).locator("figcaption")).toBe("Wits\nWeapon Mastery");

    const sheet = await openSheet(cleric, "Cleric");
    await button(sheet, "Show in chat").click();
    await expectText(card(gm)).toMatch(/Weapon Mastery[^]*master of one way to fight/);
    await button(sheet, "Roll Brawn").click();
    expect(await dialog(cleric).getByLabel("Weapon Mastery").isChecked()).toBe(true);
  });

  test("Escape closes the bar's menu and goes no further, and a window of Foundry's opens clear of the pools", async () => {
    const { gm, cleric } = seats;
    await gm.evaluate(() => document.addEventListener("keydown", ({ key }) => (globalThis.lastKey = key)));
    await gm.locator(".gw-opens-menu").click();
    for (const key of ["Shift", "Escape"]) await gm.keyboard.press(key);
    await gm.locator(".gw-menu").waitFor({ state: "hidden" });
    expect(await gm.evaluate(() => globalThis.lastKey)).toBe("Shift");

    await createChallenge(gm, "Gate", 6, GATE);
    await expectText(bar(cleric)).toContain("6d Gate");
    await cleric.evaluate(async () => {
      const options = { id: "handout", content: "<p>A letter</p>", buttons: [{ action: "ok", label: "OK" }] };
      await new foundry.applications.api.DialogV2({ ...options, position: { top: 0 } }).render({ force: true });
    });
    const { y, height } = await bar(cleric).boundingBox();
    await expect.poll(async () => (await cleric.locator("#handout").boundingBox()).y).toBeGreaterThan(y + height);
  });

  test("a pool that is typed as the book writes a challenge is a task", async () => {
    const { gm } = seats;
    await button(bar(gm), "Start a pool").click();
    await dialog(gm).getByLabel("Size and name").fill("8d | Gnoll Raiders");
    await button(dialog(gm), "Start").click();
    await expectValue(gm, "Gnoll Raiders", "kind").toBe("task");
    await expectValue(gm, "Gnoll Raiders", "pool.value").toBe(8);
  });

  test("Add puts the keyboard in the new line", async () => {
    const sheet = await openSheet(seats.cleric, "Cleric", "edit");
    await sheet.locator('[data-action=addEntry][data-list="system.conditions"]').click();
    await sheet.locator('[name^="system.conditions."]:focus').waitFor();
    await seats.cleric.keyboard.type("Wet feet");
    await seats.cleric.keyboard.press("Tab");
    await expectValue(seats.gm, "Cleric", "conditions").toSatisfy(
      (all) => String(Object.values(all).map(({ name }) => name)) === "Wet feet",
    );
  });

  test("a hidden foe's roll leaves no trace in a player's log, and a defense against its move does not name it", async () => {
    const { gm, cleric } = seats;
    const uuid = await createChallenge(gm, "Lurker", 6, { ...GATE, hidden: true });
    const before = await cleric.locator(".chat-message:visible").count();
    await scriptDice(gm, [6, 6, 6, 6, 6, 1]);
    const { id } = await gm.evaluate(
      async (ref) => ({ id: (await game.system.api.rollPool(fromUuidSync(ref))).id }),
      uuid,
    );
    await cleric.locator(`#chat [data-message-id="${id}"]`).waitFor({ state: "attached" });
    expect(await cleric.locator(".chat-message:visible").count()).toBe(before);

    await gm.evaluate(async (ref) => void (await fromUuidSync(ref).update({ "system.suspense.value": 1 })), uuid);
    await button(bar(gm), "GM screen").click();
    await button(gm.locator(".gw-screen"), "Slam").click();
    await button(card(gm, "Slam"), "Call for a defense").click();
    expect(await gm.getByRole("textbox", { name: "What for" }).inputValue()).toBe("");
  });

  test("a first visit opens the sheet, which shows the whole character clear of the bar and the log, at level 1 and 7", async () => {
    const { gm, join } = seats;
    await createChallenge(gm, "Gate", 6, GATE);
    const FACTS = ".gw-portrait, .gw-path, .gw-stat, .gw-harms label, .gw-column :is(p, .gw-entry), .gw-talent-name";

    for (const [talents, prepare] of [
      [2, buildWizard],
      [8, trainWizard],
    ]) {
      await prepare(gm);
      const wizard = await join("wizard", { isFirstVisit: true });
      const sheet = wizard.locator(".gw-character");
      await expectCount(sheet.locator(".gw-talent")).toBe(talents);
      await wizard.evaluate(() => document.fonts.ready.then(() => true));
      if (process.env.GALLERY) await wizard.screenshot({ path: `${process.env.GALLERY}/sheet-${talents}.png` });
      expect(await sheet.locator(FACTS).evaluateAll(outOfSight)).toEqual([]);
      const [own, top, log] = await Promise.all(
        [sheet, bar(wizard), wizard.locator("#chat")].map((each) => each.boundingBox()),
      );
      expect(own.y).toBeGreaterThanOrEqual(top.y + top.height);
      expect(own.x + own.width).toBeLessThanOrEqual(log.x);
      await expectText(bar(wizard)).toMatch(/Wizard[^]*6d Gate/);

      if (talents === 2) {
        await reload(wizard);
        await button(bar(wizard), "Wizard").waitFor();
        expect(await sheet.count()).toBe(0);
        await button(bar(wizard), "Wizard").click();
        await sheet.waitFor();
      }
      await wizard.close();
    }
  });

  test("a first visit leads to the builder where there is nothing on the sheet, or no sheet", async () => {
    const { table, join } = seats;
    const rogue = await join("rogue", { isFirstVisit: true });
    await rogue.locator(".gw-builder").waitFor();
    const gapBelowBar = async () => {
      const [builder, top] = await Promise.all([rogue.locator(".gw-builder").boundingBox(), bar(rogue).boundingBox()]);
      return builder.y - top.y - top.height;
    };
    await expect.poll(gapBelowBar).toBeGreaterThanOrEqual(0);
    const newcomer = await table.join("Player 5", { isFirstVisit: true });
    await button(bar(newcomer), "Build a character").click();
    await expectText(card(newcomer)).toContain("A new character, please");
    await Promise.all([rogue.close(), newcomer.close()]);
  });
});
