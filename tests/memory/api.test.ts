import { expect, it } from "vitest";
import { sitInMemory } from "./support/table.ts";

it.each([
  [(api, actor) => api.rest({ actors: actor }), '"actors" must be an array, not Actor.'],
  [(api, actor) => api.roll(actor, null), '"options" must be an object, not null.'],
  [(api, actor) => api.inflict(actor, "bloodied"), '"options" must be an object, not "bloodied".'],
  [(api) => api.endSession({ bonus: "yes" }), '"bonus" must be true or false, not "yes".'],
  [(api) => api.downtime({ cured: [3] }), '"cured" must be a text, not 3.'],
  [
    (api, actor) => api.roll(actor, { stat: "wits", thorns: "1" }),
    'Thorns must be a whole number from 0 to 100, not "1".',
  ],
])("the API names a bad argument: %#", async (call, message) => {
  const { gm } = await sitInMemory(["gm"]);
  await expect(gm.do(({ api }) => call(api, gm.actor("Cleric")))).rejects.toThrow(message);
  expect(gm.game.messages.size).toBe(0);
});

it("the API passes time only for a GM", async () => {
  const { cleric } = await sitInMemory(["gm", "cleric"]);
  const actor = cleric.actor("Cleric");
  await expect(cleric.do(({ api }) => api.endSession({ actors: [actor], alone: true, bonus: true }))).rejects.toThrow(
    /GM/,
  );
  expect(actor.system.xp).toBe(0);
});
