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
  expectText,
  expectValue,
  notices,
  sendCall,
  setPrivacy,
  sharedTable,
  threads,
  withDocument,
} from "./support/game.ts";
import { forEachGeneration, scriptDice } from "./support/index.ts";

async function startPool(gm, from, line, { hidden = false, press = "Start" } = {}) {
  await button(from, "Start a pool").click();
  await dialog(gm).getByLabel("Size and name").fill(line);
  await dialog(gm).getByLabel("Hidden from players").setChecked(hidden);
  await button(dialog(gm), press).click();
  await dialog(gm).waitFor({ state: "detached" });
}

async function answer(page, faces, text = "Call:") {
  await scriptDice(page, faces);
  await button(cards(page, text), "Roll").click();
}

forEachGeneration((generation) => {
  const seats = sharedTable(generation, ["cleric", "fighter"]);

  async function grim() {
    await scriptDice(seats.cleric, [2]);
    return cardWithId(seats.gm, await apiRoll(seats.cleric, "Cleric", { stat: "wits" }));
  }

  test("deleting an answer lets another be given, and the new one applies", async () => {
    const { gm } = seats;
    const rolled = await grim();
    await button(rolled, "Bloodied").click();
    await expectCount(cards(gm)).toBe(2);
    const id = await gm.evaluate(async () => Object.keys((await game.messages.contents[1].delete()).system.effects)[0]);
    await expect
      .poll(() => withDocument(gm, "Cleric", (actor) => Object.keys(actor.flags["grimwild-community"].ledger)))
      .not.toContain(id);
    await button(rolled, "Rattled").click();
    await expectText(card(gm)).toContain("Cleric is Rattled.");
    await expectValue(gm, "Cleric", "harm").toMatchObject({ bloodied: true, rattled: true });
  });

  test("an undo keeps a pool that has been written on, and names the cards that it leaves", async () => {
    const { gm } = seats;
    const rolled = await grim();
    await startPool(gm, rolled, "4d Ram");
    await edit(gm, "Ram", { "system.description": "<p>Oak and iron</p>" });
    await button(card(gm, "4d Ram"), "Undo").click();
    await expectText(notices(gm)).toContain(
      "What this card changed on Ram has been changed again since, so nothing was undone",
    );
    await button(rolled, "Vex").click();
    await expectText(card(gm)).toContain("is vexed");
    await button(rolled, "Undo").click();
    await expectText(card(gm)).toContain("still stand, each with its own Undo: A pool starts and Hit Hard (Cleric).");
  });

  test("revealing a blind roll shows its consequences, and not a hidden pool", async () => {
    const { gm, cleric, fighter } = seats;
    await setPrivacy(cleric, "blind");
    const rolled = await grim();
    await scriptDice(gm, [4, 1]);
    await startPool(gm, rolled, "2d Assassin", { hidden: true, press: "Start and roll" });
    await button(rolled, "Vex").click();
    await expectText(card(gm)).toContain("Their player cannot see this card.");
    await gm.evaluate(() => game.messages.contents[0].update({ whisper: [], blind: false }).then(() => true));
    await expectCount(button(cards(cleric), "Flight")).toBe(1);
    await expectText(card(fighter)).toContain("is vexed");
    await expectText(cards(fighter)).not.toContain("Assassin");
  });

  test("a montage outlasts a side pool and a deleted character, and takes an answer's greater effect", async () => {
    const { gm, cleric } = seats;
    await createChallenge(gm, "Peak", 4);
    await call(gm, { Roll: "Montage", "Challenge at stake": "4d Peak", Cleric: true, Rogue: true }, "Ask those ticked");
    await startPool(gm, card(gm), "4d Storm");
    await answer(cleric, [6, 6]);
    await withDocument(gm, "Rogue", (actor) => actor.delete().then(() => true));
    await button(cards(cleric), "Greater effect").click();
    await expectCount(button(card(cleric, "Call:"), "Drop 1d and roll Peak")).toBe(1);
  });

  test("a quarrel called from another call's card rewards only those in it", async () => {
    const { gm, cleric, fighter } = seats;
    await call(gm, { Stat: "Brawn" }, "Ask Rogue");
    await answer(gm, [6]);
    await button(card(gm, "Call:"), "Call for a roll").click();
    await sendCall(gm, { Roll: "Quarrel", Cleric: true, Fighter: true }, "Ask those ticked");
    await answer(cleric, [6, 1], "Call: Quarrel");
    await answer(fighter, [2, 1], "Call: Quarrel");
    await button(cards(cleric), "Settle it, with spark for all").click();
    await expectText(card(gm).locator(".gw-event")).toMatch(/take it\.\nCleric and Fighter each gain a spark\.$/);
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
