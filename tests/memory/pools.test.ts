import { describe, expect, it } from "vitest";
import { idOf } from "../table/support/party.ts";
import { sitInMemory } from "./support/table.ts";
import { challenge, edit, uuidOf, worldWith } from "./support/world.ts";

const PLAIN = { suspense: { value: 0, max: 0 } };

const minus = (op, document, path, pool) => op.stepValue(document, { path, by: "-1", pool });

const ROUTES = {
  "a throw": (gm, { ref }) => (gm.faces.push(1), gm.do((op) => op.rollPool(ref))),
  "the minus button": (gm, { document, path, ref }) => gm.do((op) => minus(op, document, path, ref)),
  "an edit": (gm, { document, path }) => gm.do(() => document.update({ [path]: 0 })),
};

describe.each(Object.entries(ROUTES))("a pool that reaches 0d by %s", (_, empty) => {
  async function linesOf(system, { path = "system.pool.value", place = "", max = 1 } = {}) {
    const pool = { ...challenge("Fire", 1), system: { ...PLAIN, inPlay: true, pool: { value: 1, max }, ...system } };
    const { gm } = await sitInMemory(["gm"], { world: worldWith({ Item: [pool] }) });
    const document = gm.item("Fire");
    await empty(gm, { document, path, ref: document.uuid + place });
    expect(gm.game.messages.size).toBe(1);
    return {
      lines: (await gm.view()).lines.filter((line) => line !== "Fire goes from 1d to 0d."),
      system: document.system,
    };
  }

  it("is a victory if it was a task", async () => {
    expect((await linesOf({ kind: "task" })).lines).toEqual(["Victory: Fire is overcome."]);
  });

  it("is trouble if it was pressure, names its fate, and refills if it repeats", async () => {
    const { lines, system } = await linesOf(
      { kind: "pressure", repeats: true, fail: { text: "the roof falls" } },
      { max: 4 },
    );
    expect(lines).toEqual([
      "Trouble: Fire has run out, and comes to pass. What follows: the roof falls.",
      "Fire goes from 0d to 4d.",
    ]);
    expect(system.pool.value).toBe(4);
  });

  it("is a defeat if it was a fail timer", async () => {
    const fail = { text: "Burnt", pool: { value: 1, max: 4 } };
    const { lines, system } = await linesOf({ fail }, { path: "system.fail.pool.value", place: "#fail" });
    expect([lines.at(-1), system.failed]).toEqual(["Defeat: Fire has reached its fail state.", true]);
  });

  it("brings a condition's fate", async () => {
    const conditions = { cut: { name: "Bleeding out", duration: "urgent", fate: "death", pool: { value: 1, max: 4 } } };
    const { gm } = await sitInMemory(["gm"], { world: worldWith({ changes: { Cleric: { system: { conditions } } } }) });
    const document = gm.actor("Cleric");
    await empty(gm, { document, path: "system.conditions.cut.pool.value", ref: `${document.uuid}#condition.cut` });
    expect((await gm.view()).lines.at(-1)).toBe("Bleeding out has run its course. Cleric now faces death.");
  });
});

it("three fast presses take three dice, and say nothing", async () => {
  const { gm } = await sitInMemory(["gm"], { world: worldWith({ Item: [challenge("Fire", 5)] }) });
  const fire = gm.item("Fire");
  await gm.do((op) => Promise.all([1, 2, 3].map(() => minus(op, fire, "system.pool.value", fire.uuid))));
  expect([fire.system.pool.value, gm.game.messages.size]).toEqual([2, 0]);
});

it("preparing a pool announces nothing", async () => {
  const Item = [challenge("Away", 4, { inPlay: false }), challenge("Resized", 4)];
  const { gm } = await sitInMemory(["gm"], { world: worldWith({ Item }) });
  await edit(gm, "Away", { "system.pool.value": 0 });
  await edit(gm, "Resized", { "system.pool.max": 0 });
  expect(gm.game.messages.size).toBe(0);
});

it("deleting a middle wave leaves the last one waiting for the first", async () => {
  const Item = [
    challenge("First", 4),
    challenge("Second", 6, { follows: idOf("First") }),
    challenge("Third", 8, { follows: idOf("Second") }),
  ];
  const { gm } = await sitInMemory(["gm"], { world: worldWith({ Item }) });
  await gm.do(() => gm.item("Second").delete());
  expect(gm.exported.findPool(uuidOf("Third", "Item")).lockedBy).toBe("First");
});

it("the faction turn passes by a campaign pool that is out of play", async () => {
  const Item = [challenge("War", 1, { kind: "campaign" }), challenge("Plague", 1, { kind: "campaign", inPlay: false })];
  const { gm } = await sitInMemory(["gm"], { world: worldWith({ Item }) });
  gm.faces.push(1, 1);
  await gm.do((op) => op.factionTurn());
  expect(["War", "Plague"].map((name) => gm.item(name).system.pool.value)).toEqual([0, 1]);
});

it("a fail state is paid for with the challenge's own suspense first", async () => {
  const { gm } = await sitInMemory(["gm"], {
    world: worldWith({ Item: [challenge("Fire", 4, { fail: { text: "Burnt" } })] }),
  });
  await gm.do((op) => op.lockDown(gm.item("Fire")));
  expect(gm.item("Fire").system).toMatchObject({ failed: true, suspense: { value: 1 } });
});
