import { expect, test } from "vitest";
import { animateDice } from "./support/dice-so-nice.ts";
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
  expectSuspense,
  expectText,
  setPrivacy,
  sharedTable,
  threads,
} from "./support/game.ts";
import { forEachGeneration, scriptDice } from "./support/index.ts";

async function answer(page, faces, text = "Call:") {
  await scriptDice(page, faces);
  await button(cards(page, text), "Roll").click();
}

forEachGeneration((generation) => {
  const seats = sharedTable(generation, ["cleric", "fighter"]);

  test("a blind roll's vex tells the GM that its player cannot see it, and deleting it brings the question back", async () => {
    const { gm, cleric } = seats;
    await setPrivacy(cleric, "blind");
    await scriptDice(cleric, [2]);
    const rolled = cardWithId(gm, await apiRoll(cleric, "Cleric", { stat: "wits" }));
    await button(rolled, "Vex").click();
    await expectText(card(gm)).toContain("Their player cannot see this card.");
    await expectCount(button(rolled, "Vex")).toBe(0);
    await gm.evaluate(() => game.messages.contents[1].delete().then(() => true));
    await expectCount(button(rolled, "Vex")).toBe(1);
  });

  test("the dialogs make a ruling and an interrupt, whether the GM calls it or the player", async () => {
    const { gm, cleric } = seats;
    await call(gm, { Ruling: "Impossible" }, "Ask Cleric");
    await expectText(card(cleric)).toContain("Impossible");
    await call(gm, { Roll: "Interrupt", Stat: "Wits" }, "Ask Cleric");
    await expectText(card(cleric)).toContain("Call: Wits · Interrupt");
    await cleric.evaluate(() => game.system.macros.rollStat(game.user.character.uuid, "wits"));
    await dialog(cleric).getByRole("combobox", { name: "Roll" }).selectOption("interrupt");
    await scriptDice(cleric, [4]);
    await button(dialog(cleric), "Roll").click();
    await button(cards(cleric), "Give the GM a suspense").click();
    await expectSuspense(gm).toBe(1);
  });

  test("a hidden pool that is started from a card, and thrown, stays with the GM", async () => {
    const { gm, cleric } = seats;
    await scriptDice(cleric, [2]);
    await button(cardWithId(gm, await apiRoll(cleric, "Cleric", { stat: "wits" })), "Start a pool").click();
    await dialog(gm).getByLabel("Size and name").fill("2d Assassin");
    await dialog(gm).getByLabel("Hidden from players").check();
    await scriptDice(gm, [4, 1]);
    await button(dialog(gm), "Start and roll").click();
    await expectText(card(gm)).toContain("2d down to 1d");
    await cleric.waitForFunction(() => game.messages.size === 3);
    await expectText(cards(cleric)).not.toContain("Assassin");
  });

  test("choosing the challenge keeps the GM's stat and thorns, and offers its traits to a player", async () => {
    const { gm, cleric } = seats;
    await createChallenge(gm, "Gate", 4, { traits: ["iron bands"] });
    await call(gm, { Stat: "Wits", Difficulty: 2, "Challenge at stake": "4d Gate" }, "Ask Cleric");
    await expectText(card(cleric)).toMatch(/Call: Wits[^]*\+2t/);

    await cleric.evaluate(() => game.system.macros.rollStat(game.user.character.uuid, "wits"));
    await dialog(cleric).getByLabel("Challenge at stake").selectOption({ label: "4d Gate" });
    await dialog(cleric).getByLabel("iron bands").check();
    await expectText(dialog(cleric)).toContain("1d 1t");
  });

  test("a card that is drawn on its way shows what has changed meanwhile, and its buttons work", async () => {
    const { table, cleric } = seats;
    await scriptDice(cleric, [6]);
    await cleric.evaluate(() => {
      const { set } = Object.getOwnPropertyDescriptor(Element.prototype, "innerHTML");
      Object.defineProperty(HTMLDivElement.prototype, "innerHTML", {
        configurable: true,
        set(html) {
          set.call(this, html);
          globalThis.firstDrawn ??= this.querySelector(".gw-thread");
        },
      });
      new MutationObserver(() => (globalThis.firstShown ??= document.querySelector("#chat .gw-thread"))).observe(
        document.querySelector("#chat .chat-log"),
        { childList: true },
      );
    });
    const line = table.hold("Player 1", "toServer");
    const rolled = apiRoll(cleric, "Cleric", { stat: "wits", label: "Pick the lock" });
    await cleric.waitForFunction(() => globalThis.firstDrawn);
    await expectCount(threads(cleric)).toBe(0);
    await edit(seats.gm, "Cleric", { img: "icons/svg/book.svg" });
    await cleric.waitForFunction(() => game.actors.getName("Cleric").img.includes("book"));
    line.release();
    await rolled;

    await expect.poll(() => card(cleric).locator("img").getAttribute("src")).toBe("icons/svg/book.svg");
    expect(await cleric.evaluate(() => globalThis.firstShown === globalThis.firstDrawn)).toBe(true);
    await cleric.evaluate(() => delete HTMLDivElement.prototype.innerHTML);
    await button(card(cleric), "Undo").click();
    await expectText(threads(seats.gm)).toContain("Undone");
  });

  test("a message that a newer one shows is emptied, even if it enters the page halfway through a drawing", async () => {
    const { gm, cleric } = seats;
    await call(gm, { Stat: "Wits" }, "Ask Cleric");
    await answer(cleric, [4]);
    await expectText(threads(gm)).toContain("Messy");
    const row = await gm.evaluateHandle(() => game.messages.contents[0].renderHTML());
    // The drawings that follow a new message, and a first drawing, have ended by then.
    await gm.waitForTimeout(300);
    const expectSteps = () => expect.poll(() => row.evaluate((shown) => shown.querySelectorAll(".gw-step").length));
    await expectSteps().toBe(1);

    await row.evaluate((shown) => {
      const content = shown.querySelector(".message-content");
      const enterThePage = () => {
        delete content.isConnected;
        document.body.append(shown);
        return false;
      };
      Object.defineProperty(content, "isConnected", { configurable: true, get: enterThePage });
      Hooks.callAll("grimwild-community.settingChanged", "stakes");
    });
    await expectSteps().toBe(0);
    await row.evaluate((shown) => shown.remove());
  });

  test("a call shows no result while its dice are in the air", async () => {
    const { gm, cleric } = seats;
    await call(gm, { Stat: "Wits" }, "Ask Cleric");
    const landDice = await animateDice(gm);
    await answer(cleric, [4]);
    await expectText(card(seats.fighter, "Call:")).toContain("Messy");
    // The call stays in view until the dice land. The roll's own row is Dice So Nice's to hide.
    await expectCount(threads(gm)).toBe(2);
    expect(await threads(gm).first().innerText()).toContain("Waiting");
    await landDice();
    await expectCount(threads(gm)).toBe(1);
    await expectText(threads(gm)).toContain("Messy");
  });
});
