import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { forEachGeneration, openTable, reload, scriptDice } from "../table/support/index.ts";
import { FIXTURE_SYSTEM } from "./fixture.ts";

const seed = {
  Actor: [{ name: "Old", type: "hero", system: { strength: 4 } }],
  ChatMessage: [{ content: "From last time", author: "Gamemaster000000" }],
};

forEachGeneration((generation) => {
  describe("a page", () => {
    let table, gm;

    beforeAll(async () => {
      table = await openTable({ generation, systemDir: FIXTURE_SYSTEM, seed });
      gm = await table.join("Gamemaster");
    });
    afterAll(() => table.close());

    test("starts in Foundry's order", async () => {
      const world = { translated: true, user: "Gamemaster", actors: 1 };
      expect(await gm.evaluate(() => globalThis.seen.startUp)).toEqual([
        { at: "evaluation", hasSettings: false },
        { at: "init", translated: false, ready: false },
        { at: "i18nInit", translated: true, ready: false },
        { at: "setup", ...world, ready: false },
        { at: "renderChatMessageHTML", ...world, ready: false },
        { at: "ready", ...world, ready: true },
      ]);
    });

    test("refuses a world setting before it is ready", async () => {
      await gm.evaluate(() => localStorage.setItem("writeEarly", "yes"));
      await reload(gm);
      expect(await gm.evaluate(() => globalThis.seen.earlyWrite)).toMatch("before the game is ready");
      expect(table.stored("Setting")).toEqual([]);
    });

    test("migrates what it loads, and does not save the result", async () => {
      expect(await gm.evaluate(() => game.actors.getName("Old").system.might)).toBe(4);
      expect(table.stored("Actor")[0].system).toEqual({ strength: 4 });
    });

    test("translates text and field labels", async () => {
      const texts = await gm.evaluate(() => [
        game.i18n.format("FIXTURE.Greeting", { name: "Ash" }),
        game.actors.getName("Old").system.schema.getField("might").label,
      ]);
      expect(texts).toEqual(["Hello, Ash", "Might"]);
    });

    test("runs keybindings, which can be registered only at the start", async () => {
      await gm.keyboard.press("KeyW");
      await gm.keyboard.press("Shift+KeyW");
      expect(await gm.evaluate(() => globalThis.seen.steps)).toEqual(["waved"]);
      await expect(gm.evaluate(() => game.keybindings.register("fixture", "late", {}))).rejects.toThrow(
        "after the init hook",
      );
    });

    test("takes a GM's Space from a focused button, unless it is in a form or claims the keyboard", async () => {
      const presses = [];
      for (const html of ["<button>", "<form><button type=button>", "<button data-keyboard-focus>"]) {
        await gm.evaluate((html) => {
          const holder = Object.assign(document.createElement("div"), { innerHTML: `${html}Go`, id: "holder" });
          holder.addEventListener("click", () => (holder.title = "pressed"));
          document.body.append(holder);
          holder.querySelector("button").focus();
        }, html);
        await gm.keyboard.press("Space");
        presses.push(await gm.locator("#holder").evaluate((holder) => (holder.remove(), holder.title)));
      }
      expect(presses).toEqual(["", "pressed", "pressed"]);
    });

    test("does not await hooks: only a synchronous false vetoes, and a throw is logged and passed over", async () => {
      table.expectError("A broken listener");
      const created = await gm.evaluate(async () => {
        const listeners = [
          async () => false,
          () => false,
          () => {
            throw new Error("A broken listener");
          },
        ];
        const created = [];
        for (const listener of listeners) {
          Hooks.once("preCreateItem", listener);
          created.push(Boolean(await Item.create({ name: "Axe", type: "tool" })));
        }
        return created;
      });
      expect(created).toEqual([true, false, true]);
    });

    test("refuses a subtype that has a model but no manifest entry", async () => {
      table.expectError("undeclared is not a valid choice");
      expect(await gm.evaluate(() => Actor.create({ name: "X", type: "undeclared" }))).toBeUndefined();
    });

    test.each([
      ["game.invented", () => game.invented],
      ["game.settings.invented", () => game.settings.invented],
      ["ui.invented", () => ui.invented],
      ["CONFIG.Actor.invented", () => CONFIG.Actor.invented],
      ["foundry.utils.invented", () => foundry.utils.invented],
      ["foundry.applications.api.Invented", () => foundry.applications.api.Invented],
      ['no hook called "updateActer"', () => Hooks.on("updateActer", () => {})],
      [
        "renderChatMessage is deprecated",
        () =>
          Hooks.off(
            "renderChatMessage",
            Hooks.on("renderChatMessage", () => {}),
          ),
      ],
      ["uncaught", () => void setTimeout(() => null.x)],
      ["404", () => fetch("systems/fixture/missing.json").then(() => {})],
    ])("fails a test over %s", async (problem, misuse) => {
      await gm.evaluate(misuse);
      const problems = [];
      await expect.poll(async () => problems.push(...(await table.takeProblems()))).toBe(1);
      expect(problems[0]).toContain(problem);
    });

    test("allows optional members, a package's own members and its own hooks", async () => {
      const values = await gm.evaluate(() => {
        CONFIG.FIXTURE = 1;
        for (const hook of ["fixture.waved", "diceSoNiceReady"]) Hooks.on(hook, () => {});
        return [game.dice3d, "invented" in game, CONFIG.FIXTURE];
      });
      expect([values, await table.takeProblems()]).toEqual([[undefined, false, 1], []]);
    });

    test("has each generation's own way of choosing who sees a message", async () => {
      const hasNewWay = await gm.evaluate(() => {
        ChatMessage.applyRollMode({}, "gmroll");
        return "applyMode" in ChatMessage;
      });
      const deprecations = generation === 14 ? [expect.stringContaining("applyRollMode is deprecated")] : [];
      expect([hasNewWay, await table.takeProblems()]).toEqual([generation === 14, deprecations]);
    });

    test("rolls scripted dice, and fails a test over one too many or too few", async () => {
      const roll = (formula) => gm.evaluate(async (formula) => (await new Roll(formula).evaluate()).total, formula);
      await scriptDice(gm, [6, 2, 5]);
      expect(await roll("2d6")).toBe(8);
      expect(await table.takeProblems()).toEqual(["scripted dice were never rolled: 5"]);
      await expect(roll("1d8")).rejects.toThrow("An unscripted d8");
      expect(await table.takeProblems()).toEqual([expect.stringContaining("An unscripted d8")]);
      table.expectError("Nothing says this");
      expect(await table.takeProblems()).toEqual(["an expected error never came: Nothing says this"]);
    });
  });

  test("invalid stored documents are set aside until they are mended", async () => {
    const badItem = { _id: "BadItem000000000", name: "Axe", type: "tool", system: { size: "vast" } };
    const Actor = [
      { _id: "BadActor00000000", name: "Bad", type: "hero", system: { mood: "sleepy" } },
      { name: "Good", type: "hero", items: [badItem] },
    ];
    const table = await openTable({ generation, systemDir: FIXTURE_SYSTEM, seed: { Actor } });
    table.expectError("Failed to initialize Actor [BadActor00000000]");
    table.expectError("Failed to initialize Item [BadItem000000000]");
    const gm = await table.join("Gamemaster");
    const sizes = () =>
      gm.evaluate(() =>
        [game.actors, game.actors.getName("Good").items].map((all) => [all.size, ...all.invalidDocumentIds]),
      );
    expect(await sizes()).toEqual([
      [1, "BadActor00000000"],
      [0, "BadItem000000000"],
    ]);
    await gm.evaluate(async () => {
      await game.actors.getInvalid("BadActor00000000").update({ "system.mood": "wild" });
      await game.actors.getName("Good").items.getInvalid("BadItem000000000").update({ "system.size": "large" });
    });
    expect(await sizes()).toEqual([[2], [1]]);
  });

  test("each assumption can be turned the other way", async () => {
    const assumptions = {
      integersRound: false,
      invalidWritesResolve: false,
      playersPostAsThemselves: false,
      newEntriesTakeDefaults: false,
    };
    const seed = { Actor: [{ name: "Ash", type: "hero", ownership: { default: 3 } }] };
    const table = await openTable({ generation, systemDir: FIXTURE_SYSTEM, seed, assumptions });
    const player = await table.join("Player 1");
    const update = (system) =>
      player.evaluate(async (system) => (await game.actors.getName("Ash").update({ system })).system.gear, system);
    table.expectError("must be an integer");
    await expect(update({ might: 2.5 })).rejects.toThrow("must be an integer");
    expect(await update({ gear: { rope: { description: "Long" } } })).toEqual({ rope: { description: "Long" } });
    const author = await player.evaluate(
      async () => (await ChatMessage.create({ author: "Gamemaster000000" })).author.name,
    );
    expect(author).toBe("Gamemaster");
  });
});
