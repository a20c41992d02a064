import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { forEachGeneration, openTable, scriptDice } from "../table/support/index.ts";
import { FIXTURE_SYSTEM, moduleWithPacks } from "./fixture.ts";

const [OGRE, CLUB, FOLDER, TABLE] = ["Ogre", "Club", "Giants", "Weather"].map((name) => name.padEnd(16, "0"));

function monsters(coreVersion) {
  const club = {
    _id: CLUB,
    _key: `!actors.items!${OGRE}.${CLUB}`,
    name: "Club",
    type: "tool",
    _stats: { coreVersion },
  };
  const records = [
    { _id: FOLDER, _key: `!folders!${FOLDER}`, name: "Giants", type: "Actor" },
    {
      _id: OGRE,
      _key: `!actors!${OGRE}`,
      name: "Ogre",
      type: "hero",
      folder: FOLDER,
      system: { might: 5 },
      items: [club],
    },
  ];
  return { name: "monsters", type: "Actor", ownership: { PLAYER: "NONE", ASSISTANT: "OWNER" }, records };
}

function tables() {
  const results = [
    ["Rain", 1, 4],
    ["Sun", 5, 6],
  ].map(([name, ...range]) => {
    const _id = name.padEnd(16, "0");
    return { _id, _key: `!tables.results!${TABLE}.${_id}`, name, range };
  });
  const records = [{ _id: TABLE, _key: `!tables!${TABLE}`, name: "Weather", formula: "1d6", results }];
  return { name: "tables", type: "RollTable", records };
}

forEachGeneration((generation) => {
  test("a module's packs are read from a copy of their LevelDB, index first, and are locked", async () => {
    const dir = await moduleWithPacks([monsters("13.351"), tables()]);
    const files = () => readdirSync(join(dir, "packs", "monsters"));
    const filesBefore = files();
    const table = await openTable({ generation, systemDir: FIXTURE_SYSTEM, moduleDirs: [dir] });
    const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player 1")]);
    expect(files()).toEqual(filesBefore);

    const uuid = `Compendium.extras.monsters.Actor.${OGRE}`;
    const entry = { _id: OGRE, uuid, name: "Ogre", type: "hero", folder: FOLDER };
    expect(await gm.evaluate((uuid) => fromUuidSync(uuid), uuid)).toEqual(entry);
    const wider = await gm.evaluate(
      async () => (await game.packs.get("extras.monsters").getIndex({ fields: ["system.might"] })).contents,
    );
    expect(wider).toEqual([{ ...entry, system: { might: 5 } }]);
    const loaded = await gm.evaluate(async (uuid) => {
      const { parent: ogre, pack, system } = await fromUuid(uuid);
      return [pack, system.uses, ogre.system.load, ogre.folder.name, game.modules.get("extras").active];
    }, `${uuid}.Item.${CLUB}`);
    expect(loaded).toEqual(["extras.monsters", 3, 11, "Giants", true]);

    const visible = (page) =>
      page.evaluate(() => game.packs.filter((pack) => pack.visible).map((pack) => pack.collection));
    expect([await visible(gm), await visible(player)]).toEqual([
      ["extras.monsters", "extras.tables"],
      ["extras.tables"],
    ]);
    table.expectError("locked compendium");
    await expect(gm.evaluate((uuid) => fromUuidSync(uuid).update({ name: "Troll" }), uuid)).rejects.toThrow(
      "locked compendium",
    );

    await gm.evaluate(
      async (id) => void (await game.actors.importFromCompendium(game.packs.get("extras.monsters"), id)),
      OGRE,
    );
    expect(table.stored("Actor")).toMatchObject([
      { name: "Ogre", items: [{ name: "Club" }], _stats: { compendiumSource: uuid } },
    ]);

    await scriptDice(player, [5]);
    await player.evaluate(async () => void (await (await game.packs.get("extras.tables").getDocuments())[0].draw()));
    expect(table.stored("ChatMessage")).toMatchObject([{ flavor: "Weather", content: expect.stringContaining("Sun") }]);
  });

  test("a record from a later build, even an embedded one, stops the table", async () => {
    const moduleDirs = [await moduleWithPacks([monsters(`${generation}.999`)])];
    await expect(openTable({ generation, systemDir: FIXTURE_SYSTEM, moduleDirs })).rejects.toThrow(
      `Cannot read the pack extras.monsters: Item ${CLUB} has the coreVersion ${generation}.999`,
    );
  });
});
