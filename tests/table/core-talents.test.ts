import { expect, it } from "vitest";
import {
  apiRoll,
  button,
  card,
  cardWithId,
  createChallenge,
  dialog,
  edit,
  expectCount,
  expectSuspense,
  expectText,
  expectValue,
  say,
  call,
  sharedTable,
  withDocument,
} from "./support/game.ts";
import { forEachGeneration, reload, scriptDice } from "./support/index.ts";
import {
  confirm,
  dropOn,
  expectOutcome,
  expectTracker,
  latestCard,
  rollShowing,
  talent,
  tick,
} from "./support/talents.ts";

// The first player's character has Brawn 3, Agility 2, Wits 1 and Presence 2, and takes each path in turn.
const HERO = "Cleric";

forEachGeneration((generation) => {
  const seats = sharedTable(generation, ["cleric", "fighter"]);
  const takePath = async (path, core, ...others) => {
    const sheet = await dropOn(seats.cleric, HERO, `paths/${path}`, ...others.map((name) => `talents/${name}`));
    await talent(sheet, core).waitFor();
    return { ...seats, page: seats.cleric, sheet };
  };

  it("lets a bard raise a die on an ally's roll, whatever made it", async () => {
    const { page, sheet, gm, fighter } = await takePath("Bard", "Inspiration");
    const routes = [
      async () => {
        const own = await dropOn(fighter, "Fighter");
        await button(own, "Roll Agility").click({ modifiers: ["Shift"] });
      },
      async () => {
        await call(gm, { Stat: "Agility" }, "Ask Fighter");
        await button(card(fighter, "Call:"), "Roll").click();
      },
      () => say(fighter, "/r 2d0t"),
      () => apiRoll(fighter, "Fighter", { stat: "agility" }),
    ];
    for (const [done, route] of routes.entries()) {
      await scriptDice(fighter, [3, 2]);
      await route();
      await expectCount(page.locator("#chat [data-outcome]")).toBe(done + 1);
      const rolled = await latestCard(page, "roll");
      await expectOutcome(rolled).toBe("grim");
      await button(rolled, /^Raise a die/).click();
      await confirm(page);
      await expectOutcome(await latestCard(fighter, "roll")).toBe("messy");
      await expectTracker(sheet, "inspiration").toBe(2);
      if (done < 3) await button(sheet, "Inspiration 3").click();
    }
    await expectCount(button(fighter.locator("#chat"), /^Raise a die/)).toBe(0);

    await reload(page);
    await expectOutcome(await latestCard(page, "roll")).toBe("messy");
    await expectTracker(await dropOn(page, HERO), "inspiration").toBe(2);
    await scriptDice(page, [3, 2]);
    const own = cardWithId(page, await apiRoll(page, HERO, { stat: "agility" }));
    await expectOutcome(own).toBe("grim");
    expect(await button(own, /^Raise a die/).count()).toBe(0);

    await edit(gm, "Rogue", { "system.stats.wits.marked": true });
    await button(await dropOn(page, HERO), /^Clear an ally's mark/).click();
    await confirm(page);
    await expectValue(gm, "Rogue", "stats.wits.marked").toBe(false);
  });

  it("takes back a disaster's spark when a bard lifts it, and gives it again on an undo", async () => {
    const { page, sheet, fighter } = await takePath("Bard", "Inspiration");
    await scriptDice(fighter, [3, 3, 8]);
    const rolled = cardWithId(page, await apiRoll(fighter, "Fighter", { stat: "agility", thorns: 1 }));
    await expectValue(page, "Fighter", "spark.value").toBe(1);
    await button(rolled, /^Raise a die/).click();
    await expectOutcome(rolled).toBe("grim");
    await expectValue(page, "Fighter", "spark.value").toBe(0);
    await button(await latestCard(page, "offer"), "Undo").click();
    await expectOutcome(rolled).toBe("disaster");
    await expectValue(page, "Fighter", "spark.value").toBe(1);
    await expectTracker(sheet, "inspiration").toBe(3);

    await edit(fighter, "Fighter", { "system.stats.wits.marked": true });
    await expectValue(page, "Fighter", "stats.wits.marked").toBe(true);
    await button(sheet, /^Clear an ally's mark/).click();
    await dialog(page).getByLabel("Who").selectOption({ label: "Fighter" });
    await confirm(page);
    await expectValue(fighter, "Fighter", "stats.wits.marked").toBe(false);
    await expectTracker(sheet, "inspiration").toBe(2);
  });

  it("sends a bloodied berserker into a frenzy, which turns a mark into a die", async () => {
    const { page, sheet, gm } = await takePath("Berserker", "Frenzy");
    await withDocument(
      gm,
      HERO,
      async (actor) => (await game.system.api.inflict(actor, { mark: "brawn", harm: "bloodied" })).id,
    );
    await button(card(page, "Damage"), "Fly into a frenzy at no cost").click();
    await expectTracker(sheet, "frenzied").toBe(1);
    await expectTracker(sheet, "frenzies").toBe(1);
    await expectText(sheet.locator(".gw-stat").first()).toMatch(/3d\s+Mark\s+\+1d$/);
    await button(sheet, "Roll Brawn").click();
    await expectText(dialog(page)).toContain("4d 0t");
    await dialog(page)
      .getByRole("checkbox", { name: /Frenzied/ })
      .uncheck();
    await expectText(dialog(page)).toContain("3d 2t");
    await tick(page, /Frenzied/);
    await expectText(dialog(page)).toContain("4d 0t");
    await expectOutcome(await rollShowing(page, [1, 2, 3, 6])).toBe("perfect");

    await edit(gm, HERO, { "system.harm": { desperate: true, dropped: true } });
    await sheet.getByLabel("Retiring").check();
    await expectValue(gm, HERO, "retiring").toBe(true);
    await expectCount(sheet.getByText("Dropped again")).toBe(0);
    await withDocument(gm, HERO, async (actor) => (await game.system.api.inflict(actor, { harm: "rattled" })).id);
    await sheet.getByText("Dropped again while retiring").waitFor();
  });

  it("rolls a cleric's rite as a power pool, a die short when potent", async () => {
    const { page, sheet } = await takePath("Cleric", "Channel Divinity");
    await button(sheet, /^Major rite\s+choose/).click();
    await tick(page, "Healing");
    await confirm(page);
    await button(sheet, "Cast: Major rite: Healing").click();
    await expectText(dialog(page)).toMatch(/Touchstones: Healing[^]*6d 0t/);
    await tick(page, /Potent spell/);
    await expectText(dialog(page)).toContain("5d 0t");
    const rolled = await rollShowing(page, [1, 2, 4, 4, 5]);
    await expectOutcome(rolled).toBe("messy");
    await expectTracker(sheet, "major").toBe(3);
    await button(rolled, "Potency: add an effect").click();
    await card(page, "Potent effect").waitFor();

    await scriptDice(page, [1, 6, 6, 6]);
    await button(sheet, "Roll First minor rite").click();
    await expectTracker(sheet, "minorA").toBe(3);
  });

  it("moves a druid's stats and lends a talent for as long as a wild shape lasts", async () => {
    const { page, sheet } = await takePath("Druid", "Wild Shape", "Augury");
    await button(sheet, /^Become a beast with one/).click();
    const form = dialog(page);
    await form.getByLabel("Your new form").fill("Boar");
    await form.getByLabel("Agility").fill("3");
    await form.getByLabel("Borrowed talent").selectOption({ label: "Bulwark" });
    await tick(page, "Augury");
    await button(form, "Confirm").click();
    await expectText(page.locator("#notifications")).toContain("keeps your stats' total");
    await form.getByLabel("Presence").fill("1");
    await scriptDice(page, [5]);
    await confirm(page);
    await expectValue(page, HERO, "stats.agility.value").toBe(3);
    await expectTracker(sheet, "wildShape").toBe(1);
    await expectText(talent(sheet, "Bulwark")).toContain("Lent");
    await expectText(talent(sheet, "Augury")).toContain("Out of use");

    await button(sheet, "Return to your own shape").click();
    await expectValue(page, HERO, "stats").toMatchObject({ agility: { value: 2 }, presence: { value: 2 } });
    await expectCount(talent(sheet, "Bulwark")).toBe(0);
    await button(sheet, "Read the omens").waitFor();
  });

  it("gives a fighter a die, a critical bonus for mastery, and Bulwark against harm", async () => {
    const { page, sheet, gm } = await takePath("Fighter", "Weapon Mastery", "Bulwark");
    await button(sheet, "Roll Agility").click();
    await expectText(dialog(page).locator('[data-odds="grim"]')).toContain("25.0%");
    await tick(page, /In my style/);
    await expectText(dialog(page).locator('[data-odds="grim"]')).toContain("12.5%");
    const rolled = await rollShowing(page, [1, 2, 5]);
    await button(rolled, /^Add a critical bonus/).click();
    await button(rolled, "Spark").click();
    await expectValue(page, HERO, "spark.value").toBe(1);
    await expectTracker(sheet, "mastery").toBe(1);

    await withDocument(gm, HERO, async (actor) => (await game.system.api.inflict(actor, { harm: "bloodied" })).id);
    await scriptDice(page, [2, 4]);
    await button(card(page, "Damage"), /^Shrug off/).click();
    await expectValue(gm, HERO, "harm.bloodied").toBe(false);
    await expectTracker(sheet, "bulwark").toBe(1);
  });

  it("sheds a monk's thorns with flow, and gives Flurry two results, free only once", async () => {
    const { page, sheet, gm } = await takePath("Monk", "Discipline", "Flurry");
    await button(sheet, "Roll Agility").click();
    await dialog(page).getByLabel("Difficulty").fill("2");
    await tick(page, /Shed the thorns/);
    await dialog(page).getByLabel("Thorns to ignore").fill("2");
    await tick(page, /Two physical actions.*free push/);
    const rolled = await rollShowing(page, [6, 2]);
    await expectOutcome(rolled).toBe("perfect");
    await expectText(rolled).toContain("Second action: Grim");
    await expectText(card(gm, "Second action")).toContain("Impact move");
    await expectTracker(sheet, "flow").toBe(3);
    await expectValue(page, HERO, "stats.agility.marked").toBe(false);

    await button(sheet, "Roll Agility").click();
    await tick(page, /Two physical actions.*push yourself/);
    await dialog(page).getByLabel("Stat to mark").selectOption({ label: "Agility" });
    await rollShowing(page, [4, 4]);
    await expectValue(page, HERO, "stats.agility.marked").toBe(true);
  });

  it("lets a paladin smite the GM's pool, atone, and break their oath", async () => {
    const { page, sheet, gm } = await takePath("Paladin", "Oathsworn");
    const presence = sheet.locator(".gw-stat").last();
    const { height } = await presence.boundingBox();
    await edit(gm, HERO, { "system.harm": { rattled: true, desperate: true }, "system.stats.presence.marked": true });
    await expectText(presence).toMatch(/\+2d\s+\+3t/);
    expect((await presence.boundingBox()).height).toBe(height);

    await createChallenge(gm, "Ogre", 3, { inPlay: true });
    await scriptDice(gm, [4, 5, 1]);
    await withDocument(gm, "Ogre", async (ogre) => (await game.system.api.rollPool(ogre)).id);
    await button(card(page, "Task pool"), /^Smite/).click();
    await expectValue(gm, "Ogre", "pool.value").toBe(1);
    await expectText(card(gm, "Task pool")).toContain("3d down to 1d");
    await expectTracker(sheet, "smite").toBe(2);

    await button(sheet, "Violate: Third tenet").click();
    await expectText(card(gm, "Third tenet")).toContain("Violated");
    await button(sheet, "Atone: Third tenet").click();
    await expectTracker(sheet, "tenetC").toBe(0);
    for (const [tenet, key] of [
      ["First", "tenetA"],
      ["Second", "tenetB"],
    ]) {
      await button(sheet, `Violate severely: ${tenet} tenet`).click();
      await expectTracker(sheet, key).toBe(2);
      await button(sheet, `Violate: ${tenet} tenet`).click();
      await expectText(sheet.locator(`[data-tracker="${key}"]`)).toContain("Broken");
    }
    await button(sheet, "Become an oathbreaker").click();
    await dialog(page).getByRole("combobox").selectOption({ label: "Pact" });
    await confirm(page);
    await talent(sheet, "Pact").waitFor();
    await expectCount(button(card(page, "Task pool"), /^Smite/)).toBe(0);
  });

  it("keeps a ranger's two quarries apart, and rolls a companion with its own damage", async () => {
    const { page, sheet } = await takePath("Ranger", "Quarry", "Animal Companion", "Spot Weakness", "Sharpshooter");
    for (const name of ["The <b>Stag</b>", "Wolf"]) {
      await button(sheet, /^Name a quarry/).click();
      await dialog(page).getByLabel("Name it").fill(name);
      await confirm(page);
    }
    await button(sheet, "Roll Wits").click();
    await tick(page, /The <b>Stag<\/b>/);
    await expectOutcome(await rollShowing(page, [2, 6, 1])).toBe("critical");
    await expectText(sheet.locator('[data-tracker="quarry"]')).toMatch(/The <b>Stag<\/b>\s+1d\s+Wolf\s+2d/);

    await edit(page, HERO, { "system.harm.desperate": true });
    await button(sheet, "It takes a mark").click();
    await expectTracker(sheet, "marked").toBe(1);
    await button(sheet, "It does one of its tricks").click();
    await expectText(dialog(page)).toContain("3d 1t");
    await expectOutcome(await rollShowing(page, [6, 1, 1, 7])).toBe("messy");
    await expectTracker(sheet, "marked").toBe(0);

    await button(sheet, /^Point out a weakness/).click();
    await dialog(page).getByLabel("Name it").fill("Bad knee");
    await confirm(page);
    await button(sheet, /on the spot, without a roll/).click();
    await expectText(await latestCard(page, "offer")).toContain("for free this once");
    await edit(seats.gm, "Fighter", { "system.spark.value": 2 });
    await button(await dropOn(seats.fighter, "Fighter"), "Roll Presence").click();
    await tick(seats.fighter, /Bad knee/);
    await dialog(seats.fighter).getByRole("radio", { name: "2" }).check();
    await expectText(dialog(seats.fighter)).toContain("5d 0t");
    await edit(seats.gm, "Fighter", { "system.spark.value": 1 });
    await expectText(dialog(seats.fighter)).toContain("4d 0t");
    await rollShowing(seats.fighter, [1, 1, 6, 2]);
    await expectText(sheet.locator('[data-tracker="weakness"]')).toMatch(/Bad knee\s+1d/);
  });

  it("adds a rogue's Competence after the roll", async () => {
    const { page, sheet } = await takePath("Rogue", "Expertise");
    await button(sheet, "Roll Wits").click();
    await tick(page, /One of my skills/);
    const rolled = await rollShowing(page, [1, 2]);
    await scriptDice(page, [6, 4, 3, 1]);
    await button(rolled, "Add Competence").click();
    await expectOutcome(rolled).toBe("perfect");
    await expectTracker(sheet, "competence").toBe(2);
  });

  it("twists a sorcerer's spell on two 1s, into a curse or a wild surge", async () => {
    const { page, sheet, gm } = await takePath("Sorcerer", "Sorcery");
    await button(sheet, "Cast").click();
    await tick(page, /Potent spell/);
    await expectCount(dialog(page).getByRole("checkbox", { name: /Potent/ })).toBe(1);
    await dialog(page).getByLabel("Stat to mark").selectOption({ label: "Wits" });
    const cursed = await rollShowing(page, [1, 1]);
    await expectValue(page, HERO, "stats.wits.marked").toBe(true);
    await button(cursed, "Twist: curse").click();
    await expectSuspense(gm).toBe(1);
    await expectCount(button(cursed, /^Twist/)).toBe(0);

    await button(sheet, "Cast").click();
    const surged = await rollShowing(page, [1, 1]);
    await scriptDice(page, [1, 2, 3, 4]);
    await button(surged, "Twist: wild surge").click();
    await expectOutcome(await rollShowing(page, [5, 2])).toBe("messy");
    await expectText(await latestCard(page, "crucible")).toMatch(/wild surge/i);
  });

  it("swaps a warlock's Eldritch Talent at the cost of Patience", async () => {
    const { page, sheet } = await takePath("Warlock", "Pact");
    await button(sheet, /^Eldritch Talents/).click();
    await expectText(dialog(page).getByRole("combobox")).toContain("Bulwark");
    await expectText(dialog(page).getByRole("combobox")).not.toMatch(/Sorcery|Aquatic/);
    await dialog(page).getByRole("combobox").selectOption({ label: "Bulwark" });
    await confirm(page);
    await talent(sheet, "Bulwark").waitFor();
    await button(sheet, /^Swap your/).click();
    await dialog(page).getByRole("combobox").selectOption({ label: "Flurry" });
    await scriptDice(page, [1, 2, 3, 4, 5, 6, 6, 6]);
    await confirm(page);
    await expectTracker(sheet, "patience").toBe(5);
    await talent(sheet, "Flurry").waitFor();
    await expectCount(talent(sheet, "Bulwark")).toBe(0);
    await expectCount(sheet.locator(".gw-talents .gw-warning")).toBe(0);

    await scriptDice(page, [1, 2, 3, 3, 3]);
    await button(sheet, /^Displease/).click();
    await expectTracker(sheet, "patience").toBe(0);
    await button(sheet, "Your patron pays a call").click();
    await expectTracker(sheet, "patience").toBe(8);
  });

  it("spends a wizard's spell only if it is rolled, and teaches a theorem from a scroll", async () => {
    const { page, sheet } = await takePath("Wizard", "Spellcraft");
    const scroll = { type: "arcana", name: "Scroll", system: { kind: "expendable", scroll: true } };
    await withDocument(
      page,
      HERO,
      async (actor, data) => (await actor.createEmbeddedDocuments("Item", [data])).length,
      scroll,
    );
    await button(sheet, /^Learn a theorem/).click();
    await dialog(page).getByRole("textbox").fill("Slime Wall");
    await dialog(page).getByLabel("School").selectOption("Conjuration");
    await confirm(page);
    await expectTracker(sheet, "use").toBe(0);

    const cast = button(talent(sheet, "Spellcraft"), "Cast (1 Spell)");
    await cast.click();
    await expectText(dialog(page)).toContain("Touchstones: Slime Wall (Conjuration)");
    await confirm(page, "Cancel");
    await cast.click();
    await expectOutcome(await rollShowing(page, [6])).toBe("perfect");
    await expectTracker(sheet, "spells").toBe(3);
    await cast.click();
    await tick(page, "Potent");
    await expectText(dialog(page)).toContain("Cast a potent spell (1 Potent spell)");
    await rollShowing(page, [6]);
    await expectTracker(sheet, "potentSpells").toBe(1);
    await expectTracker(sheet, "spells").toBe(3);
  });
});
