import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { forEachGeneration, openTable, reload, userIdOf } from "../table/support/index.ts";
import { FIXTURE_SYSTEM, fixtureWith } from "./fixture.ts";

const [GM, PLAYER, OTHER] = ["Gamemaster", "Player 1", "Player 2"].map(userIdOf);
const seed = {
  Actor: [
    { _id: "Mine000000000000", name: "Mine", type: "hero", ownership: { [PLAYER]: 3 } },
    { name: "Theirs", type: "hero", ownership: { default: 1, [OTHER]: 3 } },
  ],
  ChatMessage: [{ _id: "ByTheGM000000000", author: GM, speaker: { actor: "Mine000000000000" }, content: "Hello" }],
  User: [{ name: "Player 1", character: "Mine000000000000" }],
};

const emit = (page, ...args) =>
  page.evaluate((args) => new Promise((resolve) => game.socket.emit("system.fixture", ...args, resolve)), args);

/** What the page has heard, once a round trip has shown that nothing more is on its way. */
const heardBy = (page) =>
  page.evaluate(
    () => new Promise((resolve) => game.socket.emit("nothing", {}, () => resolve(globalThis.seen.heard.splice(0)))),
  );

forEachGeneration((generation) => {
  describe("with a GM and two players", () => {
    let table, gm, player, other;

    beforeAll(async () => {
      table = await openTable({ generation, systemDir: FIXTURE_SYSTEM, seed });
      [gm, player, other] = await Promise.all(["Gamemaster", "Player 1", "Player 2"].map((name) => table.join(name)));
    });
    afterAll(() => table.close());

    test.each([
      ["create an actor", () => Actor.create({ name: "New", type: "hero" })],
      ["create a world item", () => Item.create({ name: "New", type: "tool" })],
      ["create a journal entry", () => CONFIG.JournalEntry.documentClass.create({ name: "New" })],
      ["delete their own actor", () => game.user.character.delete()],
      ["change another's actor", () => game.actors.getName("Theirs").update({ name: "Taken" })],
      [
        "give another's actor an item",
        () => Item.create({ name: "X", type: "tool" }, { parent: game.actors.getName("Theirs") }),
      ],
      ["change ownership", () => game.user.character.update({ "ownership.default": 3 })],
      ["write a GM-only field", () => game.user.character.update({ "system.verdict": "Innocent" })],
      [
        "change a message that their actor speaks",
        () => game.messages.get("ByTheGM000000000").update({ content: "X" }),
      ],
      ["delete another's message", () => game.messages.get("ByTheGM000000000").delete()],
      ["overwrite another's message", () => ChatMessage.create({ _id: "ByTheGM000000000" }, { keepId: true })],
      ["post as someone else", () => ChatMessage.create({ author: game.users.activeGM.id })],
      ["raise their own role", () => game.user.update({ role: 4 })],
      ["set a world setting", () => game.settings.set("fixture", "world", 7)],
    ])("a player may not %s", async (_, attempt) => {
      const before = table.writes.length;
      table.expectError("User Player 1 lacks permission");
      await expect(player.evaluate(attempt)).rejects.toThrow("User Player 1 lacks permission");
      expect(table.writes.length).toBe(before);
    });

    test("a message belongs to its author, whoever made it", async () => {
      const id = await gm.evaluate(
        async (author) => (await ChatMessage.create({ author, content: "Yours" })).id,
        PLAYER,
      );
      await player.waitForFunction((id) => game.messages.has(id), id);
      await player.evaluate(async (id) => void (await game.messages.get(id).update({ content: "Mine" })), id);
      expect(table.stored("ChatMessage").at(-1)).toMatchObject({ author: PLAYER, content: "Mine" });
      await player.evaluate(async (id) => void (await game.messages.get(id).delete()), id);
      await other.waitForFunction((id) => !game.messages.has(id), id);
    });

    test("each user sees their own rights", async () => {
      const rights = (page) =>
        page.evaluate(() =>
          game.actors.map((actor) =>
            [actor.isOwner, actor.limited, actor.canUserModify(game.user, "delete"), actor.hasPlayerOwner]
              .map(Number)
              .join(""),
          ),
        );
      expect(await Promise.all([gm, player, other].map(rights))).toEqual([
        ["1011", "1011"],
        ["1001", "0101"],
        ["0001", "1001"],
      ]);
    });

    test("a socket message skips its sender and carries the true sender's id", async () => {
      await emit(player, { userId: GM });
      const message = [{ userId: GM }, PLAYER];
      expect(await Promise.all([gm, player, other].map(heardBy))).toEqual([[message], [], [message]]);
      await emit(player, "for one", { recipients: [OTHER] });
      expect(await Promise.all([gm, other].map(heardBy))).toEqual([[], [["for one", PLAYER]]]);
    });

    test.each([
      // For the player who rolled, the GM and an outsider: whether the message shows, and whether its content does.
      ["public", true, ["11", "11", "11"]],
      ["gm", true, ["11", "11", "10"]],
      ["blind", true, ["10", "11", "10"]],
      ["self", true, ["11", "10", "10"]],
      ["gm", false, ["11", "11", "00"]],
      ["self", false, ["11", "00", "00"]],
    ])(
      "a message in %s mode (with a roll: %s) reaches everyone, and each works out what shows",
      async (mode, rolled, expected) => {
        const id = await player.evaluate(
          async ([mode, rolled]) => {
            const data = { content: "Secret", rolls: rolled ? [await new Roll("1d6").evaluate()] : [] };
            if (game.release.generation >= 14) ChatMessage.applyMode(data, mode);
            else ChatMessage.applyRollMode(data, `${mode}roll`);
            return (await ChatMessage.create(data)).id;
          },
          [mode, rolled],
        );
        const shown = async (page) => {
          await page.waitForFunction((id) => game.messages.get(id)?.content === "Secret", id);
          return page.evaluate(
            (id) => `${+game.messages.get(id).visible}${+game.messages.get(id).isContentVisible}`,
            id,
          );
        };
        expect(await Promise.all([player, gm, other].map(shown))).toEqual(expected);
      },
    );

    test("the chosen mode is not applied unless it is asked for", async () => {
      const whisper = await player.evaluate(async () => {
        await game.settings.set(
          "core",
          ...(game.release.generation >= 14 ? ["messageMode", "blind"] : ["rollMode", "blindroll"]),
        );
        return (await ChatMessage.create({ rolls: [await new Roll("1d6").evaluate()] })).whisper;
      });
      expect(whisper).toEqual([]);
    });

    test("settings belong to the world, a user or a browser", async () => {
      for (const value of ["4", "5"]) await gm.evaluate((value) => game.settings.set("fixture", "world", value), value);
      await player.evaluate(() =>
        Promise.all([game.settings.set("fixture", "user", 6), game.settings.set("fixture", "client", 7)]),
      );
      const changes = (page) => page.evaluate(() => globalThis.seen.steps.filter((step) => step.includes("setting")));
      await expect.poll(() => changes(other)).toEqual(["world setting 4", "world setting 5"]);
      await reload(player);
      const values = (page) =>
        page.evaluate(() => ["world", "user", "client"].map((key) => game.settings.get("fixture", key)));
      expect(await values(player)).toEqual([5, 6, 7]);
      expect(await values(other)).toEqual([5, 1, 1]);
    });

    test("a player can put a script macro on the hotbar and run it", async () => {
      const result = await player.evaluate(async () => {
        const macro = await Macro.create({ name: "Who", type: "script", command: "return `${actor.name} ${extra}`;" });
        await game.user.assignHotbarMacro(macro, 3);
        return game.macros.get(game.user.hotbar[3]).execute({ extra: 2 });
      });
      expect(result).toBe("Mine 2");
    });

    test("a query names its sender only in v14, and waits for ever without a timeout", async () => {
      for (const page of [gm, player]) {
        await page.evaluate(() => {
          CONFIG.queries["fixture.who"] = (_, { user }) => user?.name ?? "unknown";
          CONFIG.queries["fixture.never"] = () => new Promise(() => {});
        });
      }
      const results = await player.evaluate(async () => {
        const { activeGM } = game.users;
        const untimed = activeGM.query("fixture.never", {}).finally(() => "settled");
        const timed = activeGM.query("fixture.never", {}, { timeout: 1 }).catch((error) => error.message);
        return [await activeGM.query("fixture.who", {}), await timed, await Promise.race([untimed, "waiting"])];
      });
      expect(results).toEqual([generation === 14 ? "Player 1" : "unknown", "The query timed out", "waiting"]);
    });
  });

  test("the active GM follows who is connected, in however many tabs", async () => {
    const table = await openTable({ generation, systemDir: FIXTURE_SYSTEM });
    const player = await table.join("Player 1");
    await player.evaluate(() => {
      globalThis.comings = [];
      Hooks.on("userConnected", (user, connected) => globalThis.comings.push(`${user.name} ${connected}`));
    });
    const activeGM = () => player.evaluate(() => game.users.activeGM && game.users.activeGM.name);
    expect(await activeGM()).toBeNull();
    await emit(player, "to nobody");

    const assistant = await table.join("Assistant");
    await expect.poll(activeGM).toBe("Assistant");
    const tabs = [await table.join("Gamemaster"), await table.join("Gamemaster")];
    const isActive = (page) => page.evaluate(() => game.user.isActiveGM);
    expect(await Promise.all([...tabs, assistant].map(isActive))).toEqual([true, true, false]);
    expect(await Promise.all([...tabs, assistant].map(heardBy))).toEqual([[], [], []]);
    await emit(player, "twice", { recipients: [GM] });
    expect(await Promise.all(tabs.map(heardBy))).toEqual([[["twice", PLAYER]], [["twice", PLAYER]]]);

    await tabs[0].close();
    const hold = table.hold("Gamemaster", "toClient");
    await emit(player, "lost");
    hold.drop();
    expect([await heardBy(tabs[1]), await activeGM()]).toEqual([[], "Gamemaster"]);
    await tabs[1].close();
    await expect.poll(activeGM).toBe("Assistant");
    expect(await player.evaluate(() => globalThis.comings)).toEqual([
      "Assistant true",
      "Gamemaster true",
      "Gamemaster false",
    ]);
  });

  test("without the manifest's socket flag, a message is accepted and never delivered", async () => {
    const table = await openTable({ generation, systemDir: fixtureWith({ socket: false }) });
    const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player 1")]);
    await emit(player, "hello");
    expect(await heardBy(gm)).toEqual([]);
  });
});
