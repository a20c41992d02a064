/** Macros keep working. A later version may add to what is tested here, and may change none of it. */
import { expect, it } from "vitest";
import { createChallenge, sitDown } from "../table/support/game.ts";
import { forBothGenerations, scriptDice } from "../table/support/index.ts";
import { publicApi, readJson, RECORD_FILE } from "./public-api.ts";

it("every recorded name still exists", async () => {
  const today = await publicApi((await sitDown(14, ["gm"])).gm);
  const gone = Object.entries(readJson(RECORD_FILE)).flatMap(([group, names]) =>
    names.filter((name) => !today[group].includes(name)).map((name) => `${group}: ${name}`),
  );
  expect(gone).toEqual([]);
});

forBothGenerations((generation) => {
  it("a macro written for the first version does the same", async () => {
    const { gm } = await sitDown(generation, ["gm"]);
    await createChallenge(gm, "Gate", 4);
    // Brawn 3 and a spark, against a thorn and bloodied. Then two throws of the pool.
    await scriptDice(gm, [...[1, 2, 3, 6, 7, 1], ...[1, 4, 5, 6], ...[2, 3, 4]]);
    const seen = await gm.evaluate(async () => {
      const { api, macros } = game.system;
      const [fighter, gate] = [game.actors.getName("Fighter"), game.items.getName("Gate")];
      const heard = [];
      const listeners = {
        preRoll: (actor, plan) => [actor.name, plan.stat],
        roll: (message, outcome) => [message.documentName, outcome],
        prePoolRoll: (pool) => [pool.name, pool.dice],
        poolRoll: (message, remaining) => [message.documentName, remaining],
      };
      for (const [hook, read] of Object.entries(listeners)) {
        Hooks.on(`grimwild-community.${hook}`, (...args) => void heard.push([hook, ...read(...args)].join(" ")));
      }
      await fighter.update({ "system.story.value": 0 });
      await api.startSession();
      await fighter.update({ "system.spark.value": 2 });
      await api.inflict(fighter, { harm: "bloodied" });
      await api.inflict(fighter, { mark: "wits" });
      const message = await api.roll(fighter, { stat: "brawn", thorns: 1, spark: 1 });
      await api.rollPool(gate);
      await macros.rollPool(gate.uuid);
      const { spark, story, harm, stats } = fighter.system;
      return {
        heard,
        shown: (await message.renderHTML()).querySelector("[data-outcome]").dataset.outcome,
        values: [spark.value, story.value, harm.bloodied, stats.wits.marked, gate.system.pool.value],
        rules: [
          api.rules.resolveAction({ dice: [6, 6], thorns: [8] }).outcome,
          api.rules.actionOdds({ dice: 1 }).grim,
          api.rules.resolvePool([3, 4]).remaining,
          api.rules.expectedRolls(1),
          api.rules.levelFor(10, { slow: true }),
          api.rules.resolveMove({ dice: [4, 4], modifier: 2 }).result,
        ],
      };
    });
    expect(seen).toEqual({
      heard: [
        "preRoll Fighter brawn",
        "roll ChatMessage messy",
        "prePoolRoll Gate 4",
        "poolRoll ChatMessage 3",
        "prePoolRoll Gate 3",
        "poolRoll ChatMessage 1",
      ],
      shown: "messy",
      values: [1, 2, true, true, 1],
      rules: ["critical", 0.5, 1, 2, 3, "success"],
    });
  });
});
