/** A new group's first weeks. Everything is done by pressing what is on the screen. */
import { expect, test } from "vitest";
import { brokenRules } from "../creation/legality.ts";
import {
  builderOf,
  chooseBond,
  choosePath,
  finish,
  levelUpOf,
  nameCharacter,
  picker,
  startCharacter,
  surpriseTheRest,
  take,
  typeOwn,
} from "./support/builder.ts";
import { openParty, passTime, send } from "./support/campaign.ts";
import {
  button,
  call,
  card,
  cards,
  dialog,
  expectCount,
  expectSuspense,
  expectText,
  expectValue,
  sitDown,
  withDocument,
} from "./support/game.ts";
import { openScreen, part, press } from "./support/gm-screen.ts";
import { forEachGeneration, reload, scriptDice } from "./support/index.ts";
import { expectOutcome, expectTracker, talent } from "./support/talents.ts";

const LONG = { timeout: 600_000 };

async function emptyWorld(generation) {
  const { gm, cleric: one, fighter: two } = await sitDown(generation, ["gm", "cleric", "fighter"], { seed: {} });
  return { gm, one, two, greeting: card(gm, "Welcome to Grimwild") };
}

async function close(window) {
  await button(window, "Close window").click();
  await window.waitFor({ state: "detached" });
}

/** Answers the latest call that has this text. */
async function answer(page, text, faces, name = "Roll") {
  const asked = cards(page, "Call:").filter({ hasText: text }).last();
  await scriptDice(page, faces);
  await button(asked, name).click();
  await expectCount(button(asked, name)).toBe(0);
}

const sourceOf = (page, name) => withDocument(page, name, (actor) => actor.toObject());

forEachGeneration((generation) => {
  test("a GM and two players go from an empty world to level 2", LONG, async () => {
    const { gm, one, two, greeting } = await emptyWorld(generation);
    const expectBoth = async (path, brann, ysolde) => {
      await expectValue(gm, "Brann", path).toBe(brann);
      await expectValue(gm, "Ysolde", path).toBe(ysolde);
    };

    // The party: the GM forms it, and a player settles it.
    await button(greeting, "Form the party").click();
    const gmsParty = gm.locator(".gw-party");
    await gmsParty.waitFor();
    const party = await openParty(one);
    await party.getByLabel("Theme").fill("Debts come due");
    await party.getByLabel("Group arc").fill("Find a home");
    await button(party, "Done").click();
    await expectValue(gm, "The Party", "arc").toBe("Find a home");
    await close(party);
    await close(gmsParty);

    // Two characters, built side by side, with a bond each way.
    const first = await startCharacter(one, gm);
    await nameCharacter(first, "Brann");
    await choosePath(first, "Fighter", "Bulwark");
    const second = await startCharacter(two, gm);
    await nameCharacter(second, "Ysolde");
    await choosePath(second, "Wizard", "Familiar");
    await chooseBond(first, "Ysolde", "growing", "doubts");
    await chooseBond(second, "Brann", "deep", "respect");
    for (const builder of [first, second]) {
      await button(builder.getByRole("navigation"), /Stats/).click();
      for (const stat of ["Brawn", "Wits"]) await take(picker(builder, stat), "3");
      await surpriseTheRest(builder);
      await button(builder.getByRole("navigation"), /Review/).click();
      await expectText(builder).toMatch(/Debts come due[^]*Find a home[^]*ready to play/);
      await finish(builder);
    }
    const [brann, ysolde] = [one.locator(".gw-character"), two.locator(".gw-character")];
    const uuidOf = async (name) => `Actor.${(await sourceOf(gm, name))._id}`;
    const expectLegal = async (level) => {
      expect(brokenRules(await sourceOf(one, "Brann"), level, [await uuidOf("Ysolde")])).toEqual([]);
      expect(brokenRules(await sourceOf(two, "Ysolde"), level, [await uuidOf("Brann")])).toEqual([]);
    };
    await expectLegal(1);

    // The opening montage: 2d each, and the best stands for all.
    await button(await openParty(gm), "Opening montage").click();
    await send(gm, "Opening montage");
    await close(gmsParty);
    await answer(one, "Our last adventure", [2, 3]);
    await answer(two, "Our last adventure", [1, 6]);
    await expectOutcome(cards(gm, "Call: Montage")).toBe("perfect");

    // The first session has no recap, so nobody gains spark or suspense.
    await passTime(gm, "Start a session");
    await card(one, "The session begins").waitFor();
    await expectBoth("spark.value", 0, 0);
    await expectSuspense(gm).toBe(0);
    await call(gm, { Stat: "Wits" }, "Ask Ysolde");
    await answer(two, "Wits", [1, 2, 3]);
    await press(gm, "Bloodied");
    await expectValue(gm, "Ysolde", "harm.bloodied").toBe(true);
    await button(brann, "Add a detail").click();
    await button(brann, "Change").click();
    await dialog(one).getByRole("textbox").fill("growing affection");
    await send(one, "Change");
    await expectBoth("spark.value", 0, 1);
    await expectBoth("story.value", 1, 2);
    await passTime(gm, "End the session");
    await expectBoth("xp", 1, 1);

    // Downtime heals and refills, and gives nothing else.
    await passTime(gm, "Downtime");
    await expectBoth("harm.bloodied", false, false);
    await expectBoth("story.value", 2, 2);
    await expectBoth("spark.value", 0, 1);

    // The second session's XP is the level's last.
    await passTime(gm, "Start a session");
    await expectBoth("spark.value", 1, 2);
    await expectSuspense(gm).toBe(1);
    await passTime(gm, "End the session");
    await take(levelUpOf(one), "Tactician");
    await take(levelUpOf(two), "Colleagues");
    await typeOwn(picker(levelUpOf(two), "Spellcraft: Spell theorems"), "molten gate");
    for (const page of [one, two]) await finish(levelUpOf(page));
    await expectLegal(2);
    await expectTracker(talent(ysolde, "Spellcraft"), "spells").toBe(5);
    expect(await levelUpOf(gm).count()).toBe(0);
  });

  test("the greeting leads to the starter adventure, which plays as its text says", LONG, async () => {
    const { gm, one, two, greeting } = await emptyWorld(generation);
    await button(greeting, "The Last Lamp").click();
    const wagon = gm.locator("a", { hasText: "The Mired Wagon" });
    await wagon.waitFor({ state: "attached" });
    expect(await cards(one).count()).toBe(0);
    const names = ["Maren Ashdown", "Pike", "Sister Odile", "Thistlewick"];
    const sources = await Promise.all(names.map((name) => sourceOf(gm, name)));
    for (const source of sources) {
      const others = sources.flatMap(({ _id }) => (_id === source._id ? [] : `Actor.${_id}`));
      expect(brokenRules(source, 1, others), source.name).toEqual([]);
    }

    const party = await openParty(gm);
    await party.getByLabel("Player of Maren Ashdown").selectOption({ label: "Player 1" });
    await party.getByLabel("Player of Pike").selectOption({ label: "Player 2" });
    await two.waitForFunction(() => game.user.character?.name === "Pike");
    await close(party);
    await passTime(gm, "Start a session");

    await gm.getByText("climbing out to her").click();
    await send(gm, "Ask Pike");
    await answer(two, "climbing out to her", [1, 4, 2]);
    await press(gm, "Complicate Things");
    await wagon.click();
    await button(gm.getByRole("form", { name: /The Mired Wagon/ }), "Call for a roll").click();
    await dialog(gm).getByLabel("Difficulty").fill("1");
    await send(gm, "Ask Maren Ashdown");
    await answer(one, "The Mired Wagon", [6, 2, 2, 3], /^Brawn 3d/);
    await scriptDice(gm, [1, 3, 4, 6]);
    await press(gm, "Roll The Mired Wagon");
    await expectValue(gm, "The Mired Wagon", "pool.value").toBe(2);

    const screen = await openScreen(gm);
    await button(screen.getByRole("group", { name: "Reeve Pellow" }), "Build Up").click();
    await expectValue(gm, "Pike", "spark.value").toBe(1);
    await expectValue(gm, "Thistlewick", "spark.value").toBe(0);
    await button(screen.getByRole("group", { name: "The Seventh Lamp" }), "Build Up").click();
    await part(screen, "The Sexton").waitFor();

    await button(greeting, "Build a character").click();
    await builderOf(gm).waitFor();

    // A second import restores what is missing, and changes nothing else. The greeting does not come again.
    await withDocument(gm, "Sister Odile", (actor) => actor.delete().then(() => true));
    await reload(gm);
    await button(greeting, "The Last Lamp").click();
    await expectValue(gm, "Sister Odile", "stats.presence.value").toBe(3);
    await expectValue(gm, "The Mired Wagon", "pool.value").toBe(2);
    expect(await gm.evaluate(() => [game.actors.size, game.items.size, game.journal.size])).toEqual([11, 2, 1]);
    await expectCount(cards(gm, "Welcome to Grimwild")).toBe(1);
  });
});
