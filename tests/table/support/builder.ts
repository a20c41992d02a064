/** The ways in which a player builds and levels a character. */
import { expect } from "vitest";
import { button, card, openSheet } from "./game.ts";

export const builderOf = (page) => page.locator(".gw-builder");

export const levelUpOf = (page) => page.locator(".gw-level-up");

/** Opens the builder from the sheet of a character that has no path yet. */
export async function openBuilder(page, name) {
  await button(await openSheet(page, name), "Build").click();
  await builderOf(page).waitFor();
  return builderOf(page);
}

/** Presses "Build a character" over the list of actors. Give a player's page the GM's too, who then agrees to it. */
export async function startCharacter(page, gm) {
  await page.evaluate(() => ui.sidebar.changeTab("actors", "primary"));
  await button(page.locator("#actors"), "Build a character").click();
  if (gm) await button(card(gm, "A new character"), "Create it for them").click();
  await builderOf(page).waitFor();
  await page.evaluate(() => ui.sidebar.changeTab("chat", "primary"));
  return builderOf(page);
}

/** A step is named as in the list: "Backgrounds", "Path", "Weapon style" and so on. */
export async function goToStep(builder, name) {
  await button(builder.getByRole("navigation"), new RegExp(`\\. ${name}`)).click();
  await builder.getByRole("heading", { name, level: 2, exact: true }).waitFor();
}

export const picker = (window, label) => window.getByRole("group", { name: label, exact: true });

/** Presses backgrounds, paths, talents or a picker's words, and waits for each to be taken. */
export async function take(within, ...names) {
  for (const name of names) {
    await button(within, name).click();
    await within.getByRole("button", { name, exact: true, pressed: true }).waitFor();
  }
}

export async function typeOwn(within, words) {
  await within.getByLabel("Your own").fill(words);
  await within.getByLabel("Your own").press("Enter");
  await button(within, words).waitFor();
}

export async function nameCharacter(builder, name) {
  await builder.getByLabel("Name", { exact: true }).fill(name);
  await builder.getByLabel("Name", { exact: true }).press("Enter");
  await builder.getByText(`Build ${name}`).waitFor();
}

export async function choosePath(builder, path, ...talents) {
  await goToStep(builder, "Path");
  await take(builder, path, ...talents);
}

export async function chooseBond(builder, other, intensity, nature) {
  await goToStep(builder, "Bonds");
  await take(picker(builder, `${other}: Intensity`), intensity);
  await take(picker(builder, `${other}: Nature`), nature);
}

/** Fills in whatever is still open, and waits until the nine steps that choose something are done. */
export async function surpriseTheRest(builder) {
  await button(builder, "Surprise me with the rest").click();
  await expect.poll(() => builder.getByRole("img", { name: "done" }).count(), { timeout: 15_000 }).toBe(9);
}

/** Closes the level-up prompt, or the builder, which opens the character's sheet. */
export async function finish(window) {
  await button(window, "Finish").click();
  await window.waitFor({ state: "detached" });
}

/** Gives a character a path, and a random rest, with `{ name, level, path, talents }` as far as they are given. */
export async function buildQuickly(builder, { name, level, path, talents = [] } = {}) {
  if (name) await nameCharacter(builder, name);
  if (level) await builder.getByLabel("Level").selectOption(String(level));
  if (path) await choosePath(builder, path, ...talents);
  await surpriseTheRest(builder);
  await finish(builder);
}
