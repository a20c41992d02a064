import { describe, expect, it } from "vitest";
import { DEFAULT_ASSUMPTIONS, flipped } from "../../tools/practice-table/shared/assumptions.ts";
import { forEachGeneration, openTable, userIdOf } from "../table/support/index.ts";
import { FIXTURE_SYSTEM } from "./fixture.ts";

it("flips every assumption, or those that are named", () => {
  expect(Object.keys(flipped("all"))).toEqual(Object.keys(DEFAULT_ASSUMPTIONS));
  expect(flipped("integersRound, formsCastValues")).toEqual({ integersRound: false, formsCastValues: false });
  expect(flipped("")).toEqual({});
  expect(() => flipped("integers")).toThrow('no assumption called "integers"');
});

const EXPECTED = {
  "as expected": { form: { size: 2, tag: ["a", "b"] }, face: 6, taker: "a", actorsAtSetup: true, actors: ["Hidden"] },
  flipped: { form: { size: "2", tag: "b" }, face: 1, taker: "mark", actorsAtSetup: false, actors: [] },
};

forEachGeneration((generation) => {
  describe.each(Object.entries(EXPECTED))("with the assumptions %s", (way, expected) => {
    it("forms, dice, enrichers, start-up and hidden documents follow them", async () => {
      const table = await openTable({
        generation,
        systemDir: FIXTURE_SYSTEM,
        seed: { Actor: [{ name: "Hidden", type: "hero", ownership: { default: 0 } }] },
        assumptions: flipped(way === "flipped" ? "all" : ""),
      });
      const player = await table.join("Player 1");
      await player.route("**/fixture.mjs", async (route) => {
        const listener = 'Hooks.once("setup", () => (globalThis.actorsAtSetup = Boolean(game.actors)));';
        const response = await route.fetch();
        await route.fulfill({ response, body: `${await response.text()}\n${listener}` });
      });
      await player.reload();
      await player.waitForFunction(() => globalThis.game?.ready);

      const seen = await player.evaluate(async () => {
        const form = document.createElement("form");
        form.innerHTML =
          '<input type="number" name="size" value="2"><input name="tag" value="a"><input name="tag" value="b">';
        CONFIG.Dice.randomUniform = () => 0.01;
        CONFIG.TextEditor.enrichers.push({
          pattern: /\[\[\/r 4d6\]\]/g,
          enricher: () => document.createElement("mark"),
        });
        const html = await foundry.applications.ux.TextEditor.enrichHTML("[[/r 4d6]]");
        return {
          form: new foundry.applications.ux.FormDataExtended(form).object,
          face: (await new Roll("1d6").evaluate()).total,
          taker: /^<(\w+)/.exec(html)[1],
          actorsAtSetup: globalThis.actorsAtSetup,
          actors: game.actors.map(({ name }) => name),
        };
      });
      expect(seen).toEqual(expected);

      const gm = await table.join("Gamemaster");
      const update = (changes) => gm.evaluate((data) => game.actors.contents[0].update(data).then(() => true), changes);
      const names = () => expect.poll(() => player.evaluate(() => game.actors.map(({ name }) => name)));
      await update({ name: "Shown", ownership: { [userIdOf("Player 1")]: 2 } });
      await names().toEqual(["Shown"]);
      await update({ name: "Hidden", ownership: { [userIdOf("Player 1")]: 0 } });
      await names().toEqual(expected.actors);
    });
  });
});
