import { fileURLToPath } from "node:url";
import { openTable, userIdOf } from "../table/support/index.ts";

const systemDir = fileURLToPath(new URL("windows-system", import.meta.url));

export const TEMPLATES = "systems/windows-fixture/templates";

/** A table with the small system that the tests of windows, chat and dice share. */
export function openWindowsTable(generation, options = {}) {
  return openTable({ generation, systemDir, ...options });
}

/** Creates a hero that Player 1 owns and Player 2 observes, and gives its id. */
export function createHero(gm, data = {}) {
  const ownership = { [userIdOf("Player 1")]: 3, [userIdOf("Player 2")]: 2 };
  return gm.evaluate(async (source) => (await Actor.create(source)).id, {
    name: "Ash",
    type: "hero",
    ownership,
    ...data,
  });
}

export async function openSheet(page, actorId) {
  await page.waitForFunction((id) => game.actors.has(id), actorId);
  const sheetId = await page.evaluate(
    async (id) => (await game.actors.get(id).sheet.render({ force: true })).id,
    actorId,
  );
  return page.locator(`[id="${sheetId}"]`);
}

export function closeWindows(...pages) {
  const close = () =>
    Promise.all(
      [...foundry.applications.instances.values()].map((app) => app.hasFrame && app.close().then(() => true)),
    );
  return Promise.all(pages.map((page) => page.evaluate(close)));
}

export async function say(page, text) {
  await page.locator("#chat-message").fill(text);
  await page.keyboard.press("Enter");
}

export async function chooseFromMenu(row, label) {
  await row.locator("[data-action=openMenu]").click();
  await row.page().locator("#context-menu").getByRole("button", { name: label }).click();
}
