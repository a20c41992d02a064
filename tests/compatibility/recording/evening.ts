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
  withDocument,
} from "../../table/support/game.ts";
import { scriptDice } from "../../table/support/index.ts";
import { giveMoves, makeMove, pick } from "../../table/support/moves.ts";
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
  await makeMove(brand, "Brand", "Melee", { target: "Ogre" }, [3, 3]);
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

export async function playEvening(seats) {
  for (const scene of [importSamples, rollAndAssist, useTalents, wearDownPool, workMagic, makeMoves, keepHouse]) {
    await scene(seats);
    for (const page of [seats.gm, seats.cleric, seats.fighter]) await closeWindows(page);
  }
}
