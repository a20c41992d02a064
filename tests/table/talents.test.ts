import { expect, it } from "vitest";
import { levelUpOf } from "./support/builder.ts";
import {
  apiRoll,
  button,
  card,
  cardWithId,
  dialog,
  edit,
  expectCount,
  expectSuspense,
  expectText,
  expectValue,
  notices,
  openSheet,
  sharedTable,
  sitDown,
  withDocument,
} from "./support/game.ts";
import { forEachGeneration, scriptDice } from "./support/index.ts";
import {
  confirm,
  dropOn,
  editItem,
  expectOutcome,
  expectTracker,
  latestCard,
  rollShowing,
  talent,
  tick,
} from "./support/talents.ts";

const LEVEL_3 = { "system.xp": 5 };

const createItem = (page, name, data) =>
  withDocument(page, name, async (actor, item) => (await actor.createEmbeddedDocuments("Item", [item])).length, data);

/** The text and labels in an element that no translation has marked. The rich-text editor's are Foundry's own. */
const unmarkedIn = (locator) =>
  locator.evaluate((root) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode.textContent);
    for (const name of ["aria-label", "title", "placeholder", "data-tooltip"])
      for (const element of root.querySelectorAll(`[${name}]:not(prose-mirror *)`))
        texts.push(element.getAttribute(name));
    return [
      ...new Set(texts.map((text) => text.replace(/⟦.*⟧/s, "").trim()).filter((text) => /[a-z]{2}/i.test(text))),
    ].sort();
  });

forEachGeneration((generation) => {
  const seats = sharedTable(generation, ["cleric", "fighter"]);

  it("refills talents by scene and by session, and prompts for omens, herbs and tenets", async () => {
    const { gm, cleric, fighter } = seats;
    await edit(gm, "Cleric", LEVEL_3);
    await edit(gm, "Fighter", LEVEL_3);
    const rites = await dropOn(cleric, "Cleric", "paths/Cleric", "talents/Augury", "talents/Herbalism");
    const arms = await dropOn(
      fighter,
      "Fighter",
      "paths/Fighter",
      "talents/Bulwark",
      "talents/Oathsworn",
      "arcana/Healing Potion",
    );
    await expectText(notices(fighter)).toContain("usually has one core talent");
    await editItem(cleric, "Cleric", "Channel Divinity", {
      "system.state.trackers": { major: 1, minorA: 0, minorB: 2 },
    });
    for (const name of ["Mastery 1", "Bulwark 1"]) {
      await button(arms, name).click();
      await expectTracker(arms, name.split(" ")[0].toLowerCase()).toBe(1);
      await button(arms, name).click();
    }
    await button(talent(arms, "Healing Potion"), /without risk/).click();
    await expectTracker(arms, "use").toBe(0);

    await gm.evaluate(async () => (await game.system.api.newScene()).id);
    await expectTracker(arms, "mastery").toBe(3);
    await expectTracker(arms, "bulwark").toBe(0);
    await expectTracker(talent(rites, "Channel Divinity"), "major").toBe(1);

    await gm.evaluate(async () => (await game.system.api.startSession({ first: true })).id);
    for (const [key, dice] of Object.entries({ major: 7, minorA: 5, minorB: 5 }))
      await expectTracker(talent(rites, "Channel Divinity"), key).toBe(dice);
    await expectTracker(arms, "bulwark").toBe(2);
    await expectTracker(arms, "use").toBe(0);

    const opening = card(cleric, "The session begins");
    await scriptDice(cleric, [6, 1]);
    await button(opening, "Read the omens").click();
    await expectCount(rites.locator('[data-tracker="omens"] .gw-die')).toBe(2);
    await expectCount(button(opening, "Read the omens")).toBe(0);
    await button(opening, "Herb for the minor potion").click();
    await dialog(cleric).getByRole("textbox").fill("Moonwort");
    await confirm(cleric);
    await expectText(talent(rites, "Herbalism")).toContain("Moonwort");

    await button(card(fighter, "The session begins"), /^Affirm your tenets/).click();
    await dialog(fighter).getByLabel("Who").selectOption({ label: "Cleric" });
    await confirm(fighter);
    await expectValue(gm, "Cleric", "spark.value").toBe(1);
  });

  it("costs an artifact's spark, and fixes its effect at the first use", async () => {
    const { cleric } = seats;
    const system = {
      tier: "major",
      stat: "wits",
      artifact: true,
      activation: "spark",
      specialReset: "Moonlight",
      touchstones: ["bone", "hinder"],
    };
    await createItem(cleric, "Cleric", { type: "arcana", name: "Wand", system });
    await edit(cleric, "Cleric", { "system.spark.value": 1 });
    const sheet = await openSheet(cleric, "Cleric");
    await button(sheet, "Talents").click();
    await button(sheet, "Cast (1 Spark)").click();
    await expectText(dialog(cleric)).toContain("Touchstones: bone · hinder");
    await dialog(cleric).getByLabel("What it does").fill("Bones lock up");
    const rolled = await rollShowing(cleric, [6]);
    await expectValue(cleric, "Cleric", "spark.value").toBe(0);
    await expectText(talent(sheet, "Wand")).toContain("Bones lock up");
    await expectTracker(sheet, "spellUses").toBe(0);
    await button(sheet, "Recharge: Moonlight").waitFor();

    await button(rolled, "Undo").click();
    await expectTracker(sheet, "spellUses").toBe(1);
    await expectValue(cleric, "Cleric", "spark.value").toBe(1);
    await expectText(talent(sheet, "Wand")).not.toContain("Bones lock up");
  });

  it("skips a faulty offer with a warning, raises story by a grant, and tells modules of an offer", async () => {
    const { cleric } = seats;
    const offers = {
      bad: { label: "Bad", when: "sometimes" },
      good: { label: "Forge", when: "use", do: [{ arcana: "minor", kind: "expendable" }] },
    };
    await createItem(cleric, "Cleric", {
      type: "talent",
      name: "Homebrew",
      system: { rules: { offers, grants: { story: 1 } } },
    });
    const sheet = await openSheet(cleric, "Cleric");
    await button(sheet, "Talents").click();
    await expectText(talent(sheet, "Homebrew")).toContain("A faulty rule is skipped: offers.bad");
    await button(sheet, "Story 3").waitFor();

    await cleric.evaluate(
      () =>
        void Hooks.once(
          "grimwild-community.offer",
          (actor, { offer }, { type }) => (globalThis.heard = [actor.name, offer, type]),
        ),
    );
    await button(sheet, "Forge").dblclick();
    await expect.poll(() => cleric.evaluate(() => globalThis.heard)).toEqual(["Cleric", "good", "offer"]);
    await expectCount(talent(sheet, "Arcana from Homebrew")).toBe(1);
    await button(await latestCard(cleric, "offer"), "Undo").click();
    await expectCount(talent(sheet, "Arcana from Homebrew")).toBe(0);
  });

  it("explains the game's terms on a sheet and on a card", async () => {
    const { cleric } = seats;
    const tooltipOf = (element) => element.evaluate((term) => term.closest("[data-tooltip]").dataset.tooltip);
    const sheet = await openSheet(cleric, "Cleric");
    expect(await tooltipOf(sheet.getByText("Spark", { exact: true }))).toMatch(/extra die.*hold 2/);
    expect(await tooltipOf(sheet.getByText("Mark", { exact: true }).first())).toMatch(/thorn.*clears/);
    await scriptDice(cleric, [6, 7]);
    const rolled = cardWithId(cleric, await apiRoll(cleric, "Cleric", { stat: "wits", thorns: 1 }));
    expect(await tooltipOf(rolled.getByText("Difficulty", { exact: true }))).toMatch(/d8.*7 or 8/);
  });

  it("adds a talent's die to an assist", async () => {
    const { cleric, fighter } = seats;
    await dropOn(fighter, "Fighter", "paths/Fighter");
    await scriptDice(cleric, [2]);
    const rolled = cardWithId(fighter, await apiRoll(cleric, "Cleric", { stat: "wits" }));
    await button(rolled, "Assist with spark or other dice").click();
    await tick(fighter, /In my style/);
    await scriptDice(fighter, [1, 6]);
    await confirm(fighter, "Assist");
    await expectOutcome(rolled).toBe("perfect");
    await button(rolled, /^Add a critical bonus/).waitFor();
  });

  it("finishes a step whose items were stored and whose actor was not, and charges once", async () => {
    const { cleric } = seats;
    const sheet = await dropOn(cleric, "Cleric", "paths/Monk");
    await withDocument(cleric, "Cleric", (actor) => {
      actor.update = () => new Promise(() => (globalThis.isWriting = true));
    });
    await button(sheet, /^A feat of mystical grace, without/).click();
    await cleric.waitForFunction(() => globalThis.isWriting);
    await cleric.reload();
    await card(cleric, "mystical grace").waitFor();
    await expectTracker(await openSheet(cleric, "Cleric"), "flow").toBe(3);
  });

  it("charges nothing for an offer that needs an absent GM", async () => {
    const { cleric, join } = await sitDown(generation, ["cleric"]);
    const sheet = await dropOn(cleric, "Cleric", "talents/Challenge");
    await button(sheet, /^Call out a foe/).click();
    await expectText(notices(cleric)).toContain("A GM must be connected");
    await expectTracker(sheet, "challenging").toBe(0);

    const gm = await join("gm");
    await cleric.waitForFunction(() => game.users.activeGM);
    await button(sheet, /^Call out a foe.*free push/).click();
    await expectSuspense(gm).toBe(1);
    await expectTracker(sheet, "challenging").toBe(1);
  });

  it("works under other names, and shows no untranslated word of its own", async () => {
    const { fighter } = await sitDown(generation, ["fighter"]);
    const sheet = await dropOn(fighter, "Fighter", "paths/Fighter");
    await editItem(fighter, "Fighter", "Fighter", { name: "Luchador" });
    await editItem(fighter, "Fighter", "Weapon Mastery", {
      name: "Maestría",
      "system.rules.trackers.mastery.label": "Destreza",
      "system.rules.choices.style.label": "Estilo",
      "system.rules.offers.style.label": "A mi manera",
      "system.rules.offers.mastery.label": "Bono",
    });
    await expectTracker(sheet, "mastery").toBe(2);
    await fighter.evaluate(() => {
      const mark = (tree) => {
        for (const [key, value] of Object.entries(tree))
          tree[key] = typeof value === "string" ? value && `⟦${value}⟧` : mark(value);
        return tree;
      };
      mark(game.i18n.translations.GWC);
    });
    await edit(fighter, "Fighter", { ...LEVEL_3, name: "Inés" });
    await levelUpOf(fighter).locator('.window-header [data-action="close"]').click();
    await expectTracker(sheet, "mastery").toBe(3);
    expect(await unmarkedIn(sheet.locator(".window-content"))).toEqual([
      "Destreza",
      "Estilo",
      "Inés",
      "Luchador",
      "Maestría",
    ]);

    await button(sheet, /Roll.*Agility/).click();
    await tick(fighter, /A mi manera/);
    await expectText(dialog(fighter)).toContain("3d 0t");
    expect(await unmarkedIn(dialog(fighter).locator(".window-content"))).toEqual(["A mi manera", "Maestría"]);
    await scriptDice(fighter, [1, 2, 5]);
    await confirm(fighter, "⟦Roll⟧");
    const rolled = await latestCard(fighter, "roll");
    await button(rolled, /Bono/).click();
    await expectTracker(sheet, "mastery").toBe(2);
    await expectText(rolled).toContain("Pick a critical bonus");
    expect(await unmarkedIn(rolled)).toEqual(["Inés", "Maestría"]);
    expect(await unmarkedIn(await latestCard(fighter, "offer"))).toEqual(["Bono", "Inés", "Maestría"]);
  });
});
