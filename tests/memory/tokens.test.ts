import { describe, expect, it } from "vitest";
import { idOf } from "../table/support/party.ts";
import { sitInMemory } from "./support/table.ts";
import { edit, worldWith } from "./support/world.ts";

const scene = (name, active) => ({ _id: idOf(name), name, active, tokens: [] });

async function tableWithOgre(generation = 14) {
  const changes = Object.fromEntries(
    ["Cleric", "Fighter"].map((name) => [name, { prototypeToken: { name, actorLink: true } }]),
  );
  const world = worldWith({ changes, Scene: [scene("Bridge", true), scene("Cave", false)] });
  const seats = await sitInMemory(["gm", "cleric"], { world, generation });
  const { gm, cleric } = seats;
  await gm.do((op) => op.createMonster({ name: "Ogre", tier: "elite", role: "" }));
  const place = (actor, where = "Bridge", details = {}) =>
    gm.do(async () => {
      const data = (await actor.getTokenDocument(details)).toObject();
      return (await gm.game.scenes.getName(where).createEmbeddedDocuments("Token", [data]))[0];
    });
  const bar = () => cleric.exported.knownBoard().map(({ size, name }) => `${size} ${name}`);
  return { ...seats, ogre: gm.actor("Ogre"), place, bar };
}

describe("a new actor's token", () => {
  it.each([
    ["character", { actorLink: true, sight: { enabled: true }, bar1: { attribute: "spark" } }],
    ["hero", { sight: { enabled: true }, bar1: { attribute: "health" }, bar2: { attribute: "willpower" } }],
    ["party", { actorLink: true, sight: { enabled: true }, bar1: { attribute: null } }],
    ["map", { actorLink: true, sight: { enabled: false } }],
    ["person", { actorLink: true, bar1: { attribute: null } }],
    [
      "monster",
      { actorLink: false, sight: { enabled: false }, bar1: { attribute: "pool" }, bar2: { attribute: null } },
    ],
  ])("of a %s", async (type, token) => {
    const { gm } = await sitInMemory(["gm"]);
    const actor = await gm.do(() => gm.game.actors.documentClass.create({ name: "New", type }));
    expect(actor.toObject().prototypeToken).toMatchObject(token);
  });

  it("of a map is linked even where a compendium's copy says otherwise", async () => {
    const { gm } = await sitInMemory(["gm"]);
    const source = { name: "Fens", type: "map", prototypeToken: { actorLink: false } };
    expect((await gm.do(() => gm.game.actors.documentClass.create(source))).prototypeToken.actorLink).toBe(true);
  });

  it("can see when it comes with the starter adventure, which arrives in folders", async () => {
    const { gm } = await sitInMemory(["gm"], { world: {} });
    const [{ uuid, name }] = gm.game.packs.get("grimwild-community.adventures").index.contents;
    await gm.do((op) => op.importAdventure(uuid));
    const characters = gm.game.actors.filter(({ type }) => type === "character");
    expect(new Set(characters.map(({ prototypeToken }) => prototypeToken.sight.enabled))).toEqual(new Set([true]));
    const made = [...gm.game.actors, ...gm.game.items, ...gm.game.journal];
    expect(new Set(made.map(({ folder }) => folder?.name))).toEqual(new Set([name]));
  });
});

describe("an undo leaves an actor who has been put on a scene", () => {
  it("from the bestiary", async () => {
    const { gm, ogre, place } = await tableWithOgre();
    const arrived = ogre.toObject();
    await place(ogre, "Cave");
    await expect(gm.do((op) => op.takeOffBoard(ogre.uuid, arrived))).rejects.toThrow(/has been placed/);
    expect(gm.actor("Ogre")).toBe(ogre);
  });

  it("from a card", async () => {
    const { gm, place } = await tableWithOgre();
    await gm.do(() => gm.game.settings.set("grimwild-community", "solo", true));
    const begun = await gm.do((op) => op.startQuest({ name: "The Ford", difficulty: "moderate" }));
    await place(gm.actor("The Ford"), "Cave");
    await expect(gm.do((op) => op.undo(begun))).rejects.toThrow(/The Ford has been changed again/);
    expect(gm.actor("The Ford")).toBeDefined();
  });
});

describe.each([13, 14])("a monster's tokens in v%i", (generation) => {
  it("take its place on the bar, and it does not come back when the last is deleted", async () => {
    const { gm, ogre, place, bar } = await tableWithOgre(generation);
    expect([ogre.folder.name, ...bar()]).toEqual(["Foes", "6d Ogre"]);
    const tokens = [await place(ogre), await place(ogre)];
    expect(bar()).toEqual(["6d Ogre 1", "6d Ogre 2"]);
    for (const token of tokens) await gm.do(() => token.delete());
    expect(bar()).toEqual([]);
  });

  it("are unnamed while hidden or in another scene", async () => {
    const { gm, ogre, place, bar } = await tableWithOgre(generation);
    await place(ogre, "Cave", { name: "Cave ogre" });
    expect(bar()).toEqual(["6d Ogre"]);
    const lurker = await place(ogre, "Bridge", { hidden: true });
    expect(bar()).toEqual([]);
    await gm.do(() => lurker.update({ hidden: false }));
    expect(bar()).toEqual(["6d Ogre"]);
    await gm.do(() => gm.game.scenes.getName("Cave").activate());
    expect(bar()).toEqual([]);
    await gm.do((op) => op.buildUp(ogre));
    expect(bar()).toEqual(["6d Cave ogre"]);
  });

  it("show their pool as a bar, and are defeated for as long as it is empty", async () => {
    const { gm, ogre, place } = await tableWithOgre(generation);
    const [{ actor }, other] = [await place(ogre), await place(ogre)];
    gm.faces.push(1, 1, 1, 1, 6, 6, 2, 3);
    await gm.do((op) => op.rollPool(actor.items.contents[0].uuid));
    expect([actor.system.pool, [...actor.statuses]]).toEqual([{ value: 2, max: 6 }, []]);
    const last = await gm.do((op) => op.rollPool(actor.items.contents[0].uuid));
    expect([[...actor.statuses], [...other.actor.statuses]]).toEqual([["dead"], []]);
    await gm.press(last, "Undo");
    expect([...actor.statuses]).toEqual([]);
  });
});

describe("a name or a picture", () => {
  it("reaches the prototype, the tokens and new cards, but not a token that has its own", async () => {
    const { gm, cleric, place } = await tableWithOgre();
    const tokens = [await place(gm.actor("Cleric")), await place(gm.actor("Cleric"), "Cave", { name: "A beggar" })];
    await edit(cleric, "Cleric", { name: "Odile", img: "odile.webp" });
    const { prototypeToken } = gm.actor("Odile");
    expect([prototypeToken, ...tokens].map(({ name, texture }) => `${name} ${texture.src}`)).toEqual([
      "Odile odile.webp",
      "Odile odile.webp",
      "A beggar odile.webp",
    ]);
    expect((await cleric.do((op) => op.api.roll(cleric.actor("Odile"), { stat: "wits" }))).alias).toBe("Odile");
  });

  it("is one for a monster, its only part and its tokens, wherever it is changed", async () => {
    const { gm, ogre, place, bar } = await tableWithOgre();
    const [part] = ogre.items;
    await gm.do(() => ogre.update({ name: "Warden" }));
    expect([part.name, ...bar()]).toEqual(["Warden", "6d Warden"]);
    await gm.do(() => part.update({ name: "Troll" }));
    expect([ogre.name, ogre.prototypeToken.name, ...bar()]).toEqual(["Troll", "Troll", "6d Troll"]);
    const token = await place(ogre);
    await gm.do(() => token.actor.update({ name: "Grub" }));
    expect([ogre.name, ...bar()]).toEqual(["Troll", "6d Grub"]);
  });

  it("is numbered where two in play share it", async () => {
    const { gm, bar } = await tableWithOgre();
    await gm.do((op) => op.createMonster({ name: "Ogre", tier: "elite", role: "" }));
    const siege = { name: "Siege", dice: 4 };
    await gm.do((op) => op.startPools([siege, siege], { inSequence: false }));
    expect(bar()).toEqual(["4d Siege 1", "4d Siege 2", "6d Ogre 1", "6d Ogre 2"]);
  });
});

it("the selected token rolls, and the targeted one is at stake", async () => {
  const { gm, ogre, place } = await tableWithOgre();
  const [fighter, , second] = [await place(gm.actor("Fighter")), await place(ogre), await place(ogre)];
  expect([gm.exported.actingCharacter(), gm.exported.challengeAtStake()]).toEqual([undefined, undefined]);
  fighter.object.control();
  second.object.setTarget(true);
  expect(gm.exported.challengeName(gm.exported.challengeAtStake())).toBe("Ogre 2");
  const typed = { shorthand: { type: "roll", dice: "2", thorns: "0" }, flavor: "" };
  expect((await gm.do((op) => op.rollShorthand(typed))).alias).toBe("Fighter");
});
