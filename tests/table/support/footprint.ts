/** What play costs in downloads and writes. These are counts, so the tests hold them and the bench prints them. */
import { gzipSync } from "node:zlib";
import { buildQuickly, openBuilder } from "./builder.ts";
import { playEvening } from "./evening.ts";
import { button, closeWindows, dialog, edit, openSheet } from "./game.ts";
import { giveTalents } from "./campaign.ts";
import { reload, scriptDice } from "./index.ts";

/** Half of the `grimwild` system 0.5.3, counted in the same way. */
export const MOST_CODE_FOR_AN_EVENING = 107_000;
export const MOST_BYTES_FOR_A_ROLL = 240_000;

const LATER_TALENTS = [
  "Archivist",
  "Colleagues",
  "Component Pouch",
  "Familiar",
  "Mastered Theorem",
  "Specialty School",
];
const XP_FOR_LEVEL_7 = 27;

/** The Wizard at level 1, with the whole sheet filled in. */
export async function buildWizard(gm) {
  await buildQuickly(await openBuilder(gm, "Wizard"), { path: "Wizard", talents: ["Alchemist"] });
  await closeWindows(gm);
}

/** Takes that Wizard to level 7, with every talent of the path. */
export async function trainWizard(gm) {
  await giveTalents(gm, "Wizard", Object.fromEntries(LATER_TALENTS.map((name) => [name, {}])));
  await edit(gm, "Wizard", { "system.xp": XP_FOR_LEVEL_7 });
}

export async function raiseWizard(gm) {
  await buildWizard(gm);
  await trainWizard(gm);
}

const isCode = (url) => /\.(m?js|css)$/.test(url);

/** Reloads the page, and gives what it has fetched since: of the system's files, and from other hosts. */
async function watchDownloads(page) {
  const requested = new Set();
  page.on("request", (request) => requested.add(request.url()));
  await reload(page);
  return {
    ours: () => [...requested].filter((url) => url.includes("/systems/grimwild-community/")),
    outsiders: () => [...requested].filter((url) => /^http/.test(url) && !url.startsWith(new URL(page.url()).origin)),
  };
}

async function gzippedSize(page, urls) {
  const sizes = await Promise.all(urls.map(async (url) => gzipSync(await (await page.request.get(url)).body()).length));
  return sizes.reduce((sum, size) => sum + size, 0);
}

/** A level-7 wizard's player joins and plays an ordinary evening. */
export async function eveningFootprint({ gm, join }) {
  await raiseWizard(gm);
  const wizard = await join("wizard");
  const downloads = await watchDownloads(wizard);
  const atStart = downloads.ours();
  const packDocuments = await wizard.evaluate(() => game.packs.contents.reduce((sum, { size }) => sum + size, 0));
  let toFirstRoll;
  await playEvening({ gm, wizard }, () => (toFirstRoll = downloads.ours()));

  const code = downloads.ours().filter(isCode);
  return {
    codeBytes: await gzippedSize(wizard, code),
    laterScripts: code.filter((url) => !atStart.includes(url)),
    // A feature's or a large window's download is named for it, and only these are not.
    unopenedFeatures: code.filter((url) => !/\/(grimwild-community\.|start-|rolldown-runtime-)[^/]*$/.test(url)),
    firstRollBytes: await gzippedSize(wizard, toFirstRoll),
    outsiders: downloads.outsiders(),
    packDocuments,
  };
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
