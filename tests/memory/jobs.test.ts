import { describe, expect, it } from "vitest";
import { idOf } from "../table/support/party.ts";
import { sitInMemory } from "./support/table.ts";
import { challenge, uuidOf, worldWith } from "./support/world.ts";

const rollWits = (tab, more = {}) => tab.exported.roll(tab.actor("Cleric"), { kind: "action", stat: "wits", ...more });
const mark = (stat) => [{ type: "mark", stat }];
const receiptsOf = (tab, name) => Object.keys(tab.exported.openStore(uuidOf(name)).receipts);

describe("a job", () => {
  it("applies every step on one store, in one write", async () => {
    const { table, gm } = await sitInMemory(["gm"]);
    const cleric = gm.actor("Cleric");
    await gm.do((op) =>
      op.note("damage", [
        op.damageStep(cleric, mark("wits")),
        op.suspenseStep(1),
        op.damageStep(cleric, mark("brawn")),
        op.suspenseStep(1),
      ]),
    );
    expect([cleric.system.stats.wits.marked, cleric.system.stats.brawn.marked, gm.exported.currentSuspense()]).toEqual([
      true,
      true,
      2,
    ]);
    expect(table.writes.filter(({ documentName }) => documentName === "Actor")).toHaveLength(1);
  });

  it("leaves no receipt where it changes nothing, and is still undone", async () => {
    const { gm } = await sitInMemory(["gm"], {
      world: worldWith({ changes: { Cleric: { system: { spark: { value: 2 } } } } }),
    });
    const card = await gm.do((op) => op.tangle(gm.actor("Cleric")));
    expect((await gm.view(card)).lines).toContain("Cleric is full of spark already, so this one is lost.");
    expect(receiptsOf(gm, "Cleric")).toEqual([]);
    await gm.press(card, "Undo");
    expect([(await gm.view(card)).undone.label, gm.game.messages.size]).toEqual(["Undone", 1]);
  });

  it("gives a right to another's character for one step, and only for a bond that did change", async () => {
    const bonds = { one: { actor: uuidOf("Fighter"), text: "Friends", sort: 1 } };
    const { cleric, fighter } = await sitInMemory(["cleric", "fighter"], {
      world: worldWith({ changes: { Cleric: { system: { bonds } } } }),
    });
    const spark = { request: "bondSpark", address: uuidOf("Fighter"), payload: { from: uuidOf("Cleric") } };
    const reword = { request: "rewordBond", address: uuidOf("Cleric"), payload: { id: "one", text: "Rivals" } };
    for (const steps of [[spark], [reword, spark, spark]])
      await expect(cleric.do((op) => op.note("bond", steps))).rejects.toMatchObject({ code: "NotAllowed" });
    await expect(cleric.do((op) => op.changeBond(cleric.actor("Cleric"), "one", "Friends"))).rejects.toMatchObject({
      code: "BondUnchanged",
    });
    expect([fighter.actor("Fighter").system.spark.value, receiptsOf(fighter, "Fighter")]).toEqual([0, []]);
    expect(fighter.actor("Cleric").system.bonds.one.text).toBe("Friends");
  });

  it("loses no item where a module vetoes its arrival", async () => {
    const { gm } = await sitInMemory(["gm"], {
      world: worldWith({ changes: { Cleric: { items: [{ name: "Ring", type: "treasure" }] } } }),
    });
    gm.window.Hooks.on("preCreateItem", ({ parent }) => parent.name !== "Rogue");
    const handing = gm.do((op) => op.handOver(gm.actor("Cleric").items.getName("Ring"), gm.actor("Rogue")));
    await expect(handing).rejects.toThrow("Foundry did not store the change to Rogue.");
    expect(gm.game.actors.map(({ items }) => items.size)).toEqual([1, 0, 0, 0]);
  });

  it("that its sender left halfway is taken back when a GM joins, who is told", async () => {
    const { table, gm } = await sitInMemory(["gm"]);
    void gm.exported.api.endSession();
    while (table.writes.filter(({ documentName }) => documentName === "Actor").length < 2) await table.clock.step();
    gm.close();
    expect(table.stored("Actor").map(({ system }) => system.xp ?? 0)).toEqual([1, 1, 0, 0]);
    const assistant = await table.join("assistant");
    expect(assistant.game.actors.map(({ system }) => system.xp)).toEqual([0, 0, 0, 0]);
    expect(assistant.notices).toEqual(["Gamemaster left in the middle of a change, so it has been taken back."]);
  });

  it("that a player forges is never carried out with a GM's rights", async () => {
    const { table, cleric } = await sitInMemory(["cleric"]);
    const steps = [cleric.exported.damageStep(cleric.actor("Fighter"), [{ type: "dropped" }])];
    const part = { cardId: idOf("forged"), steps, message: { type: "note", system: { topic: "damage" }, rolls: [] } };
    await cleric.do((op) =>
      op.keepOpen({ user: cleric.game.user, job: { ticket: "forged", claims: [], parts: [part], undoes: [] } }),
    );
    cleric.close();
    const gm = await table.join("gm");
    await table.wait(60_000);
    expect([gm.actor("Fighter").system.harm.dropped, gm.game.messages.size, gm.exported.openJobs()]).toEqual([
      false,
      0,
      [],
    ]);
  });
});

describe("two at once", () => {
  it.each([1, 2, 3, 4])("rolls never share a mark or a setup (seed %i)", async (seed) => {
    const system = { stats: { wits: { value: 1, marked: true } }, setups: { a: { label: "Ladder", sort: 1 } } };
    const { table, gm, cleric } = await sitInMemory(["gm", "cleric"], {
      world: worldWith({ changes: { Cleric: { system } } }),
      seed,
      shuffles: true,
    });
    const cards = await table.until(Promise.all([rollWits(gm), rollWits(cleric)]));
    const sources = cards.flatMap(({ system }) => [...system.dice, ...system.thorns].map(({ source }) => source));
    expect(sources.sort()).toEqual(["mark", "setup", "stat", "stat"]);
  });

  it.each([1, 2, 3, 4])("takers of one item leave it with exactly one of them (seed %i)", async (seed) => {
    const party = {
      _id: idOf("Party"),
      name: "Party",
      type: "party",
      ownership: { default: 3 },
      items: [{ name: "Crown", type: "treasure" }],
    };
    const { table, cleric, fighter } = await sitInMemory(["cleric", "fighter"], {
      world: worldWith({ Actor: [party] }),
      seed,
      shuffles: true,
    });
    const take = (tab) => tab.exported.handOver(tab.actor("Party").items.getName("Crown"), tab.game.user.character);
    const results = await table.until(Promise.allSettled([take(cleric), take(fighter)]));
    expect(results.flatMap(({ reason }) => reason?.message ?? [])).toEqual(["Party no longer has Crown."]);
    expect(table.stored("Actor").flatMap(({ items = [] }) => items.map(({ name }) => name))).toEqual(["Crown"]);
    expect(cleric.game.messages.size).toBe(1);
  });

  /** Both may answer the vex. One is held up for five seconds after each of its messages in turn, while the other answers. */
  it("answers to one question post one card, wherever the first is held up", async () => {
    const world = worldWith({ changes: { Cleric: { ownership: { default: 3 } } } });
    const { table, cleric, fighter } = await sitInMemory(["cleric", "fighter"], { world });
    for (const [slow, quick] of [
      [cleric, fighter],
      [fighter, cleric],
    ]) {
      for (let messages = 0; messages < 10; messages++) {
        const vexed = await cleric.do((op) => op.inflict(cleric.actor("Cleric"), [{ type: "vex" }]));
        const respond = (tab, how) => tab.exported.respondToVex(tab.card(vexed), tab.actor("Cleric"), how);
        const writes = table.writes.length;
        const first = respond(slow, "fight");
        for (let count = 0; count < messages; count++) await table.clock.step(0);
        slow.lines.toServer.isHeld = true;
        const second = respond(quick, "flight");
        await table.wait(5000);
        slow.lines.toServer.isHeld = false;
        const cards = await table.until(Promise.all([first, second]));

        expect(cards[0].system.topic).toBe(cards[1].system.topic);
        expect(table.writes.slice(writes).filter(({ documentName }) => documentName === "ChatMessage")).toHaveLength(1);
      }
    }
  });
});

describe("Hit Hard", () => {
  const world = worldWith({ Item: [challenge("Fire", 4, { kind: "timer" })] });
  const spread = (gm, more) => ({
    blows: ["Cleric", "Fighter"].map((name) => ({
      actor: gm.actor(name),
      consequences: mark("brawn"),
      defends: false,
    })),
    pools: [],
    ...more,
  });

  it("is one card, with its words, its price and all of its damage", async () => {
    const { gm } = await sitInMemory(["gm"], { world });
    await gm.do((op) => op.changeSuspense(1));
    await gm.do((op) => op.hitHard(spread(gm, { isUnprompted: true, label: "The roof falls" })));
    expect(gm.game.messages.size).toBe(2);
    expect(await gm.view()).toMatchObject({
      title: "Hit Hard",
      label: "The roof falls",
      lines: ["Suspense goes from 1 to 0.", "Cleric marks Brawn.", "Fighter marks Brawn."],
    });
  });

  it("refuses before it charges", async () => {
    const { table, gm } = await sitInMemory(["gm"], { world });
    await gm.do((op) => op.changeSuspense(1));
    const blows = spread(gm, { isUnprompted: true });
    await gm.do(() => gm.actor("Fighter").delete());
    const writes = table.writes.length;
    await expect(gm.do((op) => op.hitHard(blows))).rejects.toMatchObject({ code: "Deleted" });
    expect(table.writes).toHaveLength(writes);
  });

  it("answers for all who shared the risk, and does not land once their roll is undone", async () => {
    const { gm, cleric, fighter } = await sitInMemory(["gm", "cleric", "fighter"], { world });
    cleric.faces.push(2);
    fighter.faces.push(1);
    const rolled = await cleric.do(() => rollWits(cleric));
    await fighter.press(rolled, "I said I'd assist");
    const from = { card: gm.card(rolled), awaiting: [uuidOf("Cleric"), uuidOf("Fighter")] };
    const awaiting = () => gm.exported.awaitingTrouble(gm.exported.resolutionOf(from.card));
    const hit = await gm.do((op) => op.hitHard(spread(gm), from));
    expect(awaiting()).toEqual([]);
    await gm.press(hit, "Undo");
    expect(awaiting()).toEqual(from.awaiting);

    await cleric.press(rolled, "Undo");
    await expect(gm.do((op) => op.hitHard(spread(gm), from))).rejects.toThrow(
      "The card that this follows from has been undone.",
    );
    expect(gm.actor("Cleric").system.stats.brawn.marked).toBe(false);
  });
});

describe("who is absent", () => {
  it("comes back with an undo of the session's end, and a latecomer is present", async () => {
    const { gm, fighter } = await sitInMemory(["gm", "fighter"]);
    await gm.do((op) => op.api.startSession({ actors: [gm.actor("Cleric"), gm.actor("Wizard")] }));
    await gm.press(await gm.do((op) => op.api.endSession({ actors: [gm.actor("Cleric")] })), "Undo");
    expect(gm.exported.absentees()).toEqual([uuidOf("Fighter"), uuidOf("Rogue")]);
    await fighter.do((op) => op.passTime("sessionStart", { actors: [fighter.actor("Fighter")], alone: true }));
    expect(gm.exported.absentees()).toEqual([uuidOf("Rogue")]);
  });
});
