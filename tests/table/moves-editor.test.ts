import { expect, it } from "vitest";
import { button, card, closeWindows, expectText, expectValue, openSheet } from "./support/game.ts";
import { forEachGeneration } from "./support/index.ts";
import { makeMove, sitDownForMoves } from "./support/moves.ts";

forEachGeneration((generation) => {
  it("a move written in the editor is played with the table's own dice", async () => {
    const { gm } = await sitDownForMoves(generation, ["gm"]);
    await gm.evaluate(async () => {
      await game.settings.set("grimwild-community", "movesFormula", "3d8kh2");
      await game.settings.set("grimwild-community", "movesSuccess", 15);
      await Item.create({ name: "Rally", type: "move", system: { group: "basic" } });
    });
    await button(await openSheet(gm, "Rally", "edit"), "Edit the rules").click();
    const editor = gm.locator(".gw-editor");
    await editor.getByLabel("Add to the move…").selectOption({ label: "Stats" });
    await editor.getByLabel("Charm").check();
    await expectText(editor.getByRole("alert")).toContain('A rolled move needs "success"');
    await editor.getByLabel("Add to a success…").selectOption({ label: "Effects" });
    await editor.getByRole("combobox", { name: "Effects 1", exact: true }).selectOption({ label: "Experience" });
    await editor.getByLabel("Add to a tie…").selectOption({ label: "Text" });
    await editor.getByRole("textbox", { name: "Text" }).fill("A few of them listen.");
    await editor.getByLabel("Add to a failure…").selectOption({ label: "Fate intervenes" });
    await button(editor, "Save").click();
    await expectValue(gm, "Rally", "rules").toEqual({
      stats: ["charm"],
      success: { do: [{ experience: 1 }] },
      tie: { text: "A few of them listen." },
      failure: { fate: true },
    });
    await closeWindows(gm);

    await makeMove(gm, "Brand", "Rally", {}, [7, 2, 7]);
    await expectText(card(gm, "Rally")).toMatch(/Tie \(14\)\s+A few of them listen/);
    await makeMove(gm, "Brand", "Rally", {}, [7, 8, 1]);
    await expectValue(gm, "Brand", "xp").toBe(1);
    expect(await card(gm, "Success").locator(".gw-die.drops").getAttribute("data-face")).toBe("1");
  });
});
