import { describe, expect, it } from "vitest";
import { DEFAULT_ASSUMPTIONS, flipped } from "../../tools/practice-table/shared/assumptions.ts";
import { forEachGeneration, openTable, userIdOf } from "../table/support/index.ts";
import { FIXTURE_SYSTEM } from "./fixture.ts";
import { createHero, openSheet, openWindowsTable, TEMPLATES } from "./windows-table.ts";

it("flips every assumption, or those that are named", () => {
  expect(Object.keys(flipped("all"))).toEqual(Object.keys(DEFAULT_ASSUMPTIONS));
  expect(flipped("integersRound, formsCastValues")).toEqual({ integersRound: false, formsCastValues: false });
  expect(flipped("all,-integersRound")).toEqual({ ...flipped("all"), integersRound: undefined });
  expect(() => flipped("all,-integers")).toThrow('no assumption called "-integers"');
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

    it("partials, a removed editor, a focused id and the ownership of a player's new item follow them", async () => {
      const isFlipped = way === "flipped";
      const table = await openWindowsTable(generation, { assumptions: flipped(isFlipped ? "all" : "") });
      const [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player 1")]);
      const id = await createHero(gm);
      const sheet = await openSheet(player, id);

      const lines = await player.evaluate(
        (path) => foundry.applications.handlebars.renderTemplate(path, { lines: "one\ntwo" }),
        `${TEMPLATES}/indented.hbs`,
      );
      expect(lines.trim()).toBe(isFlipped ? "one\n  two" : "one\ntwo");

      await sheet.getByRole("button", { name: "Edit text" }).click();
      await player.keyboard.type("Unsaved");
      const saves = await sheet.locator("prose-mirror").evaluate((editor) => {
        let count = 0;
        editor.addEventListener("change", () => count++);
        editor.remove();
        return count;
      });
      expect(saves).toBe(isFlipped ? 1 : 0);

      const rendering = await sheet.getByLabel("Scratch").evaluate((input, id) => {
        Object.assign(input, { id: "Item.5" }).focus();
        const done = game.actors.get(id).sheet.render();
        return done.then(() => "drawn", String);
      }, id);
      expect(rendering).toContain(isFlipped ? "not a valid selector" : "drawn");

      if (isFlipped) table.expectError("only by a GM");
      const isCreated = await player.evaluate(
        ([id, ownership]) =>
          game.actors
            .get(id)
            .createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear", ownership }])
            .then(Boolean, () => false),
        [id, { [userIdOf("Gamemaster")]: 3 }],
      );
      expect(isCreated).toBe(!isFlipped);
    });
  });
});
