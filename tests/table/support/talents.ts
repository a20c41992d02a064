/** The ways in which a player uses talents. */
import { expect } from "vitest";
import { scriptDice } from "./dice.ts";
import { button, cardWithId, dialog, openSheet, withDocument } from "./game.ts";

/** Drops compendium items on a character's sheet, each named as "pack/Name", and gives the sheet in play mode. */
export async function dropOn(page, name, ...entries) {
  const sheet = await openSheet(page, name);
  for (const entry of entries) {
    const [pack, itemName] = entry.split("/");
    await sheet.locator(".gw-header").evaluate(
      async (target, wanted) => {
        const index = await game.packs
          .get(`grimwild-community.${wanted.pack}`)
          .getIndex({ fields: ["system.editions"] });
        const edition = game.settings.get("grimwild-community", "edition");
        const { uuid } = index.find(
          (entry) => entry.name === wanted.itemName && (entry.system?.editions?.includes(edition) ?? true),
        );
        const dataTransfer = new DataTransfer();
        dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
        target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      { pack, itemName },
    );
    await (["backgrounds", "paths"].includes(pack) ? button(sheet, itemName) : talent(sheet, itemName)).waitFor();
  }
  return sheet;
}

export const talent = (sheet, name) => sheet.getByRole("article", { name, exact: true });

/** A check, that keeps trying, of how many pips or dice a tracker shows as filled. */
export const expectTracker = (sheet, key) =>
  expect.poll(() => sheet.locator(`[data-tracker="${key}"] [aria-pressed="true"]`).count());

export const tick = (page, label) => dialog(page).getByRole("checkbox", { name: label }).check();

/** Presses a dialog's button, and waits for that dialog to close. */
export async function confirm(page, name = "Confirm") {
  const form = page.locator(`[id="${await dialog(page).getAttribute("id")}"]`);
  await button(form, name).click();
  await form.waitFor({ state: "detached" });
}

export async function latestCard(page, type) {
  const id = await page.evaluate((wanted) => game.messages.contents.findLast((card) => card.type === wanted).id, type);
  return cardWithId(page, id);
}

/** Rolls the open roll dialog, and gives the card. */
export async function rollShowing(page, faces) {
  await scriptDice(page, faces);
  await confirm(page, "Roll");
  return latestCard(page, "roll");
}

export const expectOutcome = (card) => expect.poll(() => card.locator("[data-outcome]").getAttribute("data-outcome"));

export const editItem = (page, name, item, changes) =>
  withDocument(
    page,
    name,
    (actor, [called, data]) =>
      actor.items
        .getName(called)
        .update(data)
        .then(() => true),
    [item, changes],
  );
