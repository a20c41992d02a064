import { it } from "vitest";
import { HERO, playAnEvening } from "../table/support/gallery/evening.ts";
import { action } from "../table/support/gallery/tour.ts";
import { closeWindows } from "../table/support/game.ts";
import { GENERATION, inspectorOf, report } from "./figures.ts";

const [WARM_UP, OPENINGS] = [20, 200];

const SHEETS = [HERO, "The Night Watch of Sallow", "The Seventh Lamp", "Brand", "Free Company", "Reeve Pellow"];
const ITEM_SHEETS = ["Cleric", "Channel Divinity", "Scoundrel", "Emberfang", "Minor Treasure", "Protector", "Melee"];

/** One way to open each class of window: a document's sheet, a control on a sheet or elsewhere, a button of the bar, or a settings menu. */
const WINDOWS = [
  ...[...SHEETS, ...ITEM_SHEETS].map((sheet) => ({ sheet })),
  ...["roll", "takeDamage", "treat", "rest", "levelUp"].map((name) => ({ sheet: HERO, press: action(name) })),
  { sheet: HERO, editing: true, press: action("build") },
  { sheet: "Brand", press: '[data-action="makeMove"]' },
  { sheet: "The Seventh Lamp", press: action("copyOut") },
  { sheet: "Channel Divinity", editing: true, press: action("editRules") },
  ...["screen", "call", "startPool"].map((name) => ({ press: `.gw-bar ${action(name)}` })),
  { first: `.gw-bar ${action("screen")}`, press: `.gw-screen ${action("paste")}` },
  { press: "#items .gw-added" },
  { press: "#tables .gw-added" },
  ...["import", "campaign", "switchEdition", "pathsOnOffer"].map((menu) => ({ menu })),
  ...["The Sallow Fens", "A kit", "A person", "A rule"].map((sheet) => ({ sheet })),
  ...["Bestiary", "Solo", "Mossbloom"].map((label) => ({ label })),
];

/** Runs in the page. */
async function openAndClose({ sheet: name, editing = false, first, press, menu, label, times }) {
  const { instances } = foundry.applications;
  const opened = async (open) => {
    const before = [...instances.values()].filter(({ rendered }) => rendered);
    await open();
    for (let waited = 0; waited < 2000; waited++) {
      const found = [...instances.values()].find((app) => app.rendered && app.hasFrame && !before.includes(app));
      await new Promise((resolve) => setTimeout(resolve, 2));
      if (found) return found;
    }
    throw new Error(`No window opened for ${name} ${press} ${menu} ${label}`);
  };
  const owner = name && (game.actors.getName(name) ?? game.items.getName(name));
  const showSheet = () => Object.assign(owner.sheet, { isEditing: editing }).render({ force: true });
  if (owner && press) await showSheet();
  if (first && !document.querySelector(press)) await opened(() => document.querySelector(first).click());

  const open = () => {
    if (menu) return new (game.settings.menus.get(`grimwild-community.${menu}`).type)().render({ force: true });
    if (label)
      return [...document.querySelectorAll(".gw-bar button")].find((each) => each.textContent.includes(label)).click();
    return press ? (owner?.sheet.element ?? document).querySelector(press).click() : showSheet();
  };
  for (let time = 0; time < times; time++) await (await opened(open)).close({ animate: false });
}

/** Runs in the page. */
async function addFeatures() {
  for (const [key, value] of Object.entries({ monthNames: '{"0":"Mossbloom"}', calendar: true, solo: true }))
    await game.settings.set("grimwild-community", key, value);
  const [kit] = await game.packs.get("grimwild-community.kits").getDocuments();
  await Actor.createDocuments([
    { ...kit.toObject(), name: "A kit" },
    { name: "A person", type: "person" },
  ]);
  await Item.create({ name: "A rule", type: "rule" });
}

it("windows opened and closed", async () => {
  const { gm, player } = await playAnEvening(GENERATION);
  await player.close();
  await gm.evaluate(addFeatures);
  await gm.locator(".gw-bar button", { hasText: "Solo" }).waitFor({ state: "attached" });
  const send = await inspectorOf(gm);
  await send("Performance.enable");
  const levelAfter = async (way, times) => {
    await gm.evaluate(openAndClose, { ...way, times });
    await gm.waitForTimeout(300);
    for (let pass = 0; pass < 3; pass++) await send("HeapProfiler.collectGarbage");
    return Object.fromEntries((await send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));
  };

  const results = [];
  for (const way of WINDOWS) {
    await closeWindows(gm);
    results.push({ way, before: await levelAfter(way, WARM_UP), after: await levelAfter(way, OPENINGS - WARM_UP) });
  }
  for (const [what, metric] of Object.entries({ Heap: "JSHeapUsedSize", Listeners: "JSEventListeners" })) {
    const growthOf = ({ before, after }) => 100 * (after[metric] / before[metric] - 1);
    const [worst] = results.toSorted((a, b) => growthOf(b) - growthOf(a));
    const from = `the worst of ${results.length} windows, ${Object.values(worst.way).join(" ")}`;
    report(`${what} after 200 openings, % over 20`, Math.max(0, growthOf(worst)), { atMost: 5, from });
  }
});
