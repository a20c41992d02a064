import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "vite";
import { afterAll, beforeAll, expect, it } from "vitest";
import { FORMAT } from "../../../src/convert/migrations/index.ts";
import config from "../../../vite.config.js";
import { apiRoll, expectText, idOf, notices, partySeed, sitDown } from "../support/game.ts";
import { forEachGeneration, openTable, reload } from "../support/index.ts";

const ID = "grimwild-community";
const laterSystem = mkdtempSync(join(tmpdir(), "later-system-"));

// The same system, built with two made-up migrations in place of its own.
beforeAll(async () => {
  cpSync("dist/system", laterSystem, { recursive: true });
  const swap = {
    name: "made-up-migrations",
    load: (id) =>
      id.endsWith("src/convert/migrations/list.ts")
        ? `export * from ${JSON.stringify(resolve("tests/table/upgrading/migrations.ts"))};`
        : null,
  };
  const output = { ...config.build, outDir: laterSystem, emptyOutDir: false, sourcemap: false };
  await build({ ...config, configFile: false, logLevel: "error", plugins: [swap], build: output });
});
afterAll(() => rmSync(laterSystem, { recursive: true, force: true }));

const stamp = (format) => ({ flags: { [ID]: { format } } });
const formatOf = ({ flags }) => flags?.[ID]?.format;
const named = (name, type, system, more = stamp(1)) => ({ _id: idOf(name), name, type, system, ...more });
const challenge = (name, more) => named(name, "challenge", { pool: { value: 3, max: 8 } }, more);
const lasting = (duration) => ({ conditions: { old: { name: "Dazed", duration } } });
const token = (name, delta) => ({ _id: idOf(name), name, actorId: idOf("Veteran"), delta, ...stamp(1) });

const OLD_WORLD = {
  Actor: [
    { ...named("Veteran", "character", { experience: 4 }), items: [challenge("Carried")], ownership: { default: 3 } },
    named("Unstamped", "character", { experience: 5 }, { items: [challenge("Inherited", {})] }),
    named("Halfway", "character", { xp: 6 }, stamp(2)),
    named("Invalid", "character", { experience: 7, ...lasting("brief") }),
  ],
  Item: [challenge("Gate")],
  ChatMessage: [{ type: "note", author: idOf("Gamemaster"), system: { topic: "damage", label: "Ouch" }, ...stamp(1) }],
  Scene: [
    {
      name: "Road",
      tokens: [
        token("Twin", { system: { experience: 8 }, items: [challenge("Looted")] }),
        token("Plain", {}),
        { ...token("Linked", {}), actorLink: true },
      ],
    },
  ],
};

const UPGRADED = {
  xp: { Veteran: 14, Unstamped: 15, Halfway: 16, Invalid: 17, Twin: 18 },
  dice: { Carried: 6, Inherited: 6, Gate: 6, Looted: 6 },
  label: "Ouch!",
  formats: [3],
  world: "3",
};

function storedOn(table) {
  const [actors, tokens, [message]] = [
    table.stored("Actor"),
    table.stored("Scene")[0].tokens,
    table.stored("ChatMessage"),
  ];
  const holders = [...actors, ...tokens.map(({ name, delta }) => ({ name, ...delta }))];
  const items = [...table.stored("Item"), ...holders.flatMap((holder) => holder.items ?? [])];
  const byName = (records, read) => Object.fromEntries(records.map(({ name, system }) => [name, read(system)]));
  return {
    xp: byName(holders, (system) => system?.xp),
    dice: byName(items, ({ pool }) => pool.value),
    label: message.system.label,
    formats: [...new Set([...actors, ...items, ...tokens, message].map(formatOf))],
    world: table.stored("Setting").find(({ key }) => key === `${ID}.format`)?.value,
  };
}

const rename = (page, name) =>
  page.evaluate(async (old) => Boolean(await game.actors.getName(old).update({ name: "Renamed" })), name);

forEachGeneration((generation) => {
  const openOldWorld = (seed = OLD_WORLD) => openTable({ generation, systemDir: laterSystem, seed });

  it("the active GM saves an older world once, and later imports are migrated too", async () => {
    const table = await openOldWorld();
    const player = await table.join("Player 1");
    expect(await player.evaluate(() => game.actors.getName("Invalid").system.xp)).toBe(17);
    expect(await rename(player, "Veteran")).toBe(false);
    await expectText(notices(player)).toContain("once a GM has joined");
    expect(table.writes).toEqual([]);

    const gm = await table.join("Gamemaster");
    await expectText(notices(gm)).toContain("has been brought up to date");
    expect(storedOn(table)).toEqual(UPGRADED);
    expect(JSON.stringify([table.stored("Actor"), table.stored("Scene")])).not.toContain("experience");
    await player.waitForFunction((id) => game.settings.get(id, "format") === 3, ID);
    expect(await player.evaluate(() => game.scenes.contents[0].tokens.map(({ actor }) => actor.system.xp))).toEqual([
      18, 14, 14,
    ]);
    expect(await rename(player, "Veteran")).toBe(true);

    const writes = table.writes.length;
    await reload(gm);
    const exported = { ...named("Exported", "character", { experience: 1 }), items: [challenge("Packed")] };
    const created = await gm.evaluate(
      async (sources) => (await Actor.createDocuments(sources)).map((actor) => actor.toObject()),
      [exported, named("New", "character", { xp: 1 }, {})],
    );
    expect(created.map((actor) => [actor.system.xp, formatOf(actor)])).toEqual([
      [11, 3],
      [1, 3],
    ]);
    expect(created[0].items[0].system.pool.value).toBe(6);
    expect(table.writes.length).toBe(writes + 1);

    const fromPack = await gm.evaluate(
      async (id) => (await game.packs.get(`${id}.paths`).getDocuments())[0].toObject(),
      ID,
    );
    expect(formatOf(fromPack)).toBe(3);
    const scene = { name: "Imported", tokens: [token("Late", { system: { experience: 9 } })] };
    await gm.evaluate((source) => CONFIG.Scene.documentClass.create(source).then(() => true), scene);
    await expect.poll(() => table.stored("Scene")[1].tokens[0].delta.system).toEqual({ xp: 19 });
  });

  it("a run that is cut short goes on where it stopped", async () => {
    const written = [];
    const onWrite = ({ documentName, records }) => {
      written.push(...records.map(({ _id }) => _id));
      if (documentName === "Actor") cut ??= table.hold("Gamemaster", "toServer");
    };
    let cut;
    const table = await openTable({ generation, systemDir: laterSystem, seed: OLD_WORLD, onWrite });
    const gm = await table.join("Gamemaster");
    await expect.poll(() => cut).toBeDefined();
    await gm.close();
    cut.drop();
    expect(storedOn(table)).toMatchObject({ xp: { Veteran: 14 }, dice: { Carried: 6, Gate: 3 }, world: undefined });

    await expectText(notices(await table.join("Assistant"))).toContain("has been brought up to date");
    expect(storedOn(table)).toEqual(UPGRADED);
    expect(written).toEqual([...new Set(written)]);
  });

  it("what cannot be migrated is named, and kept as it was stored", async () => {
    const stuck = [
      named("Failing", "character", { experience: "unreadable" }),
      named("Hopeless", "character", lasting("odd")),
    ];
    const table = await openOldWorld({ Actor: [...stuck, named("Fine", "character", { experience: 1 })] });
    table.expectError("The made-up migration failed");
    table.expectError("Failed to initialize Actor");
    const gm = await table.join("Gamemaster");
    await expectText(notices(gm)).toContain("Failing and Hopeless");
    expect(await rename(gm, "Failing")).toBe(false);
    expect(table.stored("Actor").map(({ system }) => system.xp ?? system)).toEqual([
      stuck[0].system,
      stuck[1].system,
      11,
    ]);
  });

  it("a world from a newer version is left untouched, with a warning", async () => {
    const Setting = [{ key: `${ID}.format`, value: String(FORMAT + 1) }];
    const table = await openTable({ generation, seed: { ...partySeed(), Setting } });
    const gm = await table.join("Gamemaster");
    await expectText(notices(gm)).toContain("A newer version");
    expect(await rename(gm, "Fighter")).toBe(false);
    const newer = named("Newer", "character", {}, stamp(FORMAT + 1));
    expect(await gm.evaluate(async (source) => Boolean(await Actor.create(source)), newer)).toBe(false);
    expect(table.writes).toEqual([]);
  });

  it("what is made carries the format, at no extra write", async () => {
    const { gm, table } = await sitDown(generation, ["gm"]);
    const source = { ...named("Fresh", "character", {}, {}), items: [challenge("Inline", {})] };
    await gm.evaluate((data) => Actor.create(data).then(() => true), source);
    await apiRoll(gm, "Fresh", { stat: "wits" });
    const [actor, message] = table.writes.map(({ records }) => records[0]);
    expect([actor, actor.items[0], message].map(formatOf)).toEqual([FORMAT, FORMAT, FORMAT]);
    expect(
      formatOf(await gm.evaluate(async () => (await ChatMessage.create({ content: "Hi" })).toObject())),
    ).toBeUndefined();
  });
});
