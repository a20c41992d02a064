import { beforeAll, beforeEach, expect, test } from "vitest";
import { forEachGeneration, reload, scriptDice } from "../table/support/index.ts";
import { chooseFromMenu, closeWindows, openWindowsTable, say } from "./windows-table.ts";

const cards = (page) => page.locator("#chat .chat-log > li");
const totals = (page) => cards(page).locator(".dice-total").allInnerTexts();
const post = (page, data) => page.evaluate(async (source) => (await ChatMessage.create(source)).id, data);
const rendersOf = (page, id) => page.evaluate((id) => globalThis.seen.renders.filter((render) => render.id === id), id);

forEachGeneration((generation) => {
  let table, gm, player;
  beforeAll(async () => {
    table = await openWindowsTable(generation);
    [gm, player] = await Promise.all([table.join("Gamemaster"), table.join("Player 1")]);
    for (const page of [gm, player]) await page.evaluate(() => ui.sidebar.expand());
  });
  beforeEach(async () => {
    await gm.evaluate(async () => void (await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))));
    for (const page of [gm, player]) await expect.poll(() => cards(page).count()).toBe(0);
  });

  test("a message renders outside the page, again for each update, and in each place that shows it", async () => {
    const id = await post(gm, { content: "First" });
    await chooseFromMenu(cards(gm), "Pop out");
    await gm.locator(".chat-popout").getByText("First").waitFor();
    await gm.evaluate(async (id) => void (await game.messages.get(id).update({ content: "Second" })), id);
    await expect.poll(() => gm.locator(".message-content").allInnerTexts()).toEqual(["Second", "Second"]);
    expect(await rendersOf(gm, id)).toEqual(Array(4).fill({ id, inPage: false, ready: true, hasContext: true }));
    await closeWindows(gm);
  });

  test("a message that arrives behind another tab also shows as a passing card", async () => {
    await gm.evaluate(() => ui.actors.activate());
    const id = await post(player, { content: "Psst" });
    await expect.poll(async () => (await rendersOf(gm, id)).length).toBe(2);
    await gm.evaluate(() => ui.chat.activate());
  });

  test("a model's own renderHTML replaces the frame, and the hook loses its third argument", async () => {
    const id = await post(gm, { type: "banner", content: "Dawn" });
    await expect.poll(() => cards(gm).evaluateAll((rows) => rows.map((row) => row.className))).toEqual(["banner"]);
    expect(await rendersOf(gm, id)).toMatchObject([{ hasContext: false }]);
  });

  test("typed text reaches the hook as this generation sends it, and false cancels it", async () => {
    await say(player, "/veto 1 < 2");
    await say(player, "Hello");
    await expect.poll(() => cards(gm).locator(".message-content").allInnerTexts()).toEqual(["Hello"]);
    const expected = generation === 13 ? ["/veto 1 < 2", "Hello"] : ["<p>/veto 1 &lt; 2</p>", "<p>Hello</p>"];
    expect(await player.evaluate(() => globalThis.seen.typed)).toEqual(expected);
  });

  test("an unknown command is an error, and the text stays to be corrected", async () => {
    table.expectError("/dance is not a valid");
    await say(player, "/dance");
    await player.locator("#notifications li.notification.error").click();
    expect(await player.locator("#chat-message").evaluate((input) => input.value ?? input.innerText)).toBe("/dance");
  });

  test.each([
    ["/r", "4", "4"],
    ["/pr", "4", "4"],
    ["/gmr", "4", "4"],
    ["/br", "4", "?"],
    ["/sr", "?", "4"],
  ])("%s shows the GM %s and the roller %s", async (command, forGm, forRoller) => {
    await scriptDice(player, [4]);
    await say(player, `${command} 1d6 # Leap`);
    await expect.poll(() => totals(gm)).toEqual([forGm]);
    await expect.poll(() => totals(player)).toEqual([forRoller]);
    const flavor = await cards(gm).locator(".flavor-text").innerText();
    expect(flavor).toBe(forGm === "?" ? "Player 1 privately rolled some dice" : "Leap");
  });

  test("the selector sets a roll's privacy, and the menu reveals, hides and deletes it", async () => {
    await gm.getByLabel("Who sees your rolls").selectOption({ label: "Private: you and the GM" });
    await scriptDice(gm, [5]);
    await say(gm, "/r 1d6");
    await expect.poll(() => totals(player)).toEqual(["?"]);
    await chooseFromMenu(cards(gm), "Reveal to everyone");
    await expect.poll(() => totals(player)).toEqual(["5"]);
    await chooseFromMenu(gm.locator("#chat .message:not(.whisper)"), "Make private");
    await expect.poll(() => totals(player)).toEqual(["?"]);
    await chooseFromMenu(gm.locator("#chat .message.whisper"), "Delete");
    await expect.poll(() => totals(player)).toEqual([]);
    await gm.getByLabel("Who sees your rolls").selectOption({ index: 0 });
  });

  test("a whisper is absent for outsiders, the GM included", async () => {
    await say(player, "/w [Player 2] Between us");
    await cards(player).getByText("To: Player 2").waitFor();
    await post(player, { content: "Aloud" });
    await expect.poll(() => cards(gm).locator(".message-content").allInnerTexts()).toEqual(["Aloud"]);
  });

  test("only the latest hundred messages render at first, and before ready", async () => {
    const backlog = Array.from({ length: 103 }, (_, index) => ({ content: `No. ${index}`, timestamp: index + 1 }));
    await gm.evaluate(async (data) => void (await ChatMessage.createDocuments(data)), backlog);
    await reload(player);
    const contents = () => cards(player).locator(".message-content").allTextContents();
    expect(await contents()).toEqual(backlog.slice(3).map(({ content }) => content));
    expect(await player.evaluate(() => globalThis.seen.renders.some(({ ready }) => ready))).toBe(false);
    await player.evaluate(() => ui.sidebar.expand());
    await player.getByRole("button", { name: "Show earlier messages" }).click();
    await expect.poll(contents).toEqual(backlog.map(({ content }) => content));
  });
});
