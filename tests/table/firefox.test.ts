import { launch } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { findFirefox } from "../../scripts/find-browser.mjs";
import { button, call, card, expectValue, sitDown } from "./support/game.ts";
import { forEachGeneration, scriptDice } from "./support/index.ts";

const FIREFOX = findFirefox();

async function joinInFirefox(table, user) {
  const browser = await launch({
    browser: "firefox",
    executablePath: FIREFOX,
    defaultViewport: { width: 1366, height: 768 },
  });
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });
  await page.goto(`${table.url}/game?user=${encodeURIComponent(user)}`);
  await page.waitForFunction(() => globalThis.game?.ready === true);
  return page;
}

/**
 * With the mouse, from just inside an element's top left corner, where a button has no text. Firefox starts the drag and
 * carries it over the target, but under remote control never lets go, so the drop is sent with what the drag holds.
 */
async function drag(page, from, to) {
  const [start, target] = [await (await page.waitForSelector(from)).boundingBox(), await page.$(to)];
  const end = await target.boundingBox();
  await page.evaluate(() => {
    window.addEventListener("dragstart", (event) => (globalThis.dragged = event.dataTransfer.getData("text/plain")));
  });
  await page.mouse.move(start.x + 4, start.y + 4);
  await page.mouse.down();
  await page.mouse.move(start.x + 20, start.y + 20, { steps: 4 });
  await page.waitForFunction(() => globalThis.dragged);
  await page.mouse.move(end.x + end.width / 2, end.y + end.height / 2, { steps: 6 });
  await page.mouse.up();
  await target.evaluate((element) => {
    const drop = new DragEvent("drop", { dataTransfer: new DataTransfer(), bubbles: true, cancelable: true });
    drop.dataTransfer.setData("text/plain", globalThis.dragged);
    element.dispatchEvent(drop);
  });
}

forEachGeneration((generation) => {
  test.skipIf(!FIREFOX)(
    "a player in Firefox answers a call, is hurt, drags a stat to the hotbar and rolls it",
    async () => {
      const { table, gm } = await sitDown(generation, ["gm"]);
      const cleric = await joinInFirefox(table, "Player 1");
      const outcomes = () => cleric.$$eval("#chat [data-outcome]", (all) => all.map(({ dataset }) => dataset.outcome));

      await call(gm, { Stat: "Wits" }, "Ask Cleric");
      await scriptDice(cleric, [2, 6, 4]);
      await cleric.locator(".gw-waiting .gw-suggested").click();
      await cleric.locator("#chat .gw-card .gw-suggested").click();
      await expect.poll(outcomes).toEqual(["grim"]);
      await button(card(gm, "Grim"), "Bloodied").click();
      await expectValue(gm, "Cleric", "harm.bloodied").toBe(true);

      await cleric.evaluate(
        async () => void (await game.user.character.sheet.render({ force: true, position: { top: 0, height: 600 } })),
      );
      await drag(cleric, '[data-drag-stat="wits"] button', '#action-bar [data-slot="1"]');
      await (await cleric.waitForSelector("#action-bar .slot.full button")).press("Enter");
      await (await cleric.waitForSelector(".gw-dialog button[type=submit]")).press("Enter");
      await expect.poll(outcomes).toEqual(["grim", "perfect"]);
    },
  );
});
