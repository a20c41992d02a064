/** The demo world, late in an evening: a document of every type, and a card of every kind in the log. */
import { demoWorld } from "../../../../tools/cli/demo-world.ts";
import { giveTalents, passTime } from "../campaign.ts";
import { apiRoll, button, call, card, closeWindows, dialog, edit, say, sendCall, withDocument } from "../game.ts";
import { openScreen, part } from "../gm-screen.ts";
import { openTable } from "../index.ts";
import { MOVE_ACTORS, openMove } from "../moves.ts";
import { confirm } from "../talents.ts";

export const HERO = "Maren Ashdown";

const FROM_PACKS = {
  encounters: ["The Great Red Dragon", "Undead Horde"],
  monsters: ["The Drowned Bell"],
  paths: ["Cleric"],
  talents: ["Channel Divinity"],
  backgrounds: ["Scoundrel"],
  arcana: ["Emberfang"],
  treasure: ["Minor Treasure"],
  roles: ["Protector"],
  moves: ["Melee"],
};

/** From now on this page's dice show these faces in turn, round and round, and every thorn cuts. */
export function loadDice(page, faces) {
  return page.evaluate((cycle) => {
    let thrown = 0;
    foundry.dice.terms.DiceTerm.prototype.randomFace = function () {
      return this.faces === 8 ? 7 : cycle[thrown++ % cycle.length];
    };
  }, faces);
}

async function furnish(gm) {
  await gm.evaluate(() => game.system.api.downtime().then(() => true));
  await gm.evaluate(
    async ({ wanted, hero }) => {
      for (const [pack, names] of Object.entries(wanted)) {
        for (const name of names) {
          const twins = await game.packs.get(`grimwild-community.${pack}`).getDocuments({ name });
          const found = twins.find(({ system }) => system?.editions?.includes("preview")) ?? twins[0];
          await CONFIG[found.documentName].documentClass.create(found.toObject());
        }
      }
      const give = (actor, name) => actor.createEmbeddedDocuments("Item", [game.items.getName(name).toObject()]);
      await give(game.actors.getName(hero), "Emberfang");
      await give(game.actors.getName(hero), "Melee");
      await give(
        game.actors.find(({ type }) => type === "party"),
        "Minor Treasure",
      );
      await game.actors.getName(hero).items.getName("Bulwark").update({ "system.rules.trackers.bulwark.max": 3 });
      await Actor.create({ name: "A Shape", type: "monster", ownership: { default: 1 } });
      await Actor.create({
        name: "A Stranger",
        type: "character",
        ownership: { default: 1 },
        system: { features: "a wet hat" },
      });
    },
    { wanted: FROM_PACKS, hero: HERO },
  );
  await giveTalents(gm, HERO, { Tactician: {}, "Got Your Back": {}, Augury: {}, Herbalism: {} });
  await edit(gm, HERO, {
    system: {
      xp: 27,
      spark: { value: 1 },
      harm: { bloodied: true },
      stats: { wits: { marked: true } },
      setups: { lamp: { label: "The lamp is behind me", lastsScene: true } },
      conditions: {
        ankle: { name: "Twisted ankle", pool: { value: 3, max: 4 } },
        cold: { name: "Fen chill", duration: "urgent", fate: "She sleeps", pool: { value: 4, max: 4 } },
      },
    },
  });
}

async function setTheScene(gm) {
  await passTime(gm, "Start a session");
  const screen = await openScreen(gm);
  await button(screen.getByRole("group", { name: "The Seventh Lamp" }), "Build Up").click();
  await button(screen.getByRole("group", { name: "Undead Horde" }), "Put in play").click();
  await loadDice(gm, [2, 5, 6, 4]);
  await screen.getByLabel("Size and name").fill("4d The oil runs low");
  await button(screen, "Add and roll").click();
  await screen.getByLabel("What happens").fill("Bells ring under the water");
  await button(screen, "Foreshadow").click();
  await button(part(screen, "The Sexton"), /Call Them by Name/i).click();
  await button(part(screen, "The Sexton"), "Reaction").click();
  await button(screen, "Spotlight Pike").click();
  await button(screen, "Faction turn").click();
  await closeWindows(gm);
}

async function rollDice(gm, player) {
  await button(part(await openScreen(gm), "The Sexton"), /^Call for a roll/).click();
  await sendCall(gm, { Stat: "Brawn", Stakes: "High" }, "Ask everyone");
  await closeWindows(gm);
  await loadDice(player, [2, 6, 5]);
  await button(card(player), "Roll").click();
  await loadDice(gm, [6]);
  await apiRoll(gm, "Thistlewick", { stat: "wits" });
  await loadDice(gm, [3, 1]);
  await apiRoll(gm, "Sister Odile", { stat: "presence", thorns: 1 });
  await apiRoll(gm, "Pike", { stat: "agility" });
  await apiRoll(gm, "Pike", { stat: "wits" });
  await button(card(player, "Pike"), "I said I'd assist").click();
  await call(gm, { Roll: "Quarrel" }, "Ask everyone");
  await call(gm, { Roll: "Montage" }, "Ask everyone");
  await loadDice(player, [6]);
  await apiRoll(player, HERO, { stat: "agility" });
  await say(gm, "/gmr 4p # The tide");
  await withDocument(gm, "Pike", (actor) => game.system.api.inflict(actor, { harm: "rattled" }).then(() => true));
  await withDocument(gm, "Pike", (actor) => game.system.api.inflict(actor, { mark: "wits" }).then(() => true));
  await button(card(gm, "marks Wits"), "Undo").click();
}

async function goBadly(gm) {
  await loadDice(gm, [6]);
  await withDocument(gm, "The Seventh Lamp", ({ items }) =>
    game.system.api.rollPool(items.getName("The Sexton")).then(() => true),
  );
  await button(card(gm, "Disaster"), "Hit Hard…").click();
  const blow = (name) => dialog(gm).locator(".gw-blow", { hasText: name });
  for (const label of ["Vex", "Dropped"]) await blow("Sister Odile").getByLabel(label).check();
  await blow(HERO).locator("summary").click();
  await blow(HERO).getByLabel("Rattled", { exact: true }).check();
  await confirm(gm, "Hit Hard");
}

async function workMagic(gm, player) {
  await button(card(player, "The session begins"), "Read the omens").click();
  await loadDice(gm, [1, 2, 3, 5]);
  await gm.locator("#tables .gw-added").dispatchEvent("click");
  await confirm(gm, "Roll");
  await player.locator("#items .gw-added").dispatchEvent("click");
  await dialog(player).getByLabel("What it is to do").fill("Relight the six lamps");
  await dialog(player).getByLabel("Source of magic").fill("Ansa, Who Waits Up");
  await dialog(player).getByLabel("Anchors, one on each line").fill("a new moon\nthe sexton's true name");
  await confirm(player, "Put it to the GM");
  await button(card(gm, "Relight"), "Start the invocation").click();
}

async function makeMoves(gm, player) {
  await loadDice(player, [3]);
  for (const isAnswered of [true, false]) {
    await openMove(player, "Brand", "Melee", { targetId: "Ogre" });
    await confirm(player, "Make the move");
    await closeWindows(player);
    if (!isAnswered) continue;
    await button(card(player, "Choose 2"), "Choose 2").click();
    for (const option of ["Deal 1 more", "Take 1 less"]) await dialog(player).getByLabel(option).check();
    await confirm(player);
  }
}

async function endTheSession(gm) {
  await loadDice(gm, [4, 1]);
  await apiRoll(gm, "Pike", { stat: "brawn", thorns: 1 });
  await loadDice(gm, [2]);
  await apiRoll(gm, "Thistlewick", { stat: "brawn", thorns: 1 });
  await gm.evaluate(() => game.system.api.endSession().then(() => true));
}

/** Gives `{ gm, player }`. The player has Maren, who is level 7 and in a bad way, and the hero Brand. */
export async function playAnEvening(generation) {
  const world = await demoWorld("dist/system");
  const Setting = [{ key: "grimwild-community.moves", value: "true" }];
  const table = await openTable({ generation, seed: { ...world, Actor: [...world.Actor, ...MOVE_ACTORS], Setting } });
  const gm = await table.join("Gamemaster");
  await furnish(gm);
  const player = await table.join("Player 1");
  for (const page of [gm, player])
    if (process.env.ACTION_TIMEOUT) page.setDefaultTimeout(Number(process.env.ACTION_TIMEOUT));
  for (const scene of [setTheScene, rollDice, goBadly, workMagic, makeMoves, endTheSession]) await scene(gm, player);
  await closeWindows(player);
  return { gm, player };
}
