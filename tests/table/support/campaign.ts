/** The ways in which a table runs its campaign. */
import { button, dialog } from "./game.ts";
import { Actions } from "./gm-screen.ts";

export const bar = (page) => page.locator(".gw-bar");

export const preview = (page) => page.getByRole("group", { name: "What will change" });

/** Presses the button that sends the open dialog, and waits for it to close. */
export async function send(page, name, actions = new Actions()) {
  const form = page.locator(
    `[id="${await dialog(page)
      .filter({ has: button(page, name) })
      .getAttribute("id")}"]`,
  );
  await actions.click(button(form, name));
  await form.waitFor({ state: "detached" });
}

/** One of the GM's five buttons, with its preview accepted as it is. */
export async function passTime(gm, name, actions = new Actions()) {
  await actions.click(button(bar(gm), name));
  await send(gm, name, actions);
}

export async function openParty(page) {
  await button(bar(page), "Party").click();
  await page.locator(".gw-party .gw-header").waitFor();
  return page.locator(".gw-party");
}

/** Gives a character talents from the compendium, as `{ name: state }`. */
export function giveTalents(gm, name, talents) {
  return gm.evaluate(
    async ([called, states]) => {
      const edition = game.settings.get("grimwild-community", "edition");
      const shipped = await game.packs.get("grimwild-community.talents").getDocuments();
      const all = shipped.filter(({ system }) => system.editions.length === 0 || system.editions.includes(edition));
      const items = Object.entries(states).map(([talent, state]) =>
        foundry.utils.mergeObject(all.find((each) => each.name === talent).toObject(), { system: { state } }),
      );
      await game.actors.getName(called).createEmbeddedDocuments("Item", items);
    },
    [name, talents],
  );
}
