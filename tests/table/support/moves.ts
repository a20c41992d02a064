/** Heroes, units and foes, and the ways in which people make moves. */
import { button, card, dialog, idOf, openSheet, partySeed, sitDown, withDocument } from "./game.ts";
import { scriptDice, userIdOf } from "./index.ts";

export const uuidOf = (name) => `Actor.${idOf(name)}`;

function actor(name, type, player, system) {
  const ownership = player ? { default: 2, [userIdOf(player)]: 3 } : { default: 0 };
  return { _id: idOf(name), name, type, prototypeToken: { actorLink: true }, ownership, system };
}

const armedWith = (name, harm, range) => ({ first: { name, harm, range, sort: 1 } });

export const MOVE_ACTORS = [
  actor("Brand", "hero", "Player 1", {
    stats: { power: 2, alertness: 1, cunning: 1, charm: 0, spirit: -1 },
    armor: 1,
    weapons: armedWith("Sword", 3, "melee"),
    flaw: { text: "Never backs down" },
    relationships: { first: { name: "Wren", actor: uuidOf("Wren"), tags: ["old friend"], sort: 1 } },
  }),
  actor("Wren", "hero", "Player 2", { stats: { power: -1, alertness: 2, cunning: 1, charm: 1, spirit: 0 } }),
  actor("Ogre", "hero", undefined, { armor: 1, weapons: armedWith("Club", 4, "melee") }),
  actor("Free Company", "unit", undefined, { leader: uuidOf("Brand"), weapons: armedWith("Catapult", 2, "extreme") }),
  actor("Garrison", "unit", undefined, { armor: 1 }),
];

/** The Grimwild party is there too. `cleric` also plays Brand, and `fighter` plays Wren. */
export async function sitDownForMoves(generation, seats, { isOn = true } = {}) {
  const party = partySeed();
  const Setting = isOn ? [{ key: "grimwild-community.moves", value: "true" }] : [];
  const seated = await sitDown(generation, seats, {
    seed: { ...party, Actor: [...party.Actor, ...MOVE_ACTORS], Setting },
  });
  for (const seat of seats) seated[seat].setDefaultTimeout(15_000);
  return seated;
}

/** Drops moves from the compendium on an actor's sheet. */
export async function giveMoves(page, name, moves) {
  const sheet = await openSheet(page, name);
  for (const move of moves) {
    await sheet.locator(".window-content").evaluate(async (content, wanted) => {
      const { uuid } = (await game.packs.get("grimwild-community.moves").getIndex()).find(
        (entry) => entry.name === wanted,
      );
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
      content.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, move);
    await page.waitForFunction(([owner, wanted]) => game.actors.getName(owner).items.getName(wanted), [name, move]);
  }
  await withDocument(page, name, (found) => found.sheet.close().then(() => true));
}

/** Opens a move from a sheet, and fills in its dialog by the names of the controls. */
export async function openMove(page, name, move, fields = {}) {
  const sheet = await openSheet(page, name);
  const tab = sheet.locator('.gw-tabs [data-tab="moves"]');
  if (await tab.count()) await tab.click();
  await button(sheet, move).click();
  const form = page.locator(".gw-move-dialog");
  await form.waitFor();
  for (const [field, value] of Object.entries(fields)) {
    const control = await form.locator(`[name="${field}"]`).elementHandle();
    if (await control.evaluate((element) => element.matches("select"))) {
      await control.selectOption({ label: value });
      await page.waitForFunction((old) => !old.isConnected, control);
    } else await control.fill(value);
  }
  return form;
}

export async function confirmMove(page, faces = []) {
  const form = page.locator(".gw-move-dialog");
  await scriptDice(page, faces);
  await button(form, "Make the move").click();
  await form.waitFor({ state: "detached" });
}

export async function makeMove(page, name, move, fields, faces) {
  await openMove(page, name, move, fields);
  await confirmMove(page, faces);
}

/** Presses a card's button, ticks the options whose labels hold these words, and confirms. */
export async function pick(page, label, options) {
  await button(card(page, label), label).click();
  const form = page.locator(`[id="${await dialog(page).getAttribute("id")}"]`);
  for (const option of options) await form.getByLabel(option).check();
  await button(form, "Confirm").click();
  return form;
}
