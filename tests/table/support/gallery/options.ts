/** The campaign window, the gear list and solo play. The options are put back afterwards, for the rooms that follow. */
import { closeWindows } from "../game.ts";
import { HERO } from "./evening.ts";
import { action } from "./tour.ts";

const SETTINGS = ["solo", "encumbrance", "armor", "wealth"];

const setAll = (page, isOn) =>
  page.evaluate(
    async ([keys, value]) => {
      for (const key of keys) await game.settings.set("grimwild-community", key, value);
    },
    [SETTINGS, isOn],
  );

const barButton = async (page, key) =>
  `.gw-bar button:text-is("${await page.evaluate((wanted) => game.i18n.localize(`GWC.${wanted}`), key)}")`;

export async function optionWindows(tour) {
  const { page } = tour;
  const campaign = await tour.look("campaign", await tour.menu("campaign"));
  await campaign.locator('[value="low"]').check();
  await campaign.locator(action("discard")).waitFor();
  await tour.look("campaign, with changes", campaign);

  await setAll(page, true);
  await page.waitForFunction(
    (name) => game.actors.getName(name).items.filter(({ type }) => type === "rule").length === 2,
    HERO,
  );
  await page.evaluate(
    (name) =>
      game.actors
        .getName(name)
        .update({ "system.gear.rope": { name: "Rope", size: "large", sort: 1 } })
        .then(() => true),
    HERO,
  );
  const sheet = await tour.sheet(HERO);
  for (const tab of ["gear", "talents"]) {
    await sheet.locator(`a[data-tab="${tab}"]`).dispatchEvent("click");
    await tour.look(`character with options, ${tab}`, sheet);
  }

  await tour.window("oracle", await barButton(page, "Solo.oracle"));
  const solo = await tour.window("solo, empty", await barButton(page, "Solo.title"));
  await tour.dialog("side character", solo, action("buildSide"));
  await tour.dialog("new quest", solo, '[data-difficulty="daunting"]', async (form) => {
    await form.locator('[name="name"]').fill("The Drowned Road");
    await form.locator('[type="submit"]').dispatchEvent("click");
    await form.waitFor({ state: "detached" });
  });
  await solo.locator(action("lose")).waitFor();
  await tour.look("solo", solo);

  await page.locator(`.gw-bar ${action("takeSuspense")}`).dispatchEvent("click");
  await page.waitForFunction(() => game.messages.contents.at(-1).system.topic === "takeSuspense");
  await solo.locator(action("consequence")).dispatchEvent("click");
  await page.waitForFunction(() => game.messages.contents.at(-1).type === "consequence");
  await closeWindows(page);
  await page.evaluate(() =>
    game.actors
      .getName("The Drowned Road")
      .delete()
      .then(() => true),
  );
  await setAll(page, false);
}
