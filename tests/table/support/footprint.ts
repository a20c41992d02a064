/** What play costs in downloads and writes. These are counts, so the tests hold them and the bench prints them. */
import { gzipSync } from "node:zlib";
import { buildQuickly, openBuilder } from "./builder.ts";
import { button, call, card, cards, closeWindows, dialog, edit, expectCount, openSheet } from "./game.ts";
import { giveTalents } from "./campaign.ts";
import { reload, scriptDice } from "./index.ts";

export const MOST_BYTES_FOR_A_ROLL = 71_000;

const LATER_TALENTS = [
  "Archivist",
  "Colleagues",
  "Component Pouch",
  "Familiar",
  "Mastered Theorem",
  "Specialty School",
];
const XP_FOR_LEVEL_7 = 27;

/** The Wizard at level 7, with every talent of the path and the rest of the sheet filled in. */
export async function raiseWizard(gm) {
  await buildQuickly(await openBuilder(gm, "Wizard"), { path: "Wizard", talents: ["Alchemist"] });
  await closeWindows(gm);
  await giveTalents(gm, "Wizard", Object.fromEntries(LATER_TALENTS.map((name) => [name, {}])));
  await edit(gm, "Wizard", { "system.xp": XP_FOR_LEVEL_7 });
}

/** Reloads the page and notes what it fetches from then on. */
async function watchDownloads(page) {
  const requested = new Set();
  page.on("request", (request) => requested.add(request.url()));
  await reload(page);
  const code = () => [...requested].filter((url) => /\/systems\/grimwild-community\/.*\.(m?js|css)$/.test(url));
  const gzipped = async (url) => gzipSync(await (await page.request.get(url)).body()).length;
  return {
    bytes: async () => (await Promise.all(code().map(gzipped))).reduce((sum, size) => sum + size, 0),
    outsiders: () => [...requested].filter((url) => /^http/.test(url) && !url.startsWith(new URL(page.url()).origin)),
  };
}

/** A level-7 wizard's player joins, opens the sheet, and rolls through the dialog. Then they answer a GM's call. */
export async function firstRollFootprint({ gm, join }) {
  await raiseWizard(gm);
  const wizard = await join("wizard");
  const downloads = await watchDownloads(wizard);
  const packDocuments = await wizard.evaluate(() => game.packs.contents.reduce((sum, { size }) => sum + size, 0));

  await button(await openSheet(wizard, "Wizard"), "Roll Wits").click();
  await wizard.evaluate(() => void (foundry.dice.terms.DiceTerm.prototype.randomFace = () => 4));
  await button(dialog(wizard), "Roll").click();
  await expectCount(cards(wizard).locator("[data-outcome]")).toBe(1);
  const bytes = await downloads.bytes();

  await closeWindows(wizard);
  await call(gm, { Stat: "Agility" }, "Ask Wizard");
  await button(card(wizard, "Call"), "Roll").click();
  await expectCount(cards(wizard).locator("[data-outcome=messy]")).toBeGreaterThan(1);
  return { bytes, bytesWithCall: await downloads.bytes(), outsiders: downloads.outsiders(), packDocuments };
}

/** The messages that some work stores, and the most writes that it makes to any one actor and to any one's items. */
async function writesOf(table, work) {
  const start = table.writes.length;
  await work();
  const of = (name) => table.writes.slice(start).filter(({ documentName }) => documentName === name);
  const most = (keys) => Math.max(0, ...keys.map((key) => keys.filter((other) => other === key).length));
  return {
    messages: of("ChatMessage").length,
    actorUpdates: most(of("Actor").flatMap(({ records }) => records.map(({ _id }) => _id))),
    itemBatches: most(of("Item").map(({ parentUuid }) => parentUuid)),
  };
}

/** A roll that spends spark, clears a mark and pays for a talent, and a session's start that refills two characters. */
export async function writeFootprint({ table, gm, fighter }) {
  const spent = { freePushUsed: true };
  await giveTalents(gm, "Fighter", { Flurry: {}, Familiar: spent });
  await giveTalents(gm, "Rogue", { Flurry: spent, Familiar: spent });
  await edit(gm, "Fighter", { "system.spark.value": 1, "system.stats.brawn.marked": true });

  await button(await openSheet(fighter, "Fighter"), "Roll Brawn").click();
  await dialog(fighter)
    .getByRole("checkbox", { name: /Two physical actions/ })
    .check();
  await dialog(fighter).getByRole("radio", { name: "1" }).check();
  await scriptDice(fighter, [6, 4, 2, 2, 1]);
  const roll = await writesOf(table, async () => {
    await button(dialog(fighter), "Roll").click();
    await dialog(fighter).waitFor({ state: "detached" });
  });
  const reset = await writesOf(table, () => gm.evaluate(() => game.system.api.startSession().then(() => true)));
  return { roll, reset };
}
