/** Stored worlds keep opening. Mend a failure here with a migration, and never by editing a world. */
import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { FORMAT } from "../../src/convert/migrations/index.ts";
import { apiRoll, button, cardWithId, dialog, expectCount } from "../table/support/game.ts";
import { forEachGeneration, openTable, reload } from "../table/support/index.ts";
import { observe } from "./observe.ts";
import { readJson } from "./public-api.ts";

const WORLDS = "tests/compatibility/worlds";

const systemsOf = (records) => records.map(({ system, items = [] }) => ({ system, items: systemsOf(items) }));

forEachGeneration((generation) => {
  it.each(readdirSync(WORLDS))("the world in %s opens whole, and plays on", async (file) => {
    const { format, observed, world } = readJson(`${WORLDS}/${file}`);
    const table = await openTable({ generation, seed: world });
    const gm = await table.join("Gamemaster");
    await gm.waitForFunction((today) => game.settings.get(game.system.id, "format") === today, FORMAT);
    await reload(gm);
    expect(await observe(gm)).toMatchObject(observed);

    // Without a migration, no stored value may be dropped or changed.
    for (const name of format === FORMAT ? ["Actor", "Item", "ChatMessage"] : []) {
      const loaded = await gm.evaluate((wanted) => game.collections.get(wanted).map((each) => each.toObject()), name);
      expect(systemsOf(loaded)).toMatchObject(systemsOf(world[name]));
    }

    const undrawn = await gm.evaluate(async () => {
      const names = [];
      for (const { sheet, name } of [...game.actors, ...game.items]) {
        if (!(await sheet.render({ force: true })).element.matches(".grimwild-community")) names.push(name);
        await sheet.close({ animate: false });
      }
      return names;
    });
    expect(undrawn).toEqual([]);

    await gm.evaluate(async () => void (await game.macros.getName("Wizard: Wits").execute()));
    await button(dialog(gm), "Roll").waitFor();
    await expectCount(cardWithId(gm, await apiRoll(gm, "Cleric", { stat: "brawn" })).locator("[data-outcome]")).toBe(1);
  });
});
