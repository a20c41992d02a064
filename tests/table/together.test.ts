import fc from "fast-check";
import { expect, test } from "vitest";
import {
  apiRoll,
  button,
  call,
  card,
  cards,
  cardWithId,
  createChallenge,
  dialog,
  edit,
  expectCount,
  expectOutcomes,
  expectSuspense,
  expectText,
  expectValue,
  idOf,
  notices,
  sitDown,
  withDocument,
} from "./support/game.ts";
import { forEachGeneration, reload, scriptDice } from "./support/index.ts";

/** Presses the buttons in their pages at the same moment, once all are there. */
async function pressTogether(...buttons) {
  const handles = await Promise.all(buttons.map((one) => one.elementHandle()));
  await Promise.all(handles.map((handle) => handle.evaluate((element) => element.click())));
}

const isIdle = (page) => expectCount(page.locator("#chat [aria-busy]")).toBe(0);

/** Leaves the cleric with a messy interrupt, whose button asks the GM's browser for one suspense. */
async function messyInterrupt(cleric) {
  await cleric.evaluate(() => game.system.macros.rollStat(game.user.character.uuid, "wits"));
  await dialog(cleric).getByRole("combobox", { name: "Roll" }).selectOption("interrupt");
  await scriptDice(cleric, [4]);
  await button(dialog(cleric), "Roll").click();
  await dialog(cleric).waitFor({ state: "detached" });
  return button(cards(cleric), "Give the GM a suspense").last();
}

/** Sends a request over the socket by hand, as a player who wanted more than their share could. */
function forge(page, writerName, body) {
  return page.evaluate(
    ([name, { address, ...step }]) =>
      new Promise((resolve) => {
        const [channel, id] = ["system.grimwild-community", foundry.utils.randomID()];
        game.socket.on(channel, (packet) => {
          if (packet.id === id && packet.kind === "answer")
            game.socket.emit(channel, {
              kind: "request",
              id,
              tab: packet.tab,
              body: { cardId: id, ticket: id, address, steps: [step] },
            });
          if (packet.id === id && packet.kind === "reply") resolve(packet.reply.refusal ?? "applied");
        });
        game.socket.emit(channel, { kind: "knock", id, user: game.users.getName(name).id });
      }),
    [writerName, body],
  );
}

forEachGeneration((generation) => {
  test("in a new world with no GM a player's own roll works, and what needs a GM says so", async () => {
    const { table, join, cleric } = await sitDown(generation, ["cleric"]);
    await scriptDice(cleric, [2, 3, 8]);
    await apiRoll(cleric, "Cleric", { stat: "agility", thorns: 1 });
    await expectOutcomes(cleric).toEqual(["disaster"]);
    await expectValue(cleric, "Cleric", "spark.value").toBe(1);

    const give = await messyInterrupt(cleric);
    const writes = table.writes.length;
    await give.click();
    await expectText(notices(cleric)).toContain("A GM must be connected to change Suspense. Nothing was changed.");
    expect(table.writes.length).toBe(writes);

    await Promise.all([join("gm"), join("assistant")]);
    await give.click();
    await expectSuspense(cleric).toBe(1);
    await expectCount(cards(cleric, "Suspense goes from 0 to 1")).toBe(1);
    expect(table.writes.slice(writes).map(({ documentName }) => documentName)).toEqual([
      "User",
      "Setting",
      "ChatMessage",
      "User",
    ]);
  });

  test("one GM in two tabs applies a request once, and carries on when the leading tab closes", async () => {
    const { table, join, gm, cleric } = await sitDown(generation, ["gm", "cleric"]);
    const secondTab = await join("gm");
    await (await messyInterrupt(cleric)).click();
    for (const tab of [gm, secondTab]) await expectSuspense(tab).toBe(1);
    await pressTogether(...[gm, secondTab].map((tab) => button(tab.locator(".gw-bar"), "Take suspense")));
    await expectSuspense(cleric).toBe(3);

    await secondTab.close();
    await (await messyInterrupt(cleric)).click();
    await expectSuspense(cleric).toBe(4);
    await expectCount(cards(cleric, /Suspense goes from \d/)).toBe(4);
    expect(table.writes.filter(({ documentName }) => documentName === "Setting")).toHaveLength(4);
  });

  test("four characters answer one call in any order, and a double click hits once", async () => {
    const { gm, cleric, fighter, rogue, wizard } = await sitDown(generation, [
      "gm",
      "cleric",
      "fighter",
      "rogue",
      "wizard",
    ]);
    await call(gm, { Roll: "Defense roll", Stat: "Agility" }, "Ask everyone");
    const answer = (page) => button(card(page, "Call:"), "Roll");
    for (const [page, faces] of [
      [cleric, [1, 2]],
      [fighter, [6, 1]],
      [rogue, [2, 6, 1]],
      [wizard, [5, 1]],
    ])
      await scriptDice(page, faces);
    await answer(wizard).click();
    for (const page of [fighter, rogue]) await expectText(card(page, "Call:")).toContain("Messy");
    await pressTogether(answer(fighter), answer(rogue));
    await answer(cleric).dblclick();
    await expectText(card(rogue, "Call:").locator("li")).toMatch(
      /Cleric\s+Grim\nFighter\s+Perfect\nRogue\s+Perfect\nWizard\s+Messy/,
    );

    await button(card(gm, "What lands: Wizard"), "Mark Presence").dblclick();
    await expectValue(gm, "Wizard", "stats.presence.marked").toBe(true);
    await isIdle(gm);
    const damage = await gm.evaluate(() =>
      game.actors.map(
        ({ system }) =>
          [...Object.values(system.stats).map(({ marked }) => marked), ...Object.values(system.harm)].filter(Boolean)
            .length,
      ),
    );
    expect(damage).toEqual([0, 0, 0, 1]);
    await expectCount(cards(gm)).toBe(6);
  });

  test("a player answers the GM's card, with or without the GM, and another player cannot", async () => {
    const { gm, cleric, fighter } = await sitDown(generation, ["gm", "cleric", "fighter"]);
    await createChallenge(gm, "Gate", 2);
    await call(gm, { "Challenge at stake": "2d Gate", Stat: "Wits" }, "Ask Cleric");
    await expectText(card(fighter)).toContain("Waiting");
    await expectCount(button(card(fighter), "Assist")).toBe(1);
    await expectCount(button(card(fighter), /^Roll/)).toBe(0);
    await fighter.evaluate(
      (actor) => {
        const system = { actor, linkedTo: game.messages.contents[0].id, slot: `answer:${actor}`, dice: [{ face: 1 }] };
        return ChatMessage.create({ type: "roll", system }).then(() => true);
      },
      `Actor.${idOf("Cleric")}`,
    );
    await expectCount(cards(cleric)).toBe(2);
    await gm.close();

    await scriptDice(cleric, [6]);
    await button(card(cleric, "Call:"), "Roll").click();
    await expectText(card(fighter, "Call:")).toMatch(/Cleric\s+Perfect/);
    await button(card(cleric), "Roll Gate").click();
    await expectText(notices(cleric)).toContain("A GM must be connected to change Gate.");
  });

  test("rival answers to one question apply once", async () => {
    const { gm, assistant, cleric } = await sitDown(generation, ["gm", "assistant", "cleric"]);
    await createChallenge(gm, "Gate", 4);
    await call(gm, { "Challenge at stake": "4d Gate", Stat: "Wits" }, "Ask Cleric");
    await scriptDice(cleric, [4]);
    await button(card(cleric), "Roll").click();

    for (const page of [gm, cleric])
      await page.evaluate(
        () =>
          void (foundry.dice.terms.DiceTerm.prototype.randomFace = (
            (faces) => () =>
              faces.shift() ?? 6
          )([1])),
      );
    await pressTogether(button(cards(gm), "Roll Gate"), button(cards(cleric), "Roll Gate"));
    await expectCount(cards(assistant, "4d down to 3d")).toBe(1);
    await Promise.all([gm, cleric].map(isIdle));
    await pressTogether(button(cards(gm), "Bloodied"), button(cards(assistant), "Take suspense"));
    await expectCount(cards(cleric)).toBe(4);
    await Promise.all([gm, assistant].map(isIdle));

    const [isBloodied, suspense] = await gm.evaluate(() => [
      game.actors.getName("Cleric").system.harm.bloodied,
      game.settings.get("grimwild-community", "suspense").value,
    ]);
    expect(Number(isBloodied) + suspense).toBe(1);
    await expectValue(gm, "Gate", "pool.value").toBe(3);
    await expectCount(cards(gm)).toBe(4);
  });

  test("suspense is there with no map and no combat, and survives a restart", async () => {
    const { table, join, gm, cleric } = await sitDown(generation, ["gm", "cleric"]);
    await scriptDice(cleric, [4]);
    await button(cardWithId(gm, await apiRoll(cleric, "Cleric", { stat: "wits" })), "Take suspense").click();
    await expectSuspense(cleric).toBe(1);
    await gm.evaluate(() => Scene.create({ name: "Elsewhere", active: true }).then(() => true));
    await table.restart();
    await expectSuspense(await join("fighter")).toBe(1);
  });

  test("a reload halfway finishes the roll, and charges once", async () => {
    let hold;
    const onWrite = ({ records }) =>
      void (records[0].flags?.["grimwild-community"]?.ledger && (hold ??= table.hold("Player 1", "toClient")));
    const { table, cleric } = await sitDown(generation, ["cleric"], { onWrite });
    await edit(cleric, "Cleric", { "system.spark.value": 2 });
    await scriptDice(cleric, [5, 1]);
    await withDocument(cleric, "Cleric", (actor) => void game.system.api.roll(actor, { stat: "wits", spark: 1 }));
    await expect.poll(() => table.stored("Actor").find(({ name }) => name === "Cleric").system.spark.value).toBe(1);
    expect(table.stored("ChatMessage")).toEqual([]);
    hold.drop();
    await reload(cleric);

    await expectOutcomes(cleric).toEqual(["messy"]);
    await expectValue(cleric, "Cleric", "spark.value").toBe(1);
  });

  test("another GM takes over from one who leaves mid-request, and the GM from a silent player", async () => {
    const { table, gm, assistant, cleric } = await sitDown(generation, ["gm", "assistant", "cleric"]);
    const give = await messyInterrupt(cleric);
    await gm.evaluate(() => void (game.settings.set = () => new Promise(() => (globalThis.isWriting = true))));
    await give.click();
    await gm.waitForFunction(() => globalThis.isWriting);
    await gm.close();
    await expectSuspense(cleric).toBe(1);
    await expectCount(cards(assistant, "Suspense goes from 0 to 1")).toBe(1);

    const frozen = table.hold("Player 1", "toClient");
    await withDocument(assistant, "Cleric", (actor) =>
      game.system.api.inflict(actor, { mark: "brawn" }).then(() => true),
    );
    frozen.release();
    await expectText(card(cleric)).toContain("Cleric marks Brawn.");
    await expectValue(cleric, "Cleric", "harm.bloodied").toBe(false);
    expect(table.writes.filter(({ documentName }) => documentName === "Actor").at(-1).user).toBe("Assistant");
  });

  test("cards outlive a deleted actor, pool or parent card", async () => {
    const { gm, cleric, fighter } = await sitDown(generation, ["gm", "cleric", "fighter"]);
    await createChallenge(gm, "Gate", 2);
    await call(gm, { "Challenge at stake": "2d Gate", Stat: "Wits" }, "Ask everyone");
    await scriptDice(cleric, [4]);
    await button(card(cleric), "Roll").click();
    await button(card(gm, "Impact move"), "Mark Wits").click();
    await expectCount(cards(fighter)).toBe(3);
    await button(card(fighter, "Call:"), "Add spark or other dice").click();

    await gm.evaluate(async () => {
      for (const doomed of [game.actors.getName("Cleric"), game.items.getName("Gate"), game.messages.contents[0]])
        await doomed.delete();
    });
    await expectCount(cards(fighter)).toBe(2);
    await button(dialog(fighter), "Roll").click();
    await expectText(notices(fighter)).toContain("The card that this follows from has been deleted.");
    await reload(gm);
    await expectOutcomes(gm).toEqual(["messy"]);
    await button(card(gm), "Undo").click();
    await expectText(notices(gm)).toContain("Cleric has been deleted, so this card cannot be undone.");
  });

  test("a request that its sender has no right to make changes nothing", async () => {
    const { table, gm, cleric, fighter } = await sitDown(generation, ["gm", "cleric", "fighter"]);
    const [gate, victim] = [await createChallenge(gm, "Gate", 1, { inPlay: true }), `Actor.${idOf("Cleric")}`];
    await call(gm, { "Challenge at stake": "1d Gate", Stat: "Wits" }, "Ask Cleric");
    await scriptDice(cleric, [4]);
    await button(card(cleric), "Roll").click();
    await button(card(gm, "Impact move"), "Take suspense").click();
    await expectCount(cards(fighter)).toBe(3);
    const [rollId, receiptId] = await fighter.evaluate(() => [
      game.messages.contents[1].id,
      Object.keys(game.messages.contents[2].system.effects)[0],
    ]);
    const writes = table.writes.length;

    for (const [writer, request, address, payload, refusal] of [
      ["Gamemaster", "changeSuspense", "suspense", { by: -1 }, "NotAllowed"],
      ["Gamemaster", "changeSuspense", "suspense", { by: 1, interrupt: rollId }, "NotAllowed"],
      ["Gamemaster", "undo", "suspense", [receiptId], "NotAllowed"],
      [
        "Gamemaster",
        "throwPool",
        gate,
        { ref: gate, details: { faces: [1], dropFirst: 0, earnedOn: rollId } },
        "NotAllowed",
      ],
      ["Player 1", "inflict", victim, [{ type: "dropped" }], "NotAllowed"],
      ["Player 1", "payRollDues", victim, { disaster: "return", card: rollId }, "NotAllowed"],
      ["Player 1", "bondSpark", victim, { from: `Actor.${idOf("Fighter")}` }, "NotAllowed"],
      ["Gamemaster", "update", victim, { name: "Mine" }, "BadRequest"],
      ["Gamemaster", "inflict", `Actor.${idOf("Fighter")}`, [{ type: "mark", stat: "__proto__" }], "BadRequest"],
    ]) {
      expect([request, await forge(fighter, writer, { request, address, payload })]).toEqual([request, refusal]);
    }
    expect(table.writes.length).toBe(writes);
    expect(
      await forge(fighter, "Gamemaster", { request: "gainSpark", address: `Actor.${idOf("Fighter")}`, payload: null }),
    ).toBe("applied");
  });

  test("whatever the order in which three browsers act, every total adds up", async () => {
    const { table, gm, assistant, cleric } = await sitDown(generation, ["gm", "assistant", "cleric"]);
    const pages = [gm, assistant, cleric];
    const operation = fc.record({ what: fc.constantFrom("throw", "session", "spend", "disaster"), delay: fc.nat(40) });
    const script = fc.array(fc.array(operation, { minLength: 3, maxLength: 5 }), { minLength: 3, maxLength: 3 });
    await createChallenge(gm, "Horde", 100);
    await edit(gm, "Horde", { "ownership.default": 3 });
    await cleric.waitForFunction(() => game.items.getName("Horde")?.isOwner);

    const play = (operations) => {
      // Every d6 of a pool but its first survives. An action roll is a grim, and a thorn cuts it.
      foundry.dice.terms.DiceTerm.prototype.randomFace = function () {
        if (this.faces === 8) return 8;
        return this.number < 4 || this.results.length === 0 ? 1 : 6;
      };
      const { api } = game.system;
      const actor = game.actors.getName("Cleric");
      const actions = {
        throw: () => api.rollPool(game.items.getName("Horde")),
        session: () => api.startSession(),
        spend: () => api.roll(actor, { stat: "wits", spark: 1 }),
        disaster: () => api.roll(actor, { stat: "wits", thorns: 1 }),
      };
      const run = async ({ what, delay }) => {
        await new Promise((resolve) => setTimeout(resolve, delay));
        return actions[what]().then(
          () => what,
          ({ code }) => code,
        );
      };
      return Promise.all(operations.map(run));
    };

    const done = [];
    const property = fc.asyncProperty(script, async (scripts) => {
      done.push(...(await Promise.all(pages.map((page, index) => page.evaluate(play, scripts[index])))).flat());
      const count = (...names) => done.filter((name) => names.includes(name)).length;
      const messages = table.stored("ChatMessage");
      const toCleric = messages
        .flatMap(({ system }) => Object.values(system.effects))
        .filter(({ name }) => name === "Cleric");
      const gains = toCleric
        .flatMap(({ events }) => events)
        .filter(({ type }) => ["sparkGained", "sparkLost", "disasterSpark", "disasterSparkLost"].includes(type));

      expect(count("throw", "session", "spend", "disaster", "NoSpark", "GmOnly")).toBe(done.length);
      expect(messages).toHaveLength(count("throw", "session", "spend", "disaster"));
      expect(gains).toHaveLength(count("session", "disaster"));
      for (const page of pages) {
        await expectValue(page, "Horde", "pool.value").toBe(100 - count("throw"));
        await expectValue(page, "Cleric", "spark.value").toBe(
          gains.filter(({ type }) => !type.endsWith("Lost")).length - count("spend"),
        );
        await expectSuspense(page).toBe(count("session"));
      }
    });
    await fc.assert(property, { seed: generation, numRuns: 4, endOnFailure: true });
  });
});
