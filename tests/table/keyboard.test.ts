import { expect, test } from "vitest";
import { animateDice } from "./support/dice-so-nice.ts";
import {
  apiRoll,
  button,
  card,
  dialog,
  edit,
  expectCount,
  expectOutcomes,
  expectValue,
  openSheet,
  setPrivacy,
  sharedTable,
  threads,
} from "./support/game.ts";
import { screenOf } from "./support/gm-screen.ts";
import { forEachGeneration, reload, scriptDice } from "./support/index.ts";

const MOST_TABS = 40;

const hasFocus = (control) => control.evaluate((element) => element === document.activeElement);

const expectFocus = (control) => expect.poll(() => hasFocus(control)).toBe(true);

/** Presses Tab, or Shift+Tab for a control that comes earlier, until it has the focus. */
async function tabTo(control) {
  const isEarlier = await control.evaluate((element) =>
    Boolean(document.activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING),
  );
  for (let tabs = 0; !(await hasFocus(control)); tabs++) {
    if (tabs === MOST_TABS) throw new Error(`Tab never reached ${control}`);
    await control.page().keyboard.press(isEarlier ? "Shift+Tab" : "Tab");
  }
}

async function pressWithKeys(control, key = "Enter") {
  await tabTo(control);
  await control.page().keyboard.press(key);
}

/** Gives a function that lists what has been added to the live region since now. */
async function listen(page) {
  await page.locator(".gw-announcer[aria-live=polite]").evaluate((region) => {
    const heard = (globalThis.heard = []);
    new MutationObserver((changes) =>
      heard.push(...changes.flatMap(({ addedNodes }) => [...addedNodes].map(({ textContent }) => textContent))),
    ).observe(region, { childList: true });
  });
  return () => page.evaluate(() => globalThis.heard);
}

forEachGeneration((generation) => {
  const seats = sharedTable(generation, ["cleric"]);

  test("a roll is called, answered, assisted and paid for with keys alone, and each step is announced", async () => {
    const { gm, cleric } = seats;
    await edit(gm, "Cleric", { "system.spark.value": 1 });
    const [gmHears, clericHears] = [await listen(gm), await listen(cleric)];

    await gm.keyboard.press("g");
    const horn = button(screenOf(gm), "Call on Cleric for a roll");
    await pressWithKeys(horn);
    await pressWithKeys(dialog(gm).getByRole("combobox", { name: "Stat", exact: true }), "w");
    await pressWithKeys(dialog(gm).getByLabel("What for"), "x");
    await gm.keyboard.press("Enter");
    await expectFocus(horn);
    await expect.poll(clericHears).toEqual(["Gamemaster. Call: Wits · Action roll. x. Cleric."]);

    await button(card(cleric), "Roll").waitFor();
    await cleric.keyboard.press("j");
    await pressWithKeys(button(card(cleric), "Add spark or other dice"), "Space");
    await pressWithKeys(dialog(cleric).getByRole("radio", { name: "0" }), "ArrowRight");
    await scriptDice(cleric, [1, 2]);
    await pressWithKeys(button(dialog(cleric), "Roll"));
    await expectFocus(threads(cleric).filter({ hasText: "Call: Wits" }));
    await expect.poll(async () => (await gmHears()).at(-1)).toMatch(/^Cleric\. Wits.*Grim\. It fails/);

    await card(gm, "Impact move").waitFor();
    await gm.keyboard.press("j");
    await pressWithKeys(button(threads(gm), "More"));
    await scriptDice(gm, [4]);
    await pressWithKeys(button(card(gm, "Impact move"), "Outside help"));
    await expectOutcomes(gm).toEqual(["messy"]);
    await expect.poll(async () => (await clericHears()).at(-1)).toMatch(/Outside help\. Cleric\. Messy\.$/);
    await expectFocus(threads(gm).filter({ hasText: "Impact move" }));

    await pressWithKeys(card(gm, "Impact move").getByText("Damage and other moves"));
    await pressWithKeys(button(card(gm, "Impact move"), "Rattled"));
    await expectValue(gm, "Cleric", "harm.rattled").toBe(true);
    await expect.poll(async () => (await clericHears()).at(-1)).toContain("Cleric is Rattled.");
    await expectFocus(threads(gm).filter({ hasText: "Messy" }));
  });

  test("the keyboard keeps its place on a sheet that is redrawn, and stays in it when its control has gone", async () => {
    const { gm, cleric } = seats;
    await edit(gm, "Cleric", { "system.arcs": { a: { text: "Keep faith", sort: 1 } } });
    const sheet = await openSheet(cleric, "Cleric");
    await button(sheet, "Quarrel").focus();
    await tabTo(button(sheet, "Resolve"));
    await edit(gm, "Cleric", { "system.features": "a shaved head" });
    await sheet.getByText("a shaved head").waitFor();
    await expectFocus(button(sheet, "Resolve"));

    await cleric.keyboard.press("Enter");
    await expectCount(button(sheet, "Resolve")).toBe(0);
    await expectFocus(sheet.getByRole("region", { name: "Arcs and bonds" }));
  });

  test("a blind result is announced only when it is revealed, a private one to nobody else, and old ones never", async () => {
    const { gm, cleric } = seats;
    const [gmHears, clericHears] = [await listen(gm), await listen(cleric)];
    await setPrivacy(cleric, "blind");
    await scriptDice(cleric, [5]);
    const blind = await apiRoll(cleric, "Cleric", { stat: "wits" });
    await setPrivacy(gm, "gm");
    await scriptDice(gm, [6]);
    await apiRoll(gm, "Rogue", { stat: "brawn" });
    await setPrivacy(gm, "public");
    await scriptDice(gm, [2]);
    await apiRoll(gm, "Wizard", { stat: "presence" });
    await expect.poll(async () => (await gmHears()).join()).toMatch(/Messy.*Perfect.*Grim/);
    await expect.poll(clericHears).toEqual([expect.stringMatching(/^Wizard.*Grim/)]);

    await gm.evaluate(
      (id) =>
        game.messages
          .get(id)
          .update({ whisper: [], blind: false })
          .then(() => true),
      blind,
    );
    await expect.poll(async () => (await clericHears()).at(-1)).toMatch(/^Cleric.*Messy/);

    await reload(cleric);
    await expectCount(threads(cleric)).toBe(2);
    expect(await cleric.locator(".gw-announcer").textContent()).toBe("");
  });

  test("a result is not announced while Dice So Nice is still showing its dice", async () => {
    const { gm } = seats;
    const gmHears = await listen(gm);
    const landDice = await animateDice(gm);
    await scriptDice(seats.cleric, [6]);
    await apiRoll(seats.cleric, "Cleric", { stat: "wits" });
    await button(gm.locator(".gw-bar"), "Take suspense").click();
    await expect.poll(gmHears).toEqual([expect.stringContaining("Suspense")]);
    await landDice();
    await expect.poll(async () => (await gmHears()).at(-1)).toContain("Perfect");
  });
});
