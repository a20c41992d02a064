import { describe, expect, it } from "vitest";
import { matching } from "../../src/features/bestiary/rules/search.ts";
import { sitInMemory } from "./support/table.ts";

async function atTable() {
  const { gm, cleric } = await sitInMemory(["gm", "cleric"]);
  const list = () => gm.do((op) => op.listBestiary());
  const entries = await list();
  const uuidOf = (start) => entries.find(({ name }) => name.startsWith(start)).uuid;
  const add = (start, tier = "", hidden = true) => gm.do((op) => op.putOnBoard(uuidOf(start), tier, hidden));
  const seen = () => cleric.exported.knownBoard().map(({ name }) => name);
  return { gm, cleric, list, entries, uuidOf, add, seen };
}

const found = (entries, search) =>
  matching(entries, { text: "", role: "", family: "", ...search }).map(({ name }) => name);
const sizeOf = ({ items }) =>
  items.map(({ system }) => [system.pool.value, system.heads.value, system.suspense.value])[0];

describe("the bestiary", () => {
  it("finds monsters by name, role and family, in the edition's words", async () => {
    const { gm, entries, list } = await atTable();
    expect(entries.filter(({ isEncounter }) => !isEncounter)).toHaveLength(130);
    expect(found(entries, { text: "swamp HAG" })).toEqual(["Hag, Swamp"]);
    expect(found(entries, { text: "will-o’-wisp" })).toEqual(["Will-o'-Wisp"]);
    expect(found(entries, { text: "trickster", family: "Hag" })).toEqual(["Hag, Night", "Hag, Swamp"]);
    expect(found(entries, { role: "Marauder" })).toHaveLength(34);
    await gm.do(() => gm.game.settings.set("grimwild-community", "edition", "5.3"));
    expect(found(await list(), { role: "Brute" })).toHaveLength(34);
    expect(gm.exported.roleWord("Marauder")).toBe("brute");
  });

  it("puts a copy on the board at each tier, which the players do not see", async () => {
    const { gm, add, seen } = await atTable();
    const sizes = [];
    for (const tier of ["mook", "tough", "elite", "boss"]) sizes.push(sizeOf(await add("Ogre", tier)));
    expect(sizes).toEqual([
      [0, 1, 0],
      [0, 1, 0],
      [6, 0, 2],
      [8, 0, 2],
    ]);
    expect(gm.exported.challengesInPlay()).toHaveLength(4);
    expect(seen()).toEqual([]);
    await add("Troll", "elite", false);
    expect(seen()).toEqual(["Troll"]);
  });

  it("takes a copy off the board again, unless it has been played", async () => {
    const { gm, cleric, add } = await atTable();
    const [ogre, troll] = [await add("Ogre", "elite"), await add("Troll", "elite", false)];
    const arrived = new Map([ogre, troll].map((copy) => [copy, copy.toObject()]));
    const takeOff = (tab, copy) => tab.do((op) => op.takeOffBoard(copy.uuid, arrived.get(copy)));
    gm.faces.push(1, 1, 6, 6, 6, 6);
    await gm.do((op) => op.rollPool(troll.items.contents[0].uuid));
    await expect(takeOff(gm, troll)).rejects.toThrow(/played or edited/);
    await expect(takeOff(cleric, ogre)).rejects.toThrow();
    await takeOff(gm, ogre);
    expect([gm.actor("Ogre"), sizeOf(gm.actor("Troll"))]).toEqual([undefined, [4, 0, 2]]);
    expect(gm.exported.challengesInPlay()).toHaveLength(1);
  });

  it("refuses a player, and a monster with no tier", async () => {
    const { gm, cleric, add, uuidOf } = await atTable();
    await expect(add("Ogre")).rejects.toThrow();
    await expect(cleric.do((op) => op.putOnBoard(uuidOf("Ogre"), "boss", true))).rejects.toThrow();
    expect(gm.actor("Ogre")).toBeUndefined();
  });

  it("keeps an encounter's locks and its hidden part", async () => {
    const { gm, add, seen } = await atTable();
    const lair = await add("Ettercap:", "", false);
    expect(seen()).toEqual(["Alarm Strands", "Holding Traps"]);
    gm.faces.push(1, 1, 1, 1);
    await gm.do((op) => op.rollPool(lair.items.getName("Holding Traps").uuid));
    expect(seen()).toContain("Cocoons");
    expect(seen()).not.toContain("Deadly Traps");
  });

  it("gives an imported monster its tier later", async () => {
    const { gm, uuidOf } = await atTable();
    const source = await gm.do(async () => (await gm.window.fromUuid(uuidOf("Yeti"))).toObject());
    const yeti = await gm.do(() => gm.game.actors.documentClass.create(source));
    expect(gm.exported.needsTier(yeti)).toBe(true);
    await gm.do((op) => op.giveTier(yeti, "boss"));
    expect([gm.exported.needsTier(yeti), yeti.system.tier, sizeOf(yeti)]).toEqual([false, "boss", [8, 0, 2]]);
  });

  it("rolls each column of a table by itself, as often as the table says", async () => {
    const { gm, add } = await atTable();
    const [{ name, results, times }] = Object.values((await add("Hag, Swamp", "boss")).system.tables);
    gm.faces.push(1, 2, 6, 1, 3, 3);
    const card = await gm.do((op) => op.rollOwnTable(name, results, times));
    expect(card.system.label).toBe("Her spells: squelching · leech; writhing · mire; reeking · smother");
    gm.faces.push(2);
    expect((await gm.do((op) => op.rollOwnTable("Old", "this\nthis | that"))).system.label).toBe("Old: this | that");
  });
});
