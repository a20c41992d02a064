/** An evening's play that makes every type of document. A new type that no pack holds needs a scene here. */
import {
  apiRoll,
  button,
  call,
  card,
  cardWithId,
  closeWindows,
  createChallenge,
  dialog,
  edit,
  expectOutcomes,
  idOf,
  openSheet,
  withDocument,
} from "../../table/support/game.ts";
import { scriptDice } from "../../table/support/index.ts";
import { giveMoves, makeMove, pick } from "../../table/support/moves.ts";
import { openSolo } from "../../table/support/options.ts";
import { dropOn } from "../../table/support/talents.ts";

/** The first entry of each type in each pack of actors or items. */
const importSamples = ({ gm }) =>
  gm.evaluate(async () => {
    for (const pack of game.packs.filter(({ documentName }) => ["Actor", "Item"].includes(documentName))) {
      for (const [{ _id }] of Map.groupBy(pack.index, ({ type }) => type).values()) {
        await game.collections.get(pack.documentName).importFromCompendium(pack, _id);
      }
    }
  });

async function useTalents({ gm, cleric }) {
  await edit(gm, "Cleric", {
    system: {
      xp: 5,
      notes: "<p>Owes the ferryman.</p>",
      conditions: { ankle: { name: "Twisted ankle", pool: { value: 3, max: 4 } } },
    },
  });
  await dropOn(cleric, "Cleric", "paths/Cleric", "backgrounds/Hunter");
  await dropOn(gm, "Rogue", "talents/Frenzy");
  await withDocument(gm, "Rogue", (actor) => game.system.api.inflict(actor, { harm: "bloodied" }).then(() => true));
  await closeWindows(gm);
  await button(card(gm, "Damage"), "Fly into a frenzy at no cost").click();
  await gm.waitForFunction(() => game.messages.some(({ type }) => type === "offer"));
}

async function rollAndAssist({ gm, cleric, fighter }) {
  await call(gm, { Stat: "Agility" }, "Ask Cleric");
  await scriptDice(cleric, [2, 3]);
  await button(card(cleric, "Call"), "Roll").click();
  await expectOutcomes(fighter).toEqual(["grim"]);
  await scriptDice(fighter, [5]);
  await button(card(fighter), "I said I'd assist").click();
  await expectOutcomes(gm).toEqual(["messy"]);
  await withDocument(fighter, "Fighter", (actor) =>
    game.system.api.inflict(actor, { harm: "bloodied" }).then(() => true),
  );
  await scriptDice(fighter, [6, 6, 1, 2]);
  await cardWithId(gm, await apiRoll(fighter, "Fighter", { stat: "brawn" })).waitFor();
}

async function wearDownPool({ gm }) {
  await createChallenge(gm, "Gate", 4, { traits: ["iron-bound"], moves: ["Drop the bar"] });
  await scriptDice(gm, [1, 4, 5, 6]);
  await withDocument(gm, "Gate", (gate) => game.system.api.rollPool(gate).then(() => true));
}

async function workMagic({ gm }) {
  await gm.evaluate(async () => {
    const pages = [
      { name: "Loot", type: "text", text: { content: "<p>@Crucible[arcana-crucible] @Ritual[Part the sea]</p>" } },
    ];
    await (await CONFIG.JournalEntry.documentClass.create({ name: "Notes", pages })).sheet.render({ force: true });
  });
  await gm.evaluate(() => void (foundry.dice.terms.DiceTerm.prototype.randomFace = () => 3));
  await button(gm, "Roll Arcana Crucible").click();
  await card(gm, "Arcana Crucible").waitFor();
  await gm.locator(".journal-entry").getByText("Part the sea").click();
  await dialog(gm).getByLabel("Source of magic").fill("Spellcraft");
  await dialog(gm).locator("[type=submit]").first().click();
  await card(gm, "Part the sea").waitFor();
}

async function makeMoves({ cleric: brand }) {
  await giveMoves(brand, "Brand", ["Constrict"]);
  await makeMove(brand, "Brand", "Melee", { targetId: "Ogre" }, [3, 3]);
  await (await pick(brand, "Choose 2", ["Deal 1 more", "Take 1 less"])).waitFor({ state: "detached" });
}

const keepHouse = ({ gm }) =>
  gm.evaluate(async (actorId) => {
    if (CONFIG.Actor.dataModels.party)
      await Actor.create({ name: "The Lanterns", type: "party", system: { theme: "Debts come due" } });
    const scene = await CONFIG.Scene.documentClass.create({ name: "Road", tokens: [{ name: "Double", actorId }] });
    await scene.tokens.contents[0].actor.update({ system: { xp: 9 } });
    const command = `game.system.macros.rollStat("Actor.${actorId}", "wits");`;
    await Macro.create({ name: "Wizard: Wits", type: "script", command });
  }, idOf("Wizard"));

const switchOn = (gm, ...keys) =>
  gm.evaluate(async (all) => {
    for (const key of all) await game.settings.set("grimwild-community", key, true);
  }, keys);

const messageOf = (page, type) =>
  page.waitForFunction((wanted) => game.messages.some((each) => each.type === wanted), type);

async function pledgeHelp({ gm, cleric, fighter }) {
  await call(gm, { Stat: "Presence" }, "Ask Cleric");
  await button(card(fighter, "Waiting"), "Assist").click();
  await card(cleric, "Fighter").waitFor();
  await cleric.evaluate(() => void (foundry.dice.terms.DiceTerm.prototype.randomFace = () => 4));
  await button(card(cleric, "Waiting"), "Roll").click();
  await gm.waitForFunction(() => game.messages.some(({ system }) => system.help?.length > 0));
}

async function runKit({ gm }) {
  const name = await gm.evaluate(() => game.actors.find(({ type }) => type === "kit").name);
  const sheet = await openSheet(gm, name);
  await sheet.locator("[data-action=startKit]").click();
  await sheet.locator("[data-action=putKitAway]").waitFor();
  await gm.evaluate(() => Actor.create({ name: "Perrin", type: "person", system: { drive: "her vow" } }).then(Boolean));
}

async function explore({ gm, cleric }) {
  await switchOn(gm, "calendar", "expandedDowntime", "hexFlowers", "community");
  await gm.evaluate(async () => {
    const map = await Actor.create({ name: "The Marches", type: "map" });
    await game.system.api.expandMap(map);
    await game.system.api.addPoint(map, { kind: "site", label: "Old mill" });
    const assets = { ferry: { name: "Ferry", tier: "major", paid: { main: 2 } } };
    await game.actors.getName("The Lanterns").update({ system: { stockpiles: { main: { dice: 4 } }, assets } });
  });
  await gm.locator('.gw-bar [data-passage="downtime"]').dispatchEvent("click");
  await dialog(gm).locator("[type=submit]").first().click();
  await messageOf(cleric, "downtime");
  await card(cleric).locator(".gw-prompt button").first().dispatchEvent("click");
  await messageOf(gm, "downtimeChoice");
}

async function playAlone({ gm }) {
  await switchOn(gm, "solo", "armor", "encumbrance");
  await edit(gm, "Rogue", { "system.gear.rope": { name: "Rope", size: "large", sort: 1 } });
  const solo = await openSolo(gm);
  await solo.locator('[data-difficulty="daunting"]').click();
  await dialog(gm).locator("[name=name]").fill("The Drowned Road");
  await dialog(gm).locator("[type=submit]").click();
  await solo.locator("[data-action=lose]").waitFor();
  await gm.locator(".gw-bar [data-action=takeSuspense]").dispatchEvent("click");
  await gm.waitForFunction(() => game.messages.contents.at(-1).system.topic === "takeSuspense");
  await solo.locator("[data-action=consequence]").click();
  await messageOf(gm, "consequence");
}

export async function playEvening(seats) {
  const core = [importSamples, rollAndAssist, useTalents, wearDownPool, workMagic, makeMoves, keepHouse, pledgeHelp];
  for (const scene of [...core, runKit, explore, playAlone]) {
    await scene(seats);
    for (const page of [seats.gm, seats.cleric, seats.fighter]) await closeWindows(page);
  }
}
