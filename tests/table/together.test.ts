import { expect, test } from "vitest";
import {
  apiRoll,
  button,
  call,
  card,
  cards,
  cardWithId,
  createChallenge,
  dialog,
  edit,
  expectCount,
  expectOutcomes,
  expectSuspense,
  expectText,
  expectValue,
  notices,
  sitDown,
  withDocument,
} from "./support/game.ts";
import { forEachGeneration, reload, scriptDice } from "./support/index.ts";

/** Presses the buttons in their pages at the same moment, once all are there. */
async function pressTogether(...buttons) {
  const handles = await Promise.all(buttons.map((one) => one.elementHandle()));
  await Promise.all(handles.map((handle) => handle.evaluate((element) => element.click())));
}

const isIdle = (page) => expectCount(page.locator("#chat [aria-busy]")).toBe(0);

forEachGeneration((generation) => {
  test("four characters answer one call in any order, and a double click hits once", async () => {
    const { gm, cleric, fighter, rogue, wizard } = await sitDown(generation, [
      "gm",
      "cleric",
      "fighter",
      "rogue",
      "wizard",
    ]);
    await call(gm, { Roll: "Defense roll", Stat: "Agility" }, "Ask everyone");
    const answer = (page) => button(card(page, "Call:"), "Roll");
    for (const [page, faces] of [
      [cleric, [1, 2]],
      [fighter, [6, 1]],
      [rogue, [2, 6, 1]],
      [wizard, [5, 1]],
    ])
      await scriptDice(page, faces);
    await answer(wizard).click();
    for (const page of [fighter, rogue]) await expectText(card(page, "Call:")).toContain("Messy");
    await pressTogether(answer(fighter), answer(rogue));
    await answer(cleric).dblclick();
    await expectText(card(rogue, "Call:").locator("li")).toMatch(
      /Cleric\s+Grim\nFighter\s+Perfect\nRogue\s+Perfect\nWizard\s+Messy/,
    );

    await button(card(gm, "What lands: Wizard"), "Mark Presence").dblclick();
    await expectValue(gm, "Wizard", "stats.presence.marked").toBe(true);
    await isIdle(gm);
    const damage = await gm.evaluate(() =>
      game.actors.map(
        ({ system }) =>
          [...Object.values(system.stats).map(({ marked }) => marked), ...Object.values(system.harm)].filter(Boolean)
            .length,
      ),
    );
    expect(damage).toEqual([0, 0, 0, 1]);
    await expectCount(cards(gm)).toBe(6);
  });

  test("suspense is there with no map and no combat, and survives a restart", async () => {
    const { table, join, gm, cleric } = await sitDown(generation, ["gm", "cleric"]);
    await scriptDice(cleric, [4]);
    await button(cardWithId(gm, await apiRoll(cleric, "Cleric", { stat: "wits" })), "Take suspense").click();
    await expectSuspense(cleric).toBe(1);
    await gm.evaluate(() => Scene.create({ name: "Elsewhere", active: true }).then(() => true));
    await table.restart();
    await expectSuspense(await join("fighter")).toBe(1);
  });

  test("a reload halfway finishes the roll, and charges once", async () => {
    let hold;
    const onWrite = ({ records }) =>
      void (records[0].flags?.["grimwild-community"]?.ledger && (hold ??= table.hold("Player 1", "toClient")));
    const { table, cleric } = await sitDown(generation, ["cleric"], { onWrite });
    await edit(cleric, "Cleric", { "system.spark.value": 2 });
    await scriptDice(cleric, [5, 1]);
    await withDocument(cleric, "Cleric", (actor) => void game.system.api.roll(actor, { stat: "wits", spark: 1 }));
    await expect.poll(() => table.stored("Actor").find(({ name }) => name === "Cleric").system.spark.value).toBe(1);
    expect(table.stored("ChatMessage")).toEqual([]);
    hold.drop();
    await reload(cleric);

    await expectOutcomes(cleric).toEqual(["messy"]);
    await expectValue(cleric, "Cleric", "spark.value").toBe(1);
  });

  test("cards outlive a deleted actor, pool or parent card", async () => {
    const { gm, cleric, fighter } = await sitDown(generation, ["gm", "cleric", "fighter"]);
    await createChallenge(gm, "Gate", 2);
    await call(gm, { "Challenge at stake": "2d Gate", Stat: "Wits" }, "Ask everyone");
    await scriptDice(cleric, [4]);
    await button(card(cleric), "Roll").click();
    await button(card(gm, "Impact move"), "Mark Wits").click();
    await expectCount(cards(fighter)).toBe(3);
    await button(card(fighter, "Call:"), "Add spark or other dice").click();

    await gm.evaluate(async () => {
      for (const doomed of [game.actors.getName("Cleric"), game.items.getName("Gate"), game.messages.contents[0]])
        await doomed.delete();
    });
    await expectCount(cards(fighter)).toBe(2);
    await button(dialog(fighter), "Roll").click();
    await expectText(notices(fighter)).toContain("The card that this follows from has been deleted.");
    await reload(gm);
    await expectOutcomes(gm).toEqual(["messy"]);
    await button(card(gm), "Undo").click();
    await expectText(notices(gm)).toContain("Cleric has been deleted, so this card cannot be undone.");
  });
});
