import { expect, it } from "vitest";
import { button, edit, expectCount, expectText, expectValue, notices, openSheet, sharedTable } from "./support/game.ts";
import { forEachGeneration } from "./support/index.ts";
import { expectOutcome, expectTracker, rollShowing, tick } from "./support/talents.ts";

const RULES = {
  trackers: { grit: { label: "Grit", kind: "points", max: { base: 2, plusOneAt: [3] }, reset: "session" } },
  offers: { "i-dig-deep": { label: "I dig deep", when: "before", cost: { spend: "grit" }, do: [{ dice: 1 }] } },
};

const choose = (within, name, label) => within.getByRole("combobox", { name, exact: true }).selectOption({ label });
const box = (within, name) => within.locator(`input[aria-label="${name}"]`);

async function openEditor(gm, system) {
  await gm.evaluate((data) => Item.create(data).then(() => true), { name: "Stubborn", type: "talent", system });
  const sheet = await openSheet(gm, "Stubborn", "edit");
  await button(sheet, "Edit the rules").click();
  return { sheet, editor: gm.locator(".gw-editor") };
}

forEachGeneration((generation) => {
  const table = sharedTable(generation, ["fighter"]);

  it("makes a new talent that adds a die, costs a use and refills", async () => {
    const { gm, fighter } = table;
    const { editor } = await openEditor(gm, {});
    const [trackers, offers] = ["Trackers", "Offers"].map((name) => editor.getByRole("group", { name, exact: true }));
    const preview = editor.getByRole("region", { name: "Preview" });

    await button(editor, "Add a tracker").click();
    await expectText(preview).toContain('"Label" is blank');
    await box(trackers, "Label").fill("Grit");
    await choose(trackers, "Refills", "Each session");
    await choose(trackers, "Maximum", "Grows with level");
    await box(trackers, "At level 1").fill("2");
    await box(trackers, "+1 at levels 1").fill("3");
    await button(editor, "Add an offer").click();
    await box(offers, "Label").fill("I dig deep");
    await button(offers, "Add an effect").click();
    await expectText(preview).toContain('"Add dice" means nothing at the moment');
    await choose(offers, "Appears", "Tick before a roll");
    await choose(offers, "Add a cost…", "Spend from");
    await box(offers, "Spend from").fill("grot");
    await expectText(preview).toContain('Nothing has the key "grot"');
    await box(offers, "Spend from").fill("Grit");
    await box(trackers, "Label").fill("Nerve");
    await expect.poll(() => box(offers, "Spend from").inputValue()).toBe("nerve");
    await box(trackers, "Label").fill("Grit");
    await expectCount(preview.locator(".gw-warning")).toBe(0);
    await preview.getByRole("combobox").selectOption("3");
    await expectCount(preview.locator(".gw-dot")).toBe(3);
    await button(editor, "Save").click();
    await expectValue(gm, "Stubborn", "rules").toEqual(RULES);

    await gm.evaluate(async () => {
      await game.actors.getName("Fighter").createEmbeddedDocuments("Item", [game.items.getName("Stubborn").toObject()]);
    });
    const sheet = await openSheet(fighter, "Fighter");
    await expectTracker(sheet, "grit").toBe(2);
    await button(sheet, "Roll Brawn").click();
    await tick(fighter, /I dig deep/);
    // Brawn is 3, so only the talent's die can show the 6.
    await expectOutcome(await rollShowing(fighter, [1, 2, 3, 6])).toBe("perfect");
    await expectTracker(sheet, "grit").toBe(1);
    await gm.evaluate(() => game.system.api.startSession().then(() => true));
    await expectTracker(sheet, "grit").toBe(2);
  });

  it("warns once before it saves over newer rules, and stays open if nothing was stored", async () => {
    const { gm } = table;
    const { editor } = await openEditor(gm, { rules: RULES });
    await button(editor, "Remove I dig deep").click();
    await edit(gm, "Stubborn", { "system.rules.trackers.grit.label": "Nerve" });
    await button(editor, "Save").dblclick({ delay: 50 });
    await expectText(notices(gm)).toContain("changed since you opened them");
    await expectValue(gm, "Stubborn", "rules.trackers.grit.label").toBe("Nerve");

    await gm.evaluate(() => Hooks.once("preUpdateItem", () => false));
    await button(editor, "Save").click();
    await expectText(notices(gm)).toContain("did not store the change to Stubborn");
    await button(editor, "Save").click();
    await expectValue(gm, "Stubborn", "rules").toEqual({ trackers: RULES.trackers });
  });

  it("keeps unsaved work when its window closes, and removes an offer for good", async () => {
    const { gm } = table;
    const { sheet, editor } = await openEditor(gm, { rules: RULES });
    await button(editor, "Remove I dig deep").click();
    await expectCount(editor.locator("details")).toBe(1);
    await editor.locator('[data-action="close"]').click();
    await editor.waitFor({ state: "detached" });
    await expectValue(gm, "Stubborn", "rules").toEqual(RULES);

    await button(sheet, "Edit the rules").click();
    await button(editor, "Save").click();
    await expectValue(gm, "Stubborn", "rules").toEqual({ trackers: RULES.trackers });
    await expectText(sheet).not.toContain("I dig deep");
  });
});
