/** What macros, modules and translations rely on, run from the guides that describe it. */
import { expect, it } from "vitest";
import { blocksIn } from "../cli/guide.ts";
import { dialog, expectOutcomes, expectText, expectValue, notices, sharedTable } from "./support/game.ts";
import { forEachGeneration, scriptDice } from "./support/index.ts";

const runMacro = (page, code) => page.evaluate(`(async () => { ${code} })()`);

forEachGeneration((generation) => {
  const at = sharedTable(generation, []);

  it("runs the API guide's examples", async () => {
    const { gm } = at;
    const [, api, exploring, macro, hook] = blocksIn("api.md", "js");
    await runMacro(gm, hook);
    // 3 Brawn and a spark, one thorn, and then the gate's four dice.
    await scriptDice(gm, [6, 6, 1, 1, 2, 1, 2, 3, 6]);
    await runMacro(gm, api);
    await expectOutcomes(gm).toEqual(["critical"]);
    await expectText(notices(gm)).toContain("The bards will sing");
    await expectValue(gm, "Fighter", "stats.wits.marked").toBe(true);
    await expectValue(gm, "The gate", "pool.value").toBe(1);
    await runMacro(gm, exploring);
    const labels = () => Object.values(game.actors.getName("The Marches").system.points).map(({ label }) => label);
    expect(await gm.evaluate(labels)).toEqual(["Emberwick"]);
    await runMacro(gm, macro);
    await expectText(dialog(gm)).toContain("Fighter");
  });

  it("gives Babele a mapping that translates the guide's example", async () => {
    const { entries } = JSON.parse(blocksIn("translating.md", "json")[0]);
    await runMacro(at.gm, blocksIn("translating.md", "js")[0]);
    const { talent, registered, exported } = await at.gm.evaluate(async (translation) => {
      const seen = {};
      Hooks.callAll("babele.init", {
        register: (module) => (seen.registered = module),
        registerConverters: (converters) => (seen.converters = converters),
        registerMapping: (mapping) => (seen.mapping = mapping),
      });
      const twins = await game.packs.get("grimwild-community.talents").getDocuments({ name: "Channel Divinity" });
      const original = twins.find(({ system }) => system.editions.includes("preview"));
      const data = original.toObject();
      for (const [field, words] of Object.entries(translation)) {
        const mapped = seen.mapping.Item[field] ?? field;
        const path = mapped.path ?? mapped;
        const value = mapped.converter
          ? seen.converters[mapped.converter](foundry.utils.getProperty(data, path), words)
          : words;
        foundry.utils.setProperty(data, path, value);
      }
      const exported = seen.converters[seen.mapping.Item.rules.converter].extract(original.system.rules);
      return { talent: new CONFIG.Item.documentClass(data).toObject(), registered: seen.registered, exported };
    }, entries["Channel Divinity"]);

    expect(registered.lang).toBe("fr");
    expect(exported).toMatchObject({ "Major rite": "Major rite", Cast: "Cast" });
    expect(talent.system).toMatchObject({
      key: "channel-divinity",
      description: "<p>Votre dieu agit à travers vous.</p>",
      rules: {
        trackers: { major: { label: "Rite majeur", kind: "pool" }, minorA: { label: "First minor rite" } },
        choices: { major: { from: expect.arrayContaining(["Guérison", "Wrath"]) } },
        offers: { cast: { label: "Lancer", pick: ["major", "minorA", "minorB"] } },
      },
    });
  });
});
