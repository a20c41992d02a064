import { bar } from "./campaign.ts";
import { button } from "./game.ts";

export async function openCampaign(page) {
  await page.evaluate(
    () => void new (game.settings.menus.get("grimwild-community.campaign").type)().render({ force: true }),
  );
  const window = page.locator(".gw-campaign");
  await window.getByRole("radiogroup").waitFor();
  return window;
}

/** Ticks a flavor or a switch in the campaign window, and applies it. */
export async function switchOn(gm, role, name) {
  const window = await openCampaign(gm);
  await window.getByRole(role, { name, exact: true }).check();
  await button(window, "Apply").click();
  await window.waitFor({ state: "detached" });
}

export async function openSolo(gm) {
  await button(bar(gm), "Solo").click();
  return gm.locator("#grimwild-community-solo");
}
