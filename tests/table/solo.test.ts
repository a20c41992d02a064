import { expect, test } from "vitest";
import { bar, passTime, send } from "./support/campaign.ts";
import {
  apiRoll,
  button,
  card,
  cardWithId,
  closeWindows,
  dialog,
  expectCount,
  expectSuspense,
  expectText,
  expectValue,
  openSheet,
  say,
  sitDown,
} from "./support/game.ts";
import { forEachGeneration, scriptDice } from "./support/index.ts";
import { openSolo, switchOn } from "./support/options.ts";

forEachGeneration((generation) => {
  test("one person plays a quest from its first arc to its XP, and exports the story", async () => {
    const { gm } = await sitDown(generation, ["gm"], { seed: { Actor: [{ name: "Wren", type: "character" }] } });
    const fetched = () =>
      gm.evaluate(() =>
        performance
          .getEntriesByType("resource")
          .map(({ name }) => name)
          .join(),
      );
    await passTime(gm, "New scene");
    expect(await fetched()).not.toMatch(/scripts\/(options|solo|campaign)-/);
    await switchOn(gm, "checkbox", "Solo play");
    const solo = await openSolo(gm);
    expect(await fetched()).toMatch(/scripts\/solo-/);
    await button(solo, "Moderate").click();
    await dialog(gm).getByLabel("The quest").fill("The <b>Ford</b>");
    await dialog(gm).getByLabel("4d Arc 1").fill("Find it");
    await send(gm, "Begin a quest");
    await button(solo, "Build a side character").click();
    await dialog(gm).getByLabel("Name").fill("Tam");
    await dialog(gm).getByLabel("Talent").selectOption({ label: "Bulwark" });
    await send(gm, "Add them");
    const short = await openSheet(gm, "Tam");
    await expectText(short).toMatch(/Side character[^]*Bulwark/i);
    await expectCount(short.locator('[name$=".marked"], [data-action="tangle"], [data-action="build"]')).toBe(0);
    await closeWindows(gm);

    const roll = async (face) => {
      await scriptDice(gm, [face]);
      return cardWithId(gm, await apiRoll(gm, "Wren", { stat: "wits" }));
    };
    const press = async (on, label, faces = []) => {
      await scriptDice(gm, faces);
      await button(on, label).click();
      await button(on, label).waitFor({ state: "detached" });
    };
    await say(gm, "We follow the river north.");
    await button(bar(gm), "Oracle").click();
    await dialog(gm).getByLabel("Your question").fill("Is there a ferry?");
    await scriptDice(gm, [1, 2, 3, 4, 2, 3]);
    await send(gm, "Even odds, 2d");

    const first = await roll(4);
    await expectText(first).toContain("This messy is a suspense");
    await first.locator(".gw-suggested", { hasText: "Take suspense" }).click();
    await expectSuspense(gm).toBe(1);
    await press(first, "Roll Find it", [1, 2, 3, 3]);
    await press(card(gm, "An arc of"), "Take 1 XP");

    await say(gm, "The water is high.");
    const second = await roll(5);
    await expectText(second).toContain("because the quest is on its last arc");
    await press(second, "Roll a consequence", [3]);
    await press(card(gm, "d8: 3"), "Strained");
    await expectValue(gm, "Wren", "stats.wits.marked").toBe(true);
    await press(second, "Roll Arc 2", [1, 1, 2, 2]);
    await press(card(gm, "is won"), "Take 2 XP");
    await expectValue(gm, "Wren", "xp").toBe(3);
    await expectValue(gm, "Tam", "xp").toBe(0);

    await button(await openSolo(gm), "Export to a journal").click();
    await gm.waitForFunction(() => game.journal.size === 1);
    const story = await gm.evaluate(() => game.journal.contents[0].pages.contents[0].text.content);
    expect(story).toMatch(
      /The &lt;b&gt;Ford.*<p>We follow the river north\.<\/p>.*Is there a ferry\? Grim\..*Wren: Wits.*Messy.*<p>The water is high.*Strained.*The quest is won/s,
    );
    expect(story).toContain("<em>Find it goes from 4d to 0d.");
    expect(story).not.toContain("The rules change");
  });
});
