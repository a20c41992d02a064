import { expect, it } from "vitest";
import {
  button,
  card,
  cards,
  closeWindows,
  dialog,
  expectCount,
  expectOutcomes,
  expectText,
  expectValue,
  notices,
  openSheet,
} from "./support/game.ts";
import { forEachGeneration, reload } from "./support/index.ts";
import { confirmMove, giveMoves, makeMove, openMove, pick, sitDownForMoves } from "./support/moves.ts";

forEachGeneration((generation) => {
  it("plays a duel, a choke over two rolls, and a flaw invoked by another player", async () => {
    const { gm, cleric: brand, fighter: wren } = await sitDownForMoves(generation, ["gm", "cleric", "fighter"]);

    // On 2d6 + 2, 15 throws of 36 make 10 or more.
    const form = await openMove(brand, "Brand", "Melee", { targetId: "Ogre" });
    await expectText(form.locator('[data-odds="success"] dd')).toBe("41.7%");
    await confirmMove(brand, [3, 3]);
    await expectOutcomes(wren).toEqual(["tie"]);
    await expectCount(button(card(wren, "Choose 2"), "Choose 2")).toBe(0);
    await expectCount(button(card(gm, "Choose 2"), "Choose 2")).toBe(0);
    const picks = await pick(brand, "Choose 2", ["Deal 1 more"]);
    await expectText(notices(brand)).toContain("Pick exactly 2");
    await picks.getByLabel("Take 1 less").check();
    await button(picks, "Confirm").click();
    // Sword 3 + 1 − armor 1, and club 4 − 1 − armor 1.
    await expectValue(gm, "Ogre", "health.value").toBe(3);
    await expectValue(gm, "Brand", "health.value").toBe(2);
    await button(card(brand, "Ogre takes 3 harm"), "Undo").click();
    await expectValue(gm, "Ogre", "health.value").toBe(0);
    await expectValue(gm, "Brand", "health.value").toBe(0);

    await giveMoves(brand, "Brand", ["Constrict"]);
    await makeMove(brand, "Brand", "Constrict", { targetId: "Ogre" }, [4, 4]);
    await expectCount(button(card(brand, "3 hold to spend"), /hold\)/)).toBe(3);
    await expectCount(button(brand, /pass out/)).toBe(0);
    await makeMove(brand, "Brand", "Constrict", {}, [1, 2]);
    const fate = card(gm, "Fate intervenes");
    await fate.getByLabel("What happens").fill("The floor gives way");
    await button(fate, "Announce").click();
    await expectCount(cards(wren, "The floor gives way")).toBe(1);
    await button(card(brand, "4 hold to spend"), "They pass out (4 hold)").click();
    await expectText(card(wren)).toContain("They pass out");
    await expectValue(gm, "Brand", "moves.hold").toEqual({});

    await makeMove(wren, "Wren", "Invoke Flaw", { targetId: "Brand", label: "You insult the duke" });
    await expectValue(gm, "Wren", "willpower.value").toBe(1);
    await button(card(brand, "You insult the duke"), "Respond with Tragic Flaw").click();
    await pick(brand, "Choose 1", ["gain Experience"]);
    await expectValue(gm, "Brand", "xp").toBe(1);
    await expectCount(button(brand, "Respond with Tragic Flaw")).toBe(0);

    await giveMoves(brand, "Brand", ["Threaten"]);
    await makeMove(brand, "Brand", "Threaten", { targetId: "Wren" }, [6, 6]);
    await reload(wren);
    await expectCount(button(card(brand, "Wren: Choose 1"), "Choose 1")).toBe(0);
    await pick(wren, "Choose 1", ["Submit"]);
    await expectText(card(brand)).toContain("● Submit and comply");
  });

  it("plays a siege led by a hero", async () => {
    const { gm, cleric: brand } = await sitDownForMoves(generation, ["gm", "cleric"]);
    await giveMoves(brand, "Brand", ["Scout and Range", "Artillery", "Besiege", "Resupply"]);

    const scouting = await openMove(brand, "Brand", "Scout and Range");
    await scouting.getByLabel("Wren").check();
    await confirmMove(brand, [3, 3]);
    await expectText(card(brand)).toMatch(/Brand has \+1 forward.*Wren has \+1 forward/s);

    // The forward makes this 8 + 1 + 1, and is used up.
    await makeMove(brand, "Brand", "Artillery", { targetId: "Garrison" }, [4, 4]);
    await expectValue(gm, "Brand", "moves.modifiers").toEqual({});
    await pick(brand, "Choose 1", ["past armor"]);
    await expectValue(gm, "Garrison", "health.value").toBe(2);

    await makeMove(brand, "Brand", "Besiege", {}, [4, 4]);
    await pick(brand, "Choose 2", ["to the garrison", "Their stores"]);
    await expectValue(gm, "Garrison", "health.value").toBe(3);
    await expectValue(gm, "Free Company", "health.value").toBe(3);

    // Only the relationship lifts this to a tie.
    await makeMove(brand, "Brand", "Resupply", { targetId: "Wren" }, [3, 3]);
    await expectValue(gm, "Free Company", "health.value").toBe(1);
    await expectOutcomes(gm).toEqual(["tie", "success", "tie", "tie"]);
    await expectValue(gm, "Brand", "health.value").toBe(0);
  });

  it("needs a GM only to change a foe, refuses Willpower that is not there, and ends a session", async () => {
    const { join, cleric: brand } = await sitDownForMoves(generation, ["cleric"]);
    await makeMove(brand, "Brand", "Move Stealthily", {}, [6, 6]);
    await expectText(card(brand)).toContain("Brand has +1 forward");

    await makeMove(brand, "Brand", "Deal Harm", { targetId: "Ogre", fixed: "5" });
    await expectText(notices(brand)).toContain("A GM must be connected to change Ogre");
    const gm = await join("gm");
    await button(card(brand, "Apply"), "Apply").click();
    await expectValue(gm, "Ogre", "health.value").toBe(4);

    await button(await openSheet(brand, "Brand"), "Willpower 3").click();
    await expectValue(brand, "Brand", "willpower.value").toBe(3);
    await button(await openMove(brand, "Brand", "Invoke Flaw", { targetId: "Wren" }), "Make the move").click();
    await expectText(notices(brand)).toContain("Brand has no Willpower to spare");
    await expectCount(cards(gm, "Invoke Flaw")).toBe(0);
    await closeWindows(brand);
    await button(card(brand, "Target: Ogre"), "Undo").click();
    await expectValue(gm, "Ogre", "health.value").toBe(0);

    // The session ends in a world with no Grimwild characters.
    await gm.evaluate(async () => {
      await Actor.deleteDocuments(game.actors.filter(({ type }) => type === "character").map(({ id }) => id));
      for (const name of ["Brand", "Ogre"]) await game.actors.getName(name).update({ "system.health.value": 2 });
    });
    await button(gm.locator(".gw-bar"), "End the session").click();
    await button(dialog(gm), "End the session").click();
    await expectText(card(brand, "The session ends")).toMatch(/clears 3 Willpower.*clears 1 Health.*temporary/s);
    await expectValue(gm, "Brand", "health.value").toBe(1);
    await expectValue(gm, "Brand", "moves.modifiers").toEqual({});
    await expectValue(gm, "Ogre", "health.value").toBe(2);
  });

  it("shows and loads nothing while it is off, and keeps what was stored", async () => {
    const { gm } = await sitDownForMoves(generation, ["gm"], { isOn: false });
    const downloads = () =>
      gm.evaluate(
        () => performance.getEntriesByType("resource").filter(({ name }) => /scripts\/moves-/.test(name)).length,
      );
    const offered = async () => {
      await gm.evaluate(() => void ui.sidebar.changeTab("actors", "primary"));
      await button(gm.locator("#actors"), /Create/).click();
      const types = await gm.locator('dialog select[name="type"]').innerText();
      await closeWindows(gm);
      const packs = await gm.locator("#compendium").textContent();
      const settings = await gm.evaluate(() => game.settings.settings.get("grimwild-community.movesFormula").config);
      return [types.includes("Hero"), packs.includes("Moves"), settings];
    };
    await gm.evaluate(() => ChatMessage.create({ type: "move", system: { title: "Melee" } }).then(() => true));
    await expectText(card(gm, "Melee")).toContain("which is off");
    await expectText(await openSheet(gm, "Brand")).toContain("which is off");
    await expectText(await openSheet(gm, "Rogue")).not.toContain("Moves");
    await closeWindows(gm);
    expect([await offered(), await downloads()]).toEqual([[false, false, false], 0]);

    await gm.evaluate(() => game.settings.set("grimwild-community", "moves", true).then(() => true));
    await expect.poll(() => gm.locator("#compendium").textContent()).toContain("Moves");
    await reload(gm);
    await expectText(await openSheet(gm, "Brand")).toContain("Sword: 3 harm, melee");
    await closeWindows(gm);
    expect([await offered(), await downloads()]).toEqual([[true, true, true], 1]);
  });
});
