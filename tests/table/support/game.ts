/** A party, and the ways in which people at the table use the system. */
import { beforeAll, beforeEach, expect } from "vitest";
import { behindFolds, hiddenName, unfoldCards } from "./folds.ts";
import { idOf, partySeed, USER_OF } from "./party.ts";
import { openTable } from "./table.ts";

export { idOf, partySeed };

const IN_LOG = "#chat .chat-log > li:not(.gw-joined)";

/** A new table with the party on it, and a page for each of `gm`, `assistant`, `cleric`, `fighter`, `rogue` or `wizard`. */
export async function sitDown(generation, seats, options = {}) {
  const table = await openTable({ generation, seed: partySeed(), ...options });
  const join = async (seat, contextOptions) => {
    const page = await table.join(USER_OF[seat], contextOptions);
    if (process.env.ACTION_TIMEOUT) page.setDefaultTimeout(Number(process.env.ACTION_TIMEOUT));
    return page;
  };
  const pages = {};
  for (const seat of seats) pages[seat] = await join(seat);
  return { table, join, ...pages };
}

/** Runs in the page. A test can end as soon as it sees its result, while the job behind it is still closing. */
const hasNoOpenJob = () => Object.keys(game.user.flags["grimwild-community"]?.jobs ?? {}).length === 0;

/** One table for a group of tests, put back to its start before each. The GM always has a seat. */
export function sharedTable(generation, seats, options = {}) {
  const shared = {};
  beforeAll(async () => void Object.assign(shared, await sitDown(generation, ["gm", ...seats], options)));
  beforeEach(async () => {
    const pages = ["gm", ...seats].map((seat) => shared[seat]);
    await Promise.all(pages.map((page) => page.waitForFunction(hasNoOpenJob).then(() => closeWindows(page))));
    await shared.gm.evaluate(async (actors) => {
      for (const [Document, collection] of [
        [ChatMessage, game.messages],
        [Item, game.items],
        [Actor, game.actors],
      ]) {
        await Document.deleteDocuments(collection.map(({ id }) => id));
      }
      for (const [name, { default: value, namespace, key, scope }] of game.settings.settings) {
        const isChanged =
          name.startsWith("grimwild") &&
          scope === "world" &&
          JSON.stringify(game.settings.get(namespace, key)) !== JSON.stringify(value);
        if (isChanged) await game.settings.set(namespace, key, value);
      }
      await Actor.createDocuments(actors, { keepId: true });
      await ChatMessage.create({ content: "Ready" });
    }, partySeed().Actor);
    const marker = await shared.gm.evaluate(() => game.messages.contents[0].id);
    for (const page of pages) await page.waitForFunction((id) => game.messages.has(id), marker);
    await shared.gm.evaluate(
      (id) =>
        game.messages
          .get(id)
          .delete()
          .then(() => true),
      marker,
    );
    for (const page of pages) {
      await page.waitForFunction(() => game.messages.size === 0);
      await setPrivacy(page, "public");
    }
  });
  return shared;
}

export function closeWindows(page) {
  return page.evaluate(async () => {
    for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
    for (const notice of document.querySelectorAll("#notifications li")) notice.remove();
  });
}

export function setPrivacy(page, mode) {
  return page.evaluate(async (chosen) => {
    if (game.release.generation >= 14) await game.settings.set("core", "messageMode", chosen);
    else await game.settings.set("core", "rollMode", `${chosen}roll`);
  }, mode);
}

const FIND = "(name) => game.actors.getName(name) ?? game.items.getName(name)";

/** Runs `action(document, argument)` in the page, on the actor or item of that name. */
export async function withDocument(page, name, action, argument) {
  await page.waitForFunction(`Boolean((${FIND})(${JSON.stringify(name)}))`);
  return page.evaluate(`(${action})((${FIND})(${JSON.stringify(name)}), ${JSON.stringify(argument)})`);
}

export const edit = (page, name, changes) =>
  withDocument(page, name, (found, data) => found.update(data).then(() => true), changes);

/** A check, that keeps trying, of a value in a document's `system`. */
export const expectValue = (page, name, path) =>
  expect.poll(() =>
    withDocument(page, name, (found, key) => foundry.utils.getProperty(found.toObject().system, key), path),
  );

export const expectSuspense = (page) => expect.poll(() => page.locator(".gw-suspense").innerText().then(Number));

/** It reads a folded card as its user would, by opening it. */
export const expectText = (locator) =>
  expect.poll(async () => {
    await unfoldCards(locator);
    return (await locator.allInnerTexts()).join("\n");
  });

export const expectCount = (locator) => expect.poll(() => locator.count());

export async function createChallenge(gm, name, dice, system = {}) {
  const keyed = (texts = []) => Object.fromEntries(texts.map((text, sort) => [`entry${sort}`, { text, sort }]));
  const data = {
    ...system,
    pool: { value: dice, max: dice },
    traits: keyed(system.traits),
    moves: keyed(system.moves),
  };
  return gm.evaluate(async (source) => (await Item.create(source, { keepId: true })).uuid, {
    _id: idOf(name),
    name,
    type: "challenge",
    system: data,
  });
}

export async function openSheet(page, name, mode = "play") {
  const id = await withDocument(page, name, async (found) => (await found.sheet.render({ force: true })).id);
  const sheet = page.locator(`[id="${id}"]`);
  const toggle = button(sheet, mode === "play" ? "Done" : "Edit");
  if (await toggle.count()) {
    await toggle.click();
    await button(sheet, mode === "play" ? "Edit" : "Done").waitFor();
  }
  return sheet;
}

/** A button by its name. Where it is in a folded card or the bar's menu, using it opens those first. */
export function button(within, name) {
  const seen = within.getByRole("button", { name, exact: typeof name === "string" });
  return behindFolds(seen, within.getByRole("button", { name: hiddenName(name), includeHidden: true }));
}

/** A text box on a card, which is reached in the same way. */
export const box = (within, label) => behindFolds(within.getByLabel(label), within.getByLabel(label));

export const dialog = (page) => page.locator(".gw-dialog").last();

/** The cards as this user sees them, each of which may have several steps. */
export const threads = (page) => page.locator(`${IN_LOG} .gw-thread`);

/** One for each message: its step on a card, or else its own row in the log. */
export const cards = (page, text) =>
  page.locator(`${IN_LOG} .gw-step, #chat .chat-log > li:not(.gw-message)`, text && { hasText: text });

/** The latest card that has this text, or the latest of all. */
export const card = (page, text) => cards(page, text).last();

export const outcomes = (page) =>
  page.locator(`${IN_LOG} [data-outcome]`).evaluateAll((all) => all.map(({ dataset }) => dataset.outcome));

export const expectOutcomes = (page) => expect.poll(() => outcomes(page));

export const notices = (page) => page.locator("#notifications li");

export async function say(page, text) {
  await page.locator("#chat-message").fill(text);
  await page.keyboard.press("Enter");
}

/** Rolls through the API, as a macro would, and gives the card's id. */
export const apiRoll = (page, name, options) =>
  withDocument(page, name, async (actor, given) => (await game.system.api.roll(actor, given)).id, options);

export const cardWithId = (page, id) =>
  page.locator(`${IN_LOG} [data-card="${id}"], #chat [data-message-id="${id}"]:not(.gw-message)`);

/** Fills in the GM's call dialog, by its labels, and sends it with a button. */
export async function sendCall(gm, fields, send) {
  const form = dialog(gm);
  for (const [label, value] of Object.entries(fields)) {
    const control = form.getByRole(
      typeof value === "boolean" ? "checkbox" : typeof value === "number" ? "spinbutton" : "combobox",
      { name: label, exact: true },
    );
    if (typeof value === "boolean") await control.setChecked(value);
    else if (typeof value === "number") await control.fill(String(value));
    else await control.selectOption({ label: value });
    await gm.evaluate(() => new Promise((resolve) => setTimeout(resolve, 30)));
  }
  await button(form, send).click();
  await form.waitFor({ state: "detached" });
}

export async function call(gm, fields, send) {
  await button(gm.locator(".gw-bar"), "Call for a roll").click();
  await sendCall(gm, fields, send);
}
