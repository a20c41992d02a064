/** What a macro does through the API, on both generations. */
import { describe, expect, test } from "vitest";
import { cardsSeenBy, rollOwn, sparkOf, throwing } from "./support/play.ts";
import { sitInMemory } from "./support/table.ts";
import { challenge, edit, worldWith } from "./support/world.ts";

describe.each([13, 14])("in v%i, the API", (generation) => {
  const sit = (seats, more = {}) => sitInMemory(seats, { generation, world: worldWith(more) });

  test("takes damage up the whole ladder", async () => {
    const { gm } = await sit(["gm"]);
    for (const damage of [{ mark: "wits" }, { mark: "wits" }, { harm: "rattled" }, { harm: "bloodied" }])
      await gm.do(({ api }) => api.inflict(gm.actor("Cleric"), damage));
    expect(gm.actor("Cleric").system.harm).toEqual({ bloodied: false, rattled: true, desperate: true, dropped: true });
    const views = await Promise.all(cardsSeenBy(gm).map((card) => gm.view(card)));
    expect(views.flatMap(({ lines }) => lines)).toEqual([
      "Cleric marks Wits.",
      "Cleric has Wits marked already, so it becomes harm.",
      "Cleric is Rattled.",
      "Cleric is Rattled a second time.",
      "Cleric is Desperate.",
      "Cleric is Dropped, and out of the scene.",
    ]);
  });

  test("throws what the throw before left, even when called at once", async () => {
    const { gm } = await sit(["gm"], { Item: [challenge("Gate", 4)] });
    const throws = await throwing(gm, [1, 2, 5, 6, 1, 4, 3], ({ api }) =>
      Promise.allSettled([1, 2, 3, 4].map(() => api.rollPool(gm.item("Gate")))),
    );
    expect(throws.map(({ value, reason }) => value?.system.faces.length ?? reason.message)).toEqual([
      4,
      2,
      1,
      "Gate is at 0d, so there is nothing to roll.",
    ]);
  });

  test("starts a session for the players' characters alone", async () => {
    const { gm, cleric } = await sit(["gm", "cleric"]);
    await gm.do(() => gm.window.Actor.create({ name: "Extra", type: "character" }));
    await edit(gm, "Cleric", { "system.story.value": 0, "system.harm.bloodied": true });
    await gm.do(({ api }) => api.startSession());
    expect(cleric.actor("Cleric").system).toMatchObject({ story: { value: 2 }, harm: { bloodied: true } });
    expect([sparkOf(gm, "Wizard", "Extra"), cleric.exported.currentSuspense()]).toEqual([[1, 0], 1]);
  });

  test("refuses a stat that there is not, spark that is not held, and another's character", async () => {
    const { cleric } = await sit(["cleric"]);
    for (const [name, options, message] of [
      ["Cleric", { stat: "luck" }, '"luck" is not one of brawn, agility, wits, and presence.'],
      ["Cleric", { stat: "wits", spark: 1 }, "Cleric has 0 spark, which is not enough."],
      ["Fighter", { stat: "wits" }, "You may not make that change to Fighter."],
    ])
      await expect(cleric.do(({ api }) => api.roll(cleric.actor(name), options))).rejects.toThrow(message);
  });

  test("lets a hook change or stop a roll, and tells another of the outcome", async () => {
    const { cleric } = await sit(["cleric"]);
    const { Hooks } = cleric.window;
    const heard = [];
    Hooks.once("grimwild-community.preRoll", () => false);
    expect(await rollOwn(cleric, [], { stat: "wits" })).toBeUndefined();
    Hooks.once("grimwild-community.preRoll", (_, plan) => void plan.dice.push({ source: "extra", label: "Luck" }));
    Hooks.once("grimwild-community.roll", (message, outcome) => heard.push(message.type, outcome));
    await rollOwn(cleric, [1, 5], { stat: "wits" });
    expect([heard, cleric.game.messages.size]).toEqual([["roll", "messy"], 1]);
  });

  test("writes one message and one actor update for a roll, while its job is open", async () => {
    const { table, cleric } = await sit(["gm", "cleric"]);
    await edit(cleric, "Cleric", { "system.spark.value": 2, "system.stats.wits.marked": true });
    const before = table.writes.length;
    await rollOwn(cleric, [1, 2, 8], { stat: "wits", spark: 1 });
    expect(table.writes.slice(before).map(({ action, documentName }) => `${action} ${documentName}`)).toEqual([
      "update User",
      "update Actor",
      "create ChatMessage",
      "update User",
    ]);
    expect(sparkOf(cleric, "Cleric")).toEqual([2]);
  });
});
