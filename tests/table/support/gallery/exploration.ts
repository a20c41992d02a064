/** The stops of the map, the almanac, expanded downtime and the community. It switches them on, and off again. */
import { withDocument } from "../game.ts";
import { pressPaper, SITE } from "../maps.ts";
import { action } from "./tour.ts";

const PARTY = "The Night Watch of Sallow";
const SWITCHES = ["calendar", "expandedDowntime", "hexFlowers", "community"];

const setSettings = (page, values) =>
  page.evaluate(async (all) => {
    for (const [key, value] of Object.entries(all)) await game.settings.set("grimwild-community", key, value);
  }, values);

const switchAll = (page, isOn) => setSettings(page, Object.fromEntries(SWITCHES.map((key) => [key, isOn])));

async function mapWindows(tour) {
  const region = await tour.look("map", await tour.sheet("The Sallow Fens"));
  for (const does of ["award", "export"]) await tour.dialog(`map, ${does}`, region, action(does));
  await tour.look("map, with a tool", await tour.press(region, action("tool")));
  await tour.press(region, action("putDown"));
  await pressPaper(region, [1010, 150]);
  await region.locator(".gw-map-mark").waitFor();
  await tour.look("map, with a point picked", region);
  await tour.dialog("map, hold", region, action("hold"));
  await tour.look("map, as a list", await tour.press(region, action("toggleList")));
  await tour.press(region, action("toggleList"));
  await tour.look("map, editing", await tour.edit(region));

  await tour.page.evaluate(
    (site) => game.actors.has(site._id) || Actor.create(site, { keepId: true }).then(Boolean),
    SITE,
  );
  await tour.look("site", await tour.sheet(SITE.name));
}

async function communityWindows(tour) {
  const system = {
    stockpiles: { main: { name: "", dice: 6, surplus: 0, sort: 0 } },
    assets: {
      ferry: { name: "Ferry", tier: "major", benefit: "Vantage for crossing water.", isBuilt: true, sort: 1 },
      loft: { name: "Pigeon Loft", tier: "minor", paid: { main: 3 }, sort: 2 },
    },
  };
  await withDocument(tour.page, PARTY, (party, changes) => party.update({ system: changes }).then(Boolean), system);
  const party = await tour.look("community", await tour.sheet(PARTY));
  for (const does of ["stock", "planAsset", "appoint"]) await tour.dialog(`community, ${does}`, party, action(does));
  await tour.look("community, editing", await tour.edit(party));
}

async function seasonsWindows(tour) {
  const { page } = tour;
  await setSettings(page, { monthNames: '{"0":"Mossbloom"}', flowerHexes: '{"spring-weather":4}' });
  const almanac = await tour.window("almanac", '.gw-bar button:has-text("Mossbloom")');
  for (const does of ["changeDate", "addFlower", "setFlower"])
    await tour.dialog(`almanac, ${does}`, almanac, action(does));
  await tour.dialog("time passes", almanac, action("pass"), async (dialog) => {
    await dialog.locator("[type=submit]").dispatchEvent("click");
    await dialog.waitFor({ state: "detached" });
  });
  const id = await page.evaluate(() => game.messages.contents.findLast(({ type }) => type === "downtime").id);
  await page.locator(`#chat [data-message-id="${id}"] .gw-prompt button`).first().dispatchEvent("click");
  await page.waitForFunction((parent) => game.messages.some(({ system }) => system.linkedTo === parent), id);
}

export async function explorationWindows(tour) {
  await mapWindows(tour);
  await switchAll(tour.page, true);
  await communityWindows(tour);
  await seasonsWindows(tour);
  await switchAll(tour.page, false);
}
