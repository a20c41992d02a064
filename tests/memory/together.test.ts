/** Several users at once: who writes, who takes over, and what nobody may ask for. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  callOn,
  cardsSaying,
  diceOf,
  offersTo,
  outcomesSeenBy,
  press,
  rollOwn,
  sparkOf,
  throwing,
  wordsOn,
} from "./support/play.ts";
import { sitInMemory } from "./support/table.ts";
import { challenge, uuidOf, worldWith } from "./support/world.ts";

const GATE = uuidOf("Gate", "Item");
const GIVE = "Give the GM a suspense";

const suspenseOn = (tab) => tab.exported.currentSuspense();

/** A messy interrupt, whose button asks the GM's browser for one suspense. */
const messyInterrupt = (cleric) =>
  throwing(cleric, [4], (op) => op.roll(cleric.actor("Cleric"), { kind: "interrupt", stat: "wits" }));

/** Presses a button, and lets no time pass. */
async function startPressing(tab, card, label) {
  const button = (await tab.buttons(card)).find((each) => each.label === label);
  return { ended: button.press("", {}) };
}

async function pressTogether(table, ...presses) {
  const started = await Promise.all(presses.map((each) => startPressing(...each)));
  await table.until(Promise.all(started.map(({ ended }) => ended)));
}

/** Gives a way to send requests over the socket by hand, as a player who wanted more than their share could. */
function forgerAt(tab) {
  const { socket, users } = tab.game;
  const channel = "system.grimwild-community";
  const sent = new Map();
  socket.on(channel, ({ id, kind, tab: writer, reply }) => {
    const { body, resolve } = sent.get(id) ?? {};
    if (body && kind === "answer") socket.emit(channel, { kind: "request", id, tab: writer, body });
    if (body && kind === "reply") resolve(reply.refusal ?? "applied");
  });
  return (writerName, { address, ...step }) =>
    tab.table.until(
      new Promise((resolve) => {
        const id = tab.exported.randomId();
        sent.set(id, { body: { cardId: id, ticket: id, address, steps: [step] }, resolve });
        socket.emit(channel, { kind: "knock", id, user: users.getName(writerName).id });
      }),
    );
}

describe.each([13, 14])("in v%i", (generation) => {
  const sit = (seats, { Item = [], ...options } = {}) =>
    sitInMemory(seats, { generation, world: worldWith({ Item }), ...options });

  test("with no GM a player's own roll works, and what needs a GM says so", async () => {
    const { table, cleric } = await sit(["cleric"]);
    await rollOwn(cleric, [2, 3, 8], { stat: "agility", thorns: 1 });
    expect([await outcomesSeenBy(cleric), sparkOf(cleric, "Cleric")]).toEqual([["disaster"], [1]]);

    const roll = await messyInterrupt(cleric);
    const writes = table.writes.length;
    await expect(press(cleric, roll, GIVE)).rejects.toThrow(
      "A GM must be connected to change Suspense. Nothing was changed.",
    );
    expect(table.writes.length).toBe(writes);

    for (const seat of ["gm", "assistant"]) await table.join(seat);
    const joined = table.writes.length;
    await press(cleric, roll, GIVE);
    expect(suspenseOn(cleric)).toBe(1);
    expect(await cardsSaying(cleric, "Suspense goes from 0 to 1")).toHaveLength(1);
    expect(table.writes.slice(joined).map(({ documentName }) => documentName)).toEqual([
      "User",
      "Setting",
      "ChatMessage",
      "User",
    ]);
  });

  test("one GM in two tabs applies a request once, and carries on when the leading tab closes", async () => {
    const { table, gm, cleric } = await sit(["gm", "cleric"]);
    const secondTab = await table.join("gm");
    const writes = table.writes.length;
    await press(cleric, await messyInterrupt(cleric), GIVE);
    expect([gm, secondTab].map(suspenseOn)).toEqual([1, 1]);
    await table.until(Promise.all([gm, secondTab].map((tab) => tab.exported.changeSuspense(1))));
    expect(suspenseOn(cleric)).toBe(3);

    secondTab.close();
    await press(cleric, await messyInterrupt(cleric), GIVE);
    expect(suspenseOn(cleric)).toBe(4);
    expect(await cardsSaying(cleric, "Suspense goes from")).toHaveLength(4);
    expect(table.writes.slice(writes).filter(({ documentName }) => documentName === "Setting")).toHaveLength(4);
  });

  test("a player answers the GM's card, with or without the GM, and another player cannot", async () => {
    const { gm, cleric, fighter } = await sit(["gm", "cleric", "fighter"], { Item: [challenge("Gate", 2)] });
    const call = await callOn(gm, ["Cleric"], { pool: GATE, stat: "wits" });
    expect(await offersTo(fighter, call)).toEqual(["Assist"]);
    const actor = uuidOf("Cleric");
    const system = { actor, linkedTo: call.id, slot: `answer:${actor}`, dice: [{ face: 1 }] };
    await fighter.do(() => fighter.window.ChatMessage.create({ type: "roll", system }));
    expect(cleric.game.messages.map((card) => cleric.exported.threadOf(card).length)).toEqual([1, 1]);
    expect(await wordsOn(fighter, call)).toContain("Cleric: Waiting");
    gm.close();

    const roll = await press(cleric, call, "Roll", [6]);
    expect(await wordsOn(fighter, call)).toContain("Cleric: Perfect");
    await expect(press(cleric, roll, "Roll Gate")).rejects.toThrow("A GM must be connected to change Gate.");
  });

  test.each([1, 2, 3])("rival answers to one question apply once (seed %i)", async (seed) => {
    const seats = await sit(["gm", "assistant", "cleric"], { Item: [challenge("Gate", 4)], seed, shuffles: true });
    const { table, gm, assistant, cleric } = seats;
    const roll = await press(cleric, await callOn(gm, ["Cleric"], { pool: GATE, stat: "wits" }), "Roll", [4]);

    for (const tab of [gm, cleric]) tab.faces.push(1, 6, 6, 6);
    await pressTogether(table, [gm, roll, "Roll Gate"], [cleric, roll, "Roll Gate"]);
    expect(await cardsSaying(assistant, "4d down to 3d")).toHaveLength(1);
    await pressTogether(table, [gm, roll, "Bloodied"], [assistant, roll, "Take suspense"]);

    expect(Number(gm.actor("Cleric").system.harm.bloodied) + suspenseOn(gm)).toBe(1);
    expect([diceOf(gm, "Gate"), gm.game.messages.size, cleric.game.messages.size]).toEqual([3, 4, 4]);
  });

  test("another GM takes over from one who leaves mid-request, and the GM from a silent player", async () => {
    const { table, gm, assistant, cleric } = await sit(["gm", "assistant", "cleric"]);
    const roll = await messyInterrupt(cleric);
    const writing = new Promise((resolve) => (gm.game.settings.set = () => new Promise(resolve)));
    const { ended } = await startPressing(cleric, roll, GIVE);
    await table.until(writing);
    gm.close();
    await table.until(ended);
    expect(suspenseOn(cleric)).toBe(1);
    expect(await cardsSaying(assistant, "Suspense goes from 0 to 1")).toHaveLength(1);

    cleric.lines.toClient.isHeld = true;
    await assistant.do(({ api }) => api.inflict(assistant.actor("Cleric"), { mark: "brawn" }));
    cleric.lines.toClient.isHeld = false;
    await table.wait(60_000);
    expect(await wordsOn(cleric)).toContain("Cleric marks Brawn.");
    expect(cleric.actor("Cleric").system.harm.bloodied).toBe(false);
    expect(table.writes.filter(({ documentName }) => documentName === "Actor").at(-1).user).toBe("Assistant");
  });

  test("a request that its sender has no right to make changes nothing", async () => {
    const { table, gm, cleric, fighter } = await sit(["gm", "cleric", "fighter"], { Item: [challenge("Gate", 1)] });
    const [victim, own] = [uuidOf("Cleric"), uuidOf("Fighter")];
    const roll = await press(cleric, await callOn(gm, ["Cleric"], { pool: GATE, stat: "wits" }), "Roll", [4]);
    const [receiptId] = Object.keys((await press(gm, roll, "Take suspense")).system.effects);
    const writes = table.writes.length;

    const forge = forgerAt(fighter);
    const details = { faces: [1], dropFirst: 0, earnedOn: roll.id };
    for (const [writer, request, address, payload, refusal] of [
      ["Gamemaster", "changeSuspense", "suspense", { by: -1 }, "NotAllowed"],
      ["Gamemaster", "changeSuspense", "suspense", { by: 1, interrupt: roll.id }, "NotAllowed"],
      ["Gamemaster", "undo", "suspense", [receiptId], "NotAllowed"],
      ["Gamemaster", "throwPool", GATE, { ref: GATE, details }, "NotAllowed"],
      ["Player 1", "inflict", victim, [{ type: "dropped" }], "NotAllowed"],
      ["Player 1", "payRollDues", victim, { disaster: "return", card: roll.id }, "NotAllowed"],
      ["Player 1", "bondSpark", victim, { from: own }, "NotAllowed"],
      ["Gamemaster", "update", victim, { name: "Mine" }, "BadRequest"],
      ["Gamemaster", "inflict", own, [{ type: "mark", stat: "__proto__" }], "BadRequest"],
    ])
      expect([request, await forge(writer, { request, address, payload })]).toEqual([request, refusal]);
    expect(table.writes.length).toBe(writes);
    expect(await forge("Gamemaster", { request: "gainSpark", address: own, payload: null })).toBe("applied");
  });

  test("whatever the order in which three users act, every total adds up", async () => {
    const horde = { ...challenge("Horde", 100), ownership: { default: 3 } };
    const { table, ...seats } = await sit(["gm", "assistant", "cleric"], { Item: [horde], shuffles: true });
    const tabs = Object.values(seats);
    const operation = fc.record({ what: fc.constantFrom("throw", "session", "spend", "disaster"), delay: fc.nat(40) });
    const script = fc.array(fc.array(operation, { minLength: 3, maxLength: 5 }), { minLength: 3, maxLength: 3 });
    // Every d6 of a pool but its first survives. An action roll is a grim, and a thorn cuts it.
    for (const { window } of tabs)
      window.foundry.dice.terms.DiceTerm.prototype.randomFace = function () {
        if (this.faces === 8) return 8;
        return this.number < 4 || this.results.length === 0 ? 1 : 6;
      };

    async function act(tab, { what, delay }) {
      const { api, pause } = tab.exported;
      const actions = {
        throw: () => api.rollPool(tab.item("Horde")),
        session: () => api.startSession(),
        spend: () => api.roll(tab.actor("Cleric"), { stat: "wits", spark: 1 }),
        disaster: () => api.roll(tab.actor("Cleric"), { stat: "wits", thorns: 1 }),
      };
      await pause(delay);
      return actions[what]().then(
        () => what,
        ({ code }) => code,
      );
    }

    const done = [];
    const count = (...names) => done.filter((name) => names.includes(name)).length;
    const property = fc.asyncProperty(script, async (scripts) => {
      const acting = tabs.flatMap((tab, place) => scripts[place].map((each) => act(tab, each)));
      done.push(...(await table.until(Promise.all(acting))));
      const messages = table.stored("ChatMessage");
      const gains = messages
        .flatMap(({ system }) => Object.values(system.effects))
        .filter(({ name }) => name === "Cleric")
        .flatMap(({ events }) => events)
        .filter(({ type }) => ["sparkGained", "sparkLost", "disasterSpark", "disasterSparkLost"].includes(type));

      expect(count("throw", "session", "spend", "disaster", "NoSpark", "GmOnly")).toBe(done.length);
      expect(messages).toHaveLength(count("throw", "session", "spend", "disaster"));
      expect(gains).toHaveLength(count("session", "disaster"));
      const spark = gains.filter(({ type }) => !type.endsWith("Lost")).length - count("spend");
      for (const tab of tabs)
        expect([diceOf(tab, "Horde"), ...sparkOf(tab, "Cleric"), suspenseOn(tab)]).toEqual([
          100 - count("throw"),
          spark,
          count("session"),
        ]);
    });
    await fc.assert(property, { seed: generation, numRuns: 4, endOnFailure: true });
  });
});
