/** Every window of the system, in the world of `evening.ts`. A new window needs a line here. */
import { PIRATES } from "../../../convert/notation/examples.ts";
import { EVERYTHING } from "../../../convert/importing/old-data.ts";
import { apiRoll, closeWindows } from "../game.ts";
import { bestiaryWindows } from "./bestiary.ts";
import { editionWindows } from "./editions.ts";
import { HERO, loadDice } from "./evening.ts";
import { optionWindows } from "./options.ts";
import { explorationWindows } from "./exploration.ts";
import { kitWindows } from "./kits.ts";
import { action, Tour } from "./tour.ts";

const SHEETS = {
  monster: "The Drowned Bell",
  battleground: "The Seventh Lamp",
  "linked challenge": "The Great Red Dragon",
  faction: "The Wet Parish",
  unit: "Free Company",
  challenge: "Reeve Pellow",
  path: "Cleric",
  background: "Scoundrel",
  arcana: "Emberfang",
  treasure: "Minor Treasure",
  role: "Protector",
};

async function bothModes(tour, name, sheet) {
  await tour.look(name, sheet);
  return tour.look(`${name}, editing`, await tour.edit(sheet));
}

async function eachTab(tour, name, sheet) {
  for (const tab of await sheet.locator(action("tab")).all()) {
    await tab.dispatchEvent("click");
    await tour.look(`${name}, ${await tab.getAttribute("data-tab")}`, sheet);
  }
}

/** A card's button, by the key of its label. */
async function onCard(page, key, values = {}) {
  const label = await page.evaluate(([wanted, data]) => game.i18n.format(`GWC.${wanted}`, data), [key, values]);
  return `#chat li:not(.gw-joined) .gw-step button:is([aria-label="${label}"], :text-is("${label}"))`;
}

async function characterWindows(tour) {
  const sheet = await tour.sheet(HERO);
  await eachTab(tour, "character", sheet);
  await tour.dialog("roll", sheet, '[data-stat="brawn"]');
  await tour.dialog("story roll", sheet, '[data-kind="story"]');
  for (const name of ["takeDamage", "treat", "rest", "quarrel", "changeBond", "choose"])
    await tour.dialog(name, sheet, action(name));
  await tour.dialog("grafted move", sheet, '[data-action="makeMove"]');
  await eachTab(tour, "character, editing", await tour.edit(sheet));
  await tour.dialog("removing", sheet, action("removeItem"));
  await tour.dialog("owned talent", sheet, `[aria-label="Bulwark"] ${action("openItem")}`, (talent) =>
    tour.dialog("refresh", talent, action("refresh")),
  );
  await tour.look("limited character", await tour.sheet("A Stranger"));
  await tour.look("limited monster", await tour.sheet("A Shape"));
}

async function buildingWindows(tour) {
  const from = (name) => () =>
    tour.page.evaluate(
      async ([hero, does]) => {
        const { sheet } = game.actors.getName(hero);
        await Object.assign(sheet, { isEditing: does === "build" }).render({ force: true });
        sheet.element.querySelector(`[data-action="${does}"]`).click();
        await sheet.close();
      },
      [HERO, name],
    );
  await tour.look("level-up", await tour.start(from("levelUp")));
  const builder = await tour.start(from("build"));
  for (const step of await builder.locator("nav button").evaluateAll((all) => all.map(({ dataset }) => dataset.step))) {
    await builder.locator(`nav [data-step="${step}"]`).dispatchEvent("click");
    await builder.locator(`nav [data-step="${step}"][aria-current]`).waitFor();
    await tour.look(`builder, ${step}`, builder);
  }
}

async function playersWindows(tour) {
  const { page } = tour;
  await tour.window("assist", await onCard(page, "Assist.withOptions"));
  await tour.window("setup", await onCard(page, "Note.setup.title"));
  const ritual = await tour.window("ritual", "#items .gw-added");
  await tour.dialog("crucible", ritual, action("ideas"));
  await tour.window("choosing a crucible", "#tables .gw-added");
  await tour.window("a move's picks", await onCard(page, "Moves.card.choose", { count: 2 }));
  const hero = await tour.sheet("Brand");
  await tour.dialog("move", hero, '[data-action="makeMove"]');
  await bothModes(tour, "hero", hero);
  await closeWindows(page);
  await tour.look("players' board", page.locator(".gw-bar"));
  await tour.look("players' board, in detail", await tour.press(page.locator(".gw-bar"), action("toggleBoard")));
}

async function screenWindows(tour) {
  // Counter asks nothing unless a roll is among the latest messages.
  await apiRoll(tour.page, "Pike", { stat: "wits" });
  const screen = await tour.window("GM screen", `.gw-bar ${action("screen")}`);
  await tour.look("GM screen, with bonds and wises", await tour.press(screen, action("unfold")));
  await tour.press(screen, action("unfold"));
  await tour.dialog("call", screen, action("call"));
  for (const key of ["buildUp", "counter", "hitHard", "lockDown", "startSession", "newScene", "downtime", "endSession"])
    await tour.dialog(key, screen, `[data-key="${key}"]`);
  await tour.dialog("paste", screen, action("paste"), async (paste) => {
    await paste.locator("textarea").fill(`${PIRATES.text}\n---\n6d | Escaping Thief\n- Smoke bomb`);
    await paste.locator(".gw-problem").waitFor();
    await tour.look("paste, with a preview", paste);
  });
  for (const name of ["rollPool", "startPool"]) await tour.window(name, `.gw-bar ${action(name)}`);
  await tour.window("Hit Hard from a card", await onCard(tour.page, "Impact.hitHard"));
  await tour.window("finishing a goal", await onCard(tour.page, "Time.finishGoal"));
  await closeWindows(tour.page);
  await tour.look("GM's bar", tour.page.locator(".gw-bar"));
  await tour.page.locator(".gw-opens-menu").click();
  await tour.look("the bar's menu", tour.page.locator(".gw-menu"));
  await tour.page.locator(".gw-opens-menu").click();
}

async function gmSheets(tour) {
  for (const [kind, name] of Object.entries(SHEETS)) await bothModes(tour, kind, await tour.sheet(name));
  await tour.dialog("copy as text", await tour.sheet(SHEETS.battleground), action("copyOut"));
  for (const [kind, name] of Object.entries({ talent: "Channel Divinity", "move item": "Melee" })) {
    const sheet = await bothModes(tour, kind, await tour.sheet(name));
    await tour.dialog(`${kind} editor`, sheet, `${action("editRules")}, ${action("moves")}`, async (editor) => {
      await editor.locator("details").evaluateAll((all) => all.forEach((each) => (each.open = true)));
      await tour.look(`${kind} editor, unfolded`, editor);
    });
  }
  const party = await tour.sheet("The Night Watch of Sallow");
  for (const does of ["resolveArc", "montage", "findTreasure", "carouse", "give"])
    await tour.dialog(`party, ${does}`, party, `[data-action="${does}"]`);
  await tour.dialog("party, forgeArcana", party, '[data-action="forgeArcana"]', (words) =>
    tour.dialog("party, forging", words, "[type=submit]"),
  );
  await bothModes(tour, "party", party);
}

async function settingsWindows(tour) {
  const importer = await tour.look("importer", await tour.menu("import"));
  const asFile = (old, at) => ({
    name: `${at}.json`,
    mimeType: "text/plain",
    buffer: Buffer.from(JSON.stringify(old)),
  });
  await importer.locator("[type=file]").setInputFiles([...EVERYTHING, {}].map(asFile));
  await importer.locator("summary").first().dispatchEvent("click");
  await tour.look("importer, with a preview", importer);
}

/** It opens every sheet as it runs, and so is visited only once it has finished. */
async function systemCheck(tour) {
  const open = () =>
    void new (game.settings.menus.get("grimwild-community.systemCheck").type)().render({ force: true });
  const run = async () => {
    await tour.page.evaluate(open);
    await tour.page.locator(".gw-system-check textarea").waitFor({ timeout: 120_000 });
  };
  await tour.look("system check", await tour.start(run));
}

/** Each of these is one test's worth. */
export const ROOMS = {
  "a character's windows": ["player", characterWindows],
  "the builder and the level-up": ["player", buildingWindows],
  "a player's other windows": ["player", playersWindows],
  "the GM screen and its dialogs": ["gm", screenWindows],
  "the GM's sheets": ["gm", gmSheets],
  "the bestiary": ["gm", bestiaryWindows],
  "the campaign window and solo play": ["gm", optionWindows],
  "the map, the almanac and the community": ["gm", explorationWindows],
  "a story kit": ["gm", kitWindows],
  "the importer": ["gm", settingsWindows],
  "the edition's dialogs": ["gm", editionWindows],
  "the system check": ["gm", systemCheck],
};

export async function visit(room, seats, inspect, options) {
  const [seat, walk] = ROOMS[room];
  // Painting the log behind every window is slow.
  await seats[seat].evaluate(() => ui.sidebar.changeTab("settings", "primary"));
  await loadDice(seats[seat], [2, 5, 3]);
  await walk(new Tour(seats[seat], inspect, options));
}
