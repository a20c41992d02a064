import { expect, it } from "vitest";
import {
  button,
  card,
  cards,
  closeWindows,
  dialog,
  edit,
  expectCount,
  expectOutcomes,
  expectText,
  expectValue,
} from "./support/game.ts";
import { forEachGeneration, scriptDice } from "./support/index.ts";
import { confirmMove, giveMoves, makeMove, openMove, pick, sitDownForMoves, uuidOf } from "./support/moves.ts";

/** Rolls in the ordinary dialog that a grafted move opens. */
async function rollAction(page, faces) {
  await scriptDice(page, faces);
  await button(dialog(page), "Roll").click();
  await expectCount(page.locator(".gw-dialog")).toBe(0);
  await closeWindows(page);
}

const apply = (page) => button(card(page, "Apply"), "Apply").click();

forEachGeneration((generation) => {
  it("plays a siege led by a Grimwild character, who is then hurt", async () => {
    const { gm, rogue } = await sitDownForMoves(generation, ["gm", "rogue"]);
    await edit(gm, "Free Company", { "system.leader": uuidOf("Rogue") });
    await edit(gm, "Rogue", { "system.bonds.first": { name: "Wren", actor: uuidOf("Wren"), text: "trust", sort: 1 } });
    await giveMoves(rogue, "Rogue", ["Scout and Range", "Artillery", "Besiege", "Resupply"]);

    // Alertness is the rogue's 3d of Agility, which shows a 6 in 91 throws of 216.
    const scouting = await openMove(rogue, "Rogue", "Scout and Range");
    await expectText(scouting.locator('[data-odds="success"] dd')).toBe("42.1%");
    await confirmMove(rogue);
    await rollAction(rogue, [4, 1, 1]);
    await apply(rogue);
    await expectText(card(gm)).toContain("Rogue has +1 forward");
    await expectCount(cards(gm, "Impact move")).toBe(0);

    await makeMove(rogue, "Rogue", "Artillery", { targetId: "Garrison" });
    await rollAction(rogue, [1, 1, 1, 6]);
    await pick(rogue, "Choose 1", ["past armor"]);
    await expectValue(gm, "Garrison", "health.value").toBe(2);
    await expectValue(gm, "Rogue", "moves.modifiers").toEqual({});

    // 2d of Wits, and a thorn that cuts the messy to a grim.
    await makeMove(rogue, "Rogue", "Besiege", { extra: "-1" });
    await rollAction(rogue, [5, 1, 8]);
    await pick(rogue, "Choose 1", ["Their stores"]);
    await expectValue(gm, "Free Company", "health.value").toBe(3);
    await expectCount(cards(gm, "Impact move")).toBe(1);

    // 2d of Presence, and one for the bond.
    await makeMove(rogue, "Rogue", "Resupply", { targetId: "Wren" });
    await rollAction(rogue, [6, 1, 6]);
    await apply(rogue);
    await expectValue(gm, "Free Company", "health.value").toBe(0);
    await expectOutcomes(gm).toEqual(["tie", "messy", "success", "perfect", "failure", "grim", "success", "critical"]);
    // Each move's card grew when its roll came, and the GM's log still follows the newest card.
    const unseen = (log) => log.scrollHeight - log.scrollTop - log.clientHeight;
    await expect.poll(() => gm.locator("#chat .chat-scroll").evaluate(unseen)).toBeLessThan(2);

    await makeMove(gm, "Ogre", "Exchange Harm", { targetId: "Rogue" });
    await expectValue(gm, "Ogre", "health.value").toBe(1);
    await button(card(gm, "Hit Hard: Rogue takes 4 harm"), "Bloodied").click();
    await expectValue(rogue, "Rogue", "harm.bloodied").toBe(true);
    expect(await cards(rogue, "Hit Hard: Rogue").count()).toBe(0);
  });
});
