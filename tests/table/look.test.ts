import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "vitest";
import {
  apiRoll,
  button,
  call,
  card,
  cards,
  closeWindows,
  createChallenge,
  dialog,
  edit,
  expectCount,
  openSheet,
  say,
  sitDown,
  withDocument,
} from "./support/game.ts";
import { forEachGeneration, scriptDice } from "./support/index.ts";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

async function violations(page, selector) {
  const found = await new AxeBuilder({ page }).include(selector).withTags(WCAG).analyze();
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

/** The lowest contrast of any text in the cards, against the nearest background that is painted. */
function lowestContrast() {
  const luminance = (colour) => {
    const [red, green, blue] = colour
      .match(/[\d.]+/g)
      .map((value) => (value / 255 <= 0.04045 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const background = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? background(element.parentElement) : colour;
  };
  const withText = [...document.querySelectorAll(".gw-message *")].filter((element) =>
    [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim()),
  );
  const ratios = withText.map((element) => {
    const [dark, light] = [getComputedStyle(element).color, background(element)].map(luminance).sort((a, b) => a - b);
    return (light + 0.05) / (dark + 0.05);
  });
  return { count: ratios.length, lowest: Math.min(...ratios) };
}

forEachGeneration((generation) => {
  test("every card and window is readable and accessible in both themes", async () => {
    const { gm, cleric } = await sitDown(generation, ["gm", "cleric"]);
    await edit(gm, "Cleric", {
      system: {
        spark: { value: 1 },
        harm: { bloodied: true },
        conditions: { a: { name: "Bleeding", duration: "urgent", pool: { value: 2, max: 4 } } },
      },
    });
    await createChallenge(gm, "Gate", 2, {
      traits: ["iron"],
      moves: ["Boiling oil"],
      fail: { text: "Dawn", pool: { value: 2 } },
    });
    await call(gm, { Stat: "Wits", Stakes: "High" }, "Ask everyone");
    await scriptDice(cleric, [2]);
    await button(card(cleric), "Roll").click();
    await scriptDice(gm, [1, 6, 6, 6, 1, 4, 1, 1, 1, 8, 1, 6]);
    await button(card(gm, "Impact move"), "Outside help").click();
    await expectCount(cards(gm)).toBe(3);
    for (const thorns of [0, 0, 0, 1]) await apiRoll(gm, "Fighter", { stat: "agility", thorns });
    await say(gm, "/r 2p");
    await withDocument(gm, "Cleric", (actor) => game.system.api.inflict(actor, { mark: "wits" }).then(() => true));
    await button(card(gm, "marks Wits"), "Undo").click();
    await expectCount(cards(gm)).toBe(10);
    expect(await gm.locator("#chat .chat-log").evaluate((log) => Boolean(log.closest(".theme-light")))).toBe(true);

    const windows = [
      () => openSheet(gm, "Cleric"),
      () => openSheet(gm, "Cleric", "edit"),
      () => openSheet(gm, "Gate"),
      () => openSheet(gm, "Gate", "edit"),
      () => withDocument(gm, "Cleric", (actor) => game.system.macros.rollStat(actor.uuid, "brawn")),
      ...["Call for a roll", "Hit Hard: split or spread", "Start a pool"].map((name) => async () => {
        await button(card(gm, "Disaster"), name).click();
        await dialog(gm).waitFor();
      }),
    ];
    for (const colorScheme of ["light", "dark"]) {
      await gm.emulateMedia({ colorScheme });
      await gm.locator(`body.theme-${colorScheme}`).waitFor();
      await card(gm, "Disaster").locator("[data-action=openMenu]").click();
      await gm.locator("#context-menu").getByRole("button", { name: /pop/i }).click();
      await expectCount(gm.locator(".application.chat-popout .gw-card")).toBe(1);
      const { count, lowest } = await gm.evaluate(lowestContrast);
      expect(count).toBeGreaterThan(100);
      expect(lowest).toBeGreaterThanOrEqual(4.5);
      expect(await violations(gm, ".gw-card, .gw-bar")).toEqual([]);

      for (const open of windows) {
        await closeWindows(gm);
        await open();
        expect(await violations(gm, ".application.grimwild-community")).toEqual([]);
      }
      await closeWindows(gm);
    }
  });
});
