/** The bestiary, and a monster of the book. */
import { action } from "./tour.ts";

export async function bestiaryWindows(tour) {
  const { page } = tour;
  const name = await page.evaluate(() => game.i18n.localize("GWC.Bestiary.name"));
  const browser = await tour.start(() => page.locator(".gw-bar button", { hasText: name }).dispatchEvent("click"));
  await browser.locator("[name=text]").fill("giant");
  await tour.look("bestiary", browser);
  await tour.dialog("a monster of the book", browser, `li:not([hidden]) ${action("read")}:has-text("Giant, Fire")`);
}
