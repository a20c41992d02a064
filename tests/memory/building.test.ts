import { expect, it } from "vitest";
import { featuresOf, setBond, setEntries, setFeatures } from "../../src/rules/creation/blueprint.ts";
import { surpriseStep } from "../../src/rules/creation/surprise.ts";
import { CATALOGUE } from "../creation/catalogue.ts";
import { sitInMemory } from "./support/table.ts";
import { edit, uuidOf } from "./support/world.ts";

const THEOREMS = ["slow fire", "glass crown", "dire mist", "oil gate"];

async function building() {
  const { wizard } = await sitInMemory(["wizard"]);
  const actor = wizard.actor("Wizard");
  const content = { ...CATALOGUE };
  for (const type of ["path", "talent"]) {
    const items = await wizard.do(() => wizard.game.packs.get(`grimwild-community.${type}s`).getDocuments());
    content[`${type}s`] = items
      .filter(({ system }) => !system.editions.includes("5.3"))
      .map((item) => wizard.exported.copyToCarry(item));
  }
  const revise = (revision) => wizard.do((op) => op.revise(actor, content, revision));
  const set = (changes) => revise((blueprint) => Object.assign(blueprint, changes));
  return { wizard, actor, revise, set, spellcraft: () => actor.items.getName("Spellcraft") };
}

it("brings a talent's choices back with it, after another path or a surprise", async () => {
  const { wizard, actor, revise, set, spellcraft } = await building();
  await set({ path: "wizard" });
  await revise((blueprint) => setEntries(blueprint, "spellcraft", "theorems", THEOREMS));
  await wizard.do((op) => op.setChoice(actor, spellcraft().id, "theorems", [...THEOREMS, "from a scroll"]));
  const { state } = spellcraft().system;
  expect(state.extraEntries).toEqual({ theorems: 1 });

  await set({ path: "warlock", talents: ["familiar"] });
  expect(spellcraft()).toBeUndefined();
  await set({ path: "wizard" });
  expect(spellcraft().system.state).toEqual(state);
  await revise((blueprint, catalogue) => Object.assign(blueprint, surpriseStep(blueprint, "path", catalogue, 1)));
  await set({ path: "wizard" });
  expect(spellcraft().system.state).toEqual(state);
});

it("asks before it removes a talent or a path that the player has rewritten", async () => {
  const { wizard, actor, set, spellcraft } = await building();
  await set({ path: "wizard" });
  await wizard.do(() => spellcraft().update({ "system.description": "<p>My own words</p>" }));
  await wizard.do(() => actor.items.getName("Wizard").update({ name: "Hedge mage" }));
  expect(await set({ path: "bard" })).toEqual(["Hedge mage", "Spellcraft"]);
  expect(actor.items.size).toBe(2);
});

it("gives back the XP that was earned at a level", async () => {
  const { wizard, actor, set } = await building();
  await edit(wizard, "Wizard", { "system.xp": 4 });
  const xpAt = async (level) => (await set({ level }), actor.system.xp);
  expect([await xpAt(3), await xpAt(1), await xpAt(2), await xpAt(2)]).toEqual([5, 0, 4, 4]);
});

it("leaves no bond once its word is put back", async () => {
  const { actor, revise } = await building();
  const feel = (text) => revise((blueprint) => setBond(blueprint, { actor: uuidOf("Rogue"), name: "Rogue" }, text));
  await feel("tense");
  expect(Object.values(actor.system.bonds)).toMatchObject([{ text: "tense" }]);
  await feel("");
  expect(actor.system.bonds).toEqual({});
});

it.each([[["long, grey braid"]], [["a limp", "long, grey braid", "a whisper"]], [["a limp", "a whisper"]]])(
  "keeps the features %j apart",
  (features) => {
    const blueprint = {};
    setFeatures(blueprint, features);
    expect(featuresOf(blueprint)).toEqual(features);
  },
);
