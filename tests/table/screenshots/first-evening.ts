import { readFileSync } from "node:fs";
import { test } from "vitest";
import { button, card, closeWindows, dialog, openSheet, sendCall, sitDown, threads } from "../support/game.ts";
import { scriptDice } from "../support/index.ts";
import { shoot } from "../support/shoot.ts";

const GUIDE = "docs/first-evening.md";

test("the first evening, played as its guide says", async () => {
  const { join } = await sitDown(14, [], { seed: {} });
  const gm = await join("gm", { colorScheme: "light", viewport: { width: 1366, height: 1200 } });
  const player = await join("fighter", { colorScheme: "light" });
  const bar = gm.locator(".gw-bar");
  const greeting = card(gm, "Welcome to Grimwild");
  await button(greeting, "Preview 5.3 (recommended)").waitFor();
  await shoot(threads(gm).last(), "welcome");
  await button(greeting, "Preview 5.3 (recommended)").click();
  await button(greeting, "The early preview").waitFor({ state: "detached" });
  await button(greeting, "The Last Lamp").click();
  await gm.locator(".journal-entry").waitFor();
  await closeWindows(gm);

  await button(bar, "Party").click();
  await gm.getByLabel("Player of Pike").selectOption({ label: await player.evaluate(() => game.user.name) });
  await button(player.locator(".gw-bar"), "Pike").waitFor();
  await closeWindows(gm);
  await button(bar, "Menu").click();
  const [strip, menu] = [await bar.locator(".gw-bar-row").boundingBox(), await gm.locator(".gw-menu").boundingBox()];
  const clip = { x: strip.x - 12, y: 0, width: strip.width + 36, height: menu.y + menu.height + 12 };
  await shoot(gm, "gm-bar", { clip });
  await gm.keyboard.press("Escape");
  await button(bar, "Start a session").click();
  await button(dialog(gm), "Start a session").click();

  await button(bar, "Call for a roll").click();
  await dialog(gm).getByLabel("What for").fill("Climbing out to her");
  await dialog(gm).getByRole("combobox", { name: "Stat", exact: true }).selectOption({ label: "Agility" });
  await shoot(dialog(gm), "call-dialog");
  await sendCall(gm, {}, "Ask Pike");
  await closeWindows(player);
  await button(card(player, "Climbing out"), "Roll").waitFor();
  await shoot(threads(player).last(), "call");
  await scriptDice(player, [2, 5, 3]);
  await button(card(player), "Roll").click();
  await button(card(gm), "Complicate Things").waitFor();
  await shoot(threads(gm).last(), "impact");
  await button(card(gm), "Complicate Things").click();

  await button(await openSheet(gm, "The Mired Wagon"), "Call for a roll").click();
  await sendCall(gm, { Stat: "Wits", Difficulty: 1 }, "Ask Pike");
  await scriptDice(player, [6, 2, 4, 1, 3, 5, 6]);
  await button(card(player, "The Mired Wagon"), "Roll").click();
  await button(card(player), /^Roll .?The Mired Wagon/).click();
  await card(player, "4d down to 2d").waitFor();
  await shoot(threads(player).last(), "cards");

  await closeWindows(gm);
  await button(bar, "New scene").click();
  await button(dialog(gm), "New scene").click();
  await card(player, "New scene").waitFor({ state: "attached" });
});

test("the key to the icons", async () => {
  const { gm } = await sitDown(14, ["gm"]);
  const names = new Set(readFileSync(GUIDE, "utf8").match(/(?<=images\/icons\/)[a-z-]+/g));
  await gm.evaluate(
    async (all) => {
      const tile =
        "display:grid;place-items:center;width:32px;height:32px;font-size:18px;color:#2b2118;background:#f3ead7";
      const tiles = all.map((name) => `<b id="key-${name}" style="${tile}"><i class="fa-solid fa-${name}"></i></b>`);
      document.body.insertAdjacentHTML(
        "beforeend",
        `<div style="position:fixed;top:200px;left:0;z-index:9999;display:flex;flex-wrap:wrap">${tiles.join("")}</div>`,
      );
      await document.fonts.ready;
    },
    [...names],
  );
  for (const name of names) await gm.locator(`#key-${name}`).screenshot({ path: `docs/images/icons/${name}.png` });
});
