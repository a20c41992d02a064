/** The ways in which a GM uses the screen. */
import { expect } from "vitest";
import { openWayTo } from "./folds.ts";
import { button, card, dialog } from "./game.ts";

export const screenOf = (gm) => gm.locator(".gw-screen");

export async function openScreen(gm) {
  await button(gm.locator(".gw-bar"), "GM screen").click();
  await screenOf(gm).waitFor();
  return screenOf(gm);
}

export const part = (within, name) => within.getByRole("article", { name, exact: true });

export const expectDice = (within, name) =>
  expect.poll(() => part(within, name).locator(".gw-pool-size").first().innerText());

export const expectOwnSuspense = (within, name) =>
  expect.poll(() => part(within, name).locator(".gw-pip[aria-pressed=true]").count());

/** Counts actions: a click, a choice from a list, or one field typed in. */
export class Actions {
  count = 0;

  async click(locator, options) {
    this.count += 1 + (await openWayTo(locator));
    return locator.click(options);
  }

  type(locator, text) {
    this.count++;
    return locator.fill(text);
  }

  choose(locator, label) {
    this.count++;
    return locator.selectOption({ label });
  }
}

export async function addLine(gm, line, send = "Add", actions = new Actions()) {
  const box = screenOf(gm).getByRole("textbox", { name: "Size and name" });
  await actions.type(box, line);
  await actions.click(button(screenOf(gm), send));
  await expect.poll(() => box.inputValue()).toBe("");
}

export async function paste(gm, text, send = "Create", actions = new Actions()) {
  await actions.click(button(screenOf(gm), "Paste from the book"));
  await actions.type(dialog(gm).getByRole("textbox"), text);
  await actions.click(button(dialog(gm), send));
  await gm.locator(".gw-paste").waitFor({ state: "detached" });
}

/** Presses a button on the latest card that has it. */
export const press = (page, name, actions = new Actions()) => actions.click(button(page.locator("#chat"), name).last());

export const expectCard = (page, text) => card(page, text).waitFor({ state: "attached" });
