import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { forEachGeneration, openTable, reload, userIdOf } from "../table/support/index.ts";
import { FIXTURE_SYSTEM } from "./fixture.ts";

forEachGeneration((generation) => {
  let table, gm, player;

  beforeAll(async () => {
    table = await openTable({ generation, systemDir: FIXTURE_SYSTEM });
    [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player 1")]);
  });
  afterAll(() => table.close());

  /** Creates an actor that the player owns, and calls it `globalThis.hero` on both pages. */
  async function createHero(data = {}) {
    const record = { name: "Ash", type: "hero", ownership: { [userIdOf("Player 1")]: 3 }, ...data };
    const id = await gm.evaluate(async (record) => (globalThis.hero = await Actor.create(record)).id, record);
    await player.waitForFunction((id) => (globalThis.hero = game.actors.get(id)), id);
    for (const page of [gm, player]) await page.evaluate(() => void (globalThis.seen.steps = []));
    return { stored: () => table.stored("Actor").find(({ _id }) => _id === id) };
  }
  const update = (page, changes) =>
    page.evaluate(async (changes) => Boolean(await globalThis.hero.update(changes)), changes);
  const systemOn = (page) => page.evaluate(() => globalThis.hero.toObject().system);
  const stepsOn = (page) => page.evaluate(() => globalThis.seen.steps);

  describe("clients", () => {
    test("only JSON passes between them", async () => {
      await createHero();
      await gm.evaluate(() =>
        globalThis.hero.update({
          "system.tags": new Set(["tall"]),
          "flags.fixture": { set: new Set([1]), date: new Date(0), nothing: undefined },
        }),
      );
      await expect
        .poll(() => player.evaluate(() => globalThis.hero.flags))
        .toStrictEqual({ fixture: { set: {}, date: "1970-01-01T00:00:00.000Z" } });
      expect(await player.evaluate(() => globalThis.hero.system.tags.has("tall"))).toBe(true);
      expect((await systemOn(player)).tags).toEqual(["tall"]);
    });

    test("nothing changes before the server answers, and others hear separately", async () => {
      await createHero();
      const [answer, news] = [table.hold("Gamemaster", "toClient"), table.hold("Player 1", "toClient")];
      const writing = update(gm, { "system.might": 4 });
      await expect.poll(() => answer.waiting).toBe(1);
      expect((await systemOn(gm)).might).toBe(1);
      answer.release();
      await writing;
      expect([(await systemOn(gm)).might, (await systemOn(player)).might]).toEqual([4, 1]);
      news.release();
      await expect.poll(async () => (await systemOn(player)).might).toBe(4);
    });

    test("two increments at once lose one", async () => {
      const { stored } = await createHero();
      const hold = table.hold("Player 1", "toServer");
      const increment = (page) =>
        page.evaluate(
          () => void (globalThis.done = globalThis.hero.update({ "system.might": globalThis.hero.system.might + 1 })),
        );
      await increment(player);
      await increment(gm);
      await gm.evaluate(async () => void (await globalThis.done));
      const before = table.writes.length;
      hold.release();
      await player.evaluate(async () => void (await globalThis.done));
      expect([table.writes.length - before, stored().system.might]).toEqual([1, 2]);
    });

    test("an id is discarded without keepId, and overwrites with it", async () => {
      const { stored } = await createHero();
      const ids = await gm.evaluate(async () => {
        const data = { _id: globalThis.hero.id, name: "Usurper", type: "hero" };
        return [(await Actor.create(data)).id, (await Actor.create(data, { keepId: true })).id];
      });
      expect(ids[0]).not.toBe(stored()._id);
      expect([ids[1], stored().name]).toEqual([stored()._id, "Usurper"]);
    });
  });

  describe("fields", () => {
    test("start with their defaults", async () => {
      await createHero();
      expect(await systemOn(player)).toEqual({
        ...{ might: 1, motto: "", mood: "calm", brave: false, notes: "", undeclaredNotes: "" },
        ...{ tags: [], friend: null, crest: null, bonds: [], gear: {} },
      });
    });

    test("coerce, clamp, round, trim and prune", async () => {
      const system = {
        might: "9",
        luck: null,
        motto: "  Onward ",
        brave: 1,
        unknown: 1,
        gear: { forbidden: {}, rope: { count: 2.6 } },
      };
      const { stored } = await createHero({ system });
      expect(stored().system).toMatchObject({ might: 5, luck: null, motto: "Onward", brave: true });
      expect(stored().system.gear).toEqual({ rope: { count: 3, description: "" } });
      await update(gm, { system: { might: -3, unknown: 2 } });
      expect(stored().system.might).toBe(0);
      expect(stored().system).not.toHaveProperty("unknown");
    });

    test.each([
      [{ mood: "sleepy" }, "sleepy is not a valid choice"],
      [{ might: null }, "might: may not be null"],
      [{ might: "lots" }, "must be a finite number"],
      [{ friend: "" }, "friend: may not be a blank string"],
      [{ friend: "Actor.short" }, "must be a valid document UUID"],
      [{ crest: "crest.txt" }, "valid file extension"],
    ])("store nothing for %j", async (system, reason) => {
      await createHero();
      const before = table.writes.length;
      table.expectError(reason);
      expect(await update(gm, { name: "Changed", system })).toBe(false);
      expect(
        await gm.evaluate((system) => Actor.create({ name: "Bad", type: "hero", system }), system),
      ).toBeUndefined();
      await expect(gm.evaluate((system) => globalThis.hero.updateSource({ system }), system)).rejects.toThrow(reason);
      expect(table.writes.length).toBe(before);
    });
  });

  describe("updates", () => {
    test("merge objects and replace arrays, even through an indexed path", async () => {
      const bonds = [
        { name: "Bea", depth: 1 },
        { name: "Cy", depth: 2 },
      ];
      const { stored } = await createHero({ system: { bonds, gear: { rope: { count: 2, description: "Long" } } } });
      await update(gm, { system: { gear: { rope: { count: 4 }, lamp: {} } }, "system.bonds.0.name": "Dee" });
      expect(stored().system.gear).toEqual({
        rope: { count: 4, description: "Long" },
        lamp: { count: 1, description: "" },
      });
      expect(stored().system.bonds).toEqual([{ name: "Dee", depth: 0 }]);
    });

    test("delete and replace only with the generation's own syntax", async () => {
      const { stored } = await createHero({
        system: { gear: { rope: {}, lamp: {} } },
        flags: { fixture: { a: { b: 1 }, c: 2 } },
      });
      await update(gm, { "system.gear": { lamp: { count: 2 } } });
      expect(Object.keys(stored().system.gear)).toEqual(["rope", "lamp"]);
      const heard = await gm.evaluate(async () => {
        const { hero, _del, _replace } = globalThis;
        let gear;
        Hooks.once("updateActor", (_, changed) => (gear = changed.system.gear));
        if (game.release.generation >= 14)
          await hero.update({ "system.gear.rope": _del, "flags.fixture.a": _replace({ z: 1 }) });
        else await hero.update({ "system.gear.-=rope": null, "flags.fixture.==a": { z: 1 } });
        await hero.unsetFlag("fixture", "c");
        return { keys: Object.keys(gear), hasOperators: [typeof _del === "object", "operators" in foundry.data] };
      });
      expect(heard).toEqual({
        keys: [generation === 13 ? "-=rope" : "rope"],
        hasOperators: Array(2).fill(generation === 14),
      });
      expect([Object.keys(stored().system.gear), stored().flags]).toEqual([["lamp"], { fixture: { a: { z: 1 } } }]);

      if (generation === 14) table.expectError(/"-=(lamp|might)" is deprecated/);
      await update(gm, { "system.gear.-=lamp": null });
      expect(stored().system.gear).toEqual({});
      table.expectError("might: may not be undefined");
      expect(await update(gm, { "system.-=might": null })).toBe(false);
    });

    test("send only the difference, and nothing when there is none", async () => {
      await createHero();
      const heard = await gm.evaluate(async () => {
        const changes = [];
        const id = Hooks.on("updateActor", (_, changed) => changes.push(changed));
        await globalThis.hero.update({ name: "Ash", system: { might: 2, mood: "calm" } });
        const second = await globalThis.hero.update({ system: { might: 2 } });
        Hooks.off("updateActor", id);
        return { changes, second };
      });
      expect(heard).toEqual({
        changes: [{ _id: expect.any(String), _stats: expect.any(Object), system: { might: 2 } }],
      });
    });

    test("give migrateData only the changed keys", async () => {
      const { stored } = await createHero();
      await update(gm, { "system.strength": 3 });
      expect(await gm.evaluate(() => globalThis.seen.migrated.at(-1))).toEqual(["strength"]);
      expect(stored().system.might).toBe(3);
    });

    test("run _pre steps on one client and _on steps on all", async () => {
      await createHero();
      await update(player, { "system.might": 2 });
      expect(await stepsOn(player)).toEqual(["_preUpdate Ash", "_onUpdate Ash"]);
      await expect.poll(() => stepsOn(gm)).toEqual(["_onUpdate Ash"]);
      expect(await update(player, { name: "Vetoed" })).toBe(false);
    });

    test("give inline items no creation of their own, and an item's change is not its actor's", async () => {
      const steps = await gm.evaluate(async () => {
        const steps = (globalThis.seen.steps = []);
        const ids = ["updateActor", "createItem", "updateItem", "deleteItem"].map((hook) => [
          hook,
          Hooks.on(hook, () => steps.push(hook)),
        ]);
        const actor = await Actor.create({ name: "Bo", type: "hero", items: [{ name: "Axe", type: "tool" }] });
        const [saw] = await actor.createEmbeddedDocuments("Item", [{ name: "Saw", type: "tool" }]);
        await saw.update({ "system.uses": 1 });
        steps.push(`load ${actor.system.load}, uses ${saw.system.uses}`);
        await saw.delete();
        for (const [hook, id] of ids) Hooks.off(hook, id);
        return [...steps, `load ${actor.system.load}`];
      });
      expect(steps).toEqual([
        ...["_preCreate Bo", "_preCreate Saw", "createItem", "_preUpdate Saw", "_onUpdate Saw", "updateItem"],
        ...["load 4, uses 1", "deleteItem", "load 3"],
      ]);
    });

    test("rebuild live data from the source", async () => {
      await createHero();
      const result = await gm.evaluate(async () => {
        const { hero } = globalThis;
        hero.system.motto = "Assigned";
        await hero.update({ "system.might": 3 });
        return [hero.system.motto, hero.system.load, "load" in hero.toObject().system, hero.constructor.name];
      });
      expect(result).toEqual(["", 6, false, "FixtureActor"]);
    });
  });

  test("sanitises message content and declared HTML fields, and nothing else", async () => {
    const dirty = '<p data-a="1" onclick="go()">Hi<svg></svg><script>go()</script></p>';
    const clean = '<p data-a="1">Hi</p>';
    const { stored } = await createHero({
      system: { notes: dirty },
      items: [{ name: "Axe", type: "tool", system: { description: dirty } }],
    });
    await update(player, { system: { undeclaredNotes: dirty, gear: { rope: { description: dirty } } } });
    expect(await systemOn(player)).toMatchObject({
      notes: clean,
      undeclaredNotes: dirty,
      gear: { rope: { description: clean } },
    });
    expect(stored().items[0].system.description).toBe(clean);
    await player.evaluate(
      async (html) => void (await ChatMessage.create({ type: "card", content: html, system: { text: html } })),
      dirty,
    );
    expect(table.stored("ChatMessage").at(-1)).toMatchObject({ content: clean, system: { text: dirty } });
  });

  test("statuses are effects that can be toggled", async () => {
    await createHero();
    const states = await player.evaluate(async () => {
      const states = [];
      for (const options of [{}, { active: true }, {}, { active: false }]) {
        await globalThis.hero.toggleStatusEffect("dazed", options);
        states.push([...globalThis.hero.statuses, globalThis.hero.effects.size]);
      }
      return states;
    });
    expect(states).toEqual([["dazed", 1], ["dazed", 1], [0], [0]]);
  });

  test("an unlinked token has an actor of its own, which follows the world actor where it has not changed", async () => {
    const { stored } = await createHero();
    const [linked, unlinked] = await gm.evaluate(async () => {
      const tokens = [true, false].map((actorLink) => ({ actorId: globalThis.hero.id, actorLink }));
      const scene = await CONFIG.Scene.documentClass.create({ name: "Cave", tokens });
      return scene.tokens.map((token) => token.actor.uuid);
    });
    expect(linked).toBe(`Actor.${stored()._id}`);
    expect(unlinked).toMatch(/^Scene\.\w+\.Token\.\w+\.Actor\.\w+$/);
    await player.waitForFunction((uuid) => fromUuidSync(uuid), unlinked);
    await player.evaluate(async (uuid) => {
      const actor = await fromUuid(uuid);
      await actor.update({ "system.might": 4 });
      const [axe] = await actor.createEmbeddedDocuments("Item", [{ name: "Axe", type: "tool" }]);
      await axe.update({ "system.uses": 1 });
      await globalThis.hero.update({ "system.motto": "Shared" });
    }, unlinked);
    const read = (page) =>
      page.evaluate((uuid) => {
        const { system, items } = fromUuidSync(uuid);
        return [system.might, system.motto, items.map((item) => item.system.uses)];
      }, unlinked);
    await expect.poll(() => read(gm)).toEqual([4, "Shared", [1]]);
    await reload(player);
    expect(await read(player)).toEqual([4, "Shared", [1]]);
    expect([stored().system.might, stored().items]).toEqual([1, []]);
  });
});
