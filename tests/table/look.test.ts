import { IS_RELEASE } from "../extent.ts";
import { readdirSync, readFileSync } from "node:fs";
import axeCore from "axe-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { playAnEvening } from "./support/gallery/evening.ts";
import { axeFaults, contrastFaults, layoutFaults, movingParts } from "./support/gallery/inspections.ts";
import { ROOMS, visit } from "./support/gallery/windows.ts";
import { button, closeWindows, openSheet } from "./support/game.ts";
import { reload } from "./support/index.ts";

/** The two generations draw the same markup with the same styles, so one is enough. Only v14 detaches windows. */
const GENERATION = Number(process.env.FOUNDRY_GENERATION ?? 14);
const STRINGS = "**/lang/en.json";

const seats = {};
const pages = () => Object.values(seats);

beforeAll(async () => void Object.assign(seats, await playAnEvening(GENERATION)));

/** With GALLERY set to a folder, a picture of everything that is inspected is saved there. */
async function keepPictures(name, locator) {
  for (const [at, each] of process.env.GALLERY ? (await locator.all()).entries() : [])
    await each.screenshot({ path: `${process.env.GALLERY}/${`${name} ${at || ""}`.trim().replace(/\W+/g, "-")}.png` });
}

async function setTheme(page, colorScheme) {
  await page.emulateMedia({ colorScheme });
  await page.locator(`body.theme-${colorScheme}`).waitFor();
}

/** Only colours differ between the themes, so the second is asked only about those. */
const BOTH_THEMES = [
  ["light", {}],
  ["dark", { runOnly: ["color-contrast", "link-in-text-block"] }],
];

/** The gate leaves the dark theme to the release run, and also axe's slow repeat of what `contrastFaults` measures. */
const LIGHT = [["light", { rules: { "color-contrast": { enabled: false } } }]];

/** Inspects many elements in one call to the page. */
const inspectAll = (locator, inspection) =>
  locator.evaluateAll((all, source) => all.flatMap((0, eval)(`(${source})`)), String(inspection));

async function accessFaults(name, locator, themes = IS_RELEASE || process.env.GALLERY ? BOTH_THEMES : LIGHT) {
  const faults = [];
  for (const [theme, options] of themes) {
    await setTheme(locator.page(), theme);
    faults.push(...(await locator.evaluateAll(axeFaults, options)), ...(await inspectAll(locator, contrastFaults)));
    await keepPictures(`${theme} ${name}`, locator);
  }
  return faults;
}

const holds = (_name, window) => window.evaluate(layoutFaults);

function testEveryWindow(inspect, options) {
  test.each(Object.keys(ROOMS))("%s", async (room) => {
    const faults = [];
    const note = async (name, window) =>
      faults.push(...(await inspect(name, window)).map((fault) => `${name}: ${fault}`));
    await visit(room, seats, note, options);
    expect(faults).toEqual([]);
  });
}

/** The log as that seat sees it, with every section unfolded and something typed in every box. */
async function unfoldedCards(seat) {
  const page = seats[seat];
  await closeWindows(page);
  await page.evaluate(() => ui.chat.activate());
  await page.waitForFunction(
    () =>
      document.querySelectorAll("#chat li:not(.gw-joined) .gw-step").length ===
      game.messages.filter((each) => each.isContentVisible).length,
  );
  await page
    .locator("#chat :is(.gw-folded > .gw-gist, [data-toggle=more][aria-expanded=false])")
    .evaluateAll((all) => all.forEach((each) => each.click()));
  await page.locator("#chat details").evaluateAll((all) => all.forEach((each) => (each.open = true)));
  await page.locator("#chat [type=text]").evaluateAll((all) => all.forEach((each) => (each.value = "Soaked")));
  return page.locator("#chat .gw-message:not(.gw-joined)");
}

function testCardsHold() {
  test.each(["gm", "player"])("the %s's cards hold in a sidebar of 300 px", async (seat) => {
    const cards = await unfoldedCards(seat);
    const widths = await cards.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().width));
    expect(widths.length).toBeGreaterThan(10);
    expect(Math.max(...widths)).toBeLessThanOrEqual(300);
    expect([...new Set(await inspectAll(cards, layoutFaults))]).toEqual([]);
  });
}

describe("at 1366×768, with reduced motion, all is accessible, still and in its place", () => {
  beforeAll(async () => {
    for (const page of pages()) {
      await page.evaluate(axeCore.source);
      // axe gives no verdict on text over a picture, which the paper's grain is.
      await page.addStyleTag({ content: ".window-content, .gw-message { background-image: none !important }" });
    }
  });
  afterAll(() => Promise.all(pages().map((page) => setTheme(page, "light"))));

  testEveryWindow(async (name, window) => [
    ...(await window.evaluate(layoutFaults)),
    ...(await window.evaluate(movingParts)),
    ...(await accessFaults(name, window)),
  ]);

  test("the gallery has shown every template and every type of card", async () => {
    const fetched = await Promise.all(pages().map((page) => page.evaluate(() => Object.keys(Handlebars.partials))));
    const unseen = readdirSync("templates", { recursive: true })
      .map((path) => path.replaceAll("\\", "/"))
      .filter((path) => path.endsWith(".hbs") && !fetched.flat().some((name) => name.endsWith(`/templates/${path}`)));
    // One is for a printer, and the other is a sentence that shows only while the moves are off.
    expect(unseen.sort()).toEqual(["moves/closed.hbs", "paper/character.hbs"]);
    const types = await seats.gm.evaluate(() => [...new Set(game.messages.map(({ type }) => type))]);
    expect(types.sort()).toEqual(
      Object.keys(JSON.parse(readFileSync("system.json", "utf8")).documentTypes.ChatMessage).sort(),
    );
  });

  test.each(["gm", "player"])("the %s's cards, as they have folded themselves", async (seat) => {
    await closeWindows(seats[seat]);
    await seats[seat].evaluate(() => ui.chat.activate());
    const folded = seats[seat].locator("#chat .gw-message:has(.gw-folded)");
    expect(await folded.count()).toBeGreaterThan(10);
    const faults = await accessFaults(`${seat} folded card`, folded);
    expect([...faults, ...(await inspectAll(folded, layoutFaults))]).toEqual([]);
  });

  testCardsHold();

  test.each(["gm", "player"])("the %s's cards, in a log that is marked as light", async (seat) => {
    const cards = await unfoldedCards(seat);
    expect(await cards.first().evaluate((first) => Boolean(first.closest(".theme-light")))).toBe(true);
    expect(await accessFaults(`${seat} card`, cards)).toEqual([]);
    expect(await seats[seat].locator("#chat .chat-log").evaluate(movingParts)).toEqual([]);
  });

  test("the inspections find what they look for", async () => {
    const { gm } = seats;
    const sheet = await openSheet(gm, "Reeve Pellow");
    const style = await gm.addStyleTag({
      content: `.gw-name { width: 2em; color: #333 } .gw-pool { width: 150% } .gw-mode { transition: 1s }
        .gw-trait + .gw-trait { margin-top: -1.3em } .gw-pip { width: 8px !important }`,
    });
    const found = [layoutFaults, movingParts].map((inspection) => sheet.evaluate(inspection));
    const faults = [...(await Promise.all(found)).flat(), ...(await accessFaults("broken", sheet, BOTH_THEMES))].join(
      "\n",
    );
    await style.evaluate((element) => element.remove());
    for (const kind of [
      "broken across",
      "sideways",
      "spills out",
      "overlaps",
      "moves:",
      "contrast of",
      "color-contrast",
      "target-size",
    ])
      expect(faults).toContain(kind);
  });

  test("a card that is popped out, and buttons under the pointer", async () => {
    const { gm } = seats;
    await unfoldedCards("gm");
    await gm
      .locator("#chat .gw-message:not(.gw-joined)", { hasText: "Disaster" })
      .last()
      .locator("[data-action=openMenu]")
      .click();
    await button(gm.locator("#context-menu"), /pop/i).click();
    const popped = gm.locator(".application.chat-popout .gw-message");
    for (const kind of [".gw-quiet", ".gw-menace", ".gw-suggested", "button:not([class])"]) {
      await popped.locator(`.gw-step ${kind}:visible`).first().hover();
      expect(await accessFaults("popped out", popped)).toEqual([]);
    }
  });
});

describe.runIf(IS_RELEASE)("at 150% text size, all holds", () => {
  // A sheet keeps the size that it first opened at, until the page is loaded again.
  const setSize = (size) => async () => {
    for (const page of pages()) {
      await reload(page);
      await page.evaluate((value) => (document.documentElement.style.fontSize = value), size);
    }
  };
  beforeAll(setSize("150%"));
  afterAll(setSize(""));

  testEveryWindow(holds);
  testCardsHold();
});

describe.runIf(IS_RELEASE && GENERATION >= 14)(
  "detached, each window holds, follows its buttons and keeps its dialogs beside it",
  () => {
    testEveryWindow(holds, { detaches: true });
  },
);

describe.runIf(IS_RELEASE)("in a language whose every word is 40% longer, all holds", () => {
  const lengthen = (text) =>
    text.replace(/\{\w+\}|\p{L}+/gu, (word) =>
      word[0] === "{" ? word : word + word.slice(0, Math.round(word.length * 0.4)).toLowerCase(),
    );

  beforeAll(async () => {
    const json = JSON.parse(readFileSync("dist/system/lang/en.json", "utf8"), (_, value) =>
      typeof value === "string" ? lengthen(value) : value,
    );
    for (const page of pages()) {
      await page.route(STRINGS, (route) => route.fulfill({ json }));
      await reload(page);
      await page.locator(".gw-bar").getByText("Suspensesus").waitFor();
    }
  });

  testEveryWindow(holds);
  testCardsHold();
});
