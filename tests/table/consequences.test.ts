import { describe, expect, test } from "vitest";
import { animateDice } from "./support/dice-so-nice.ts";
import { passTime } from "./support/campaign.ts";
import {
  apiRoll,
  box,
  button,
  call,
  card,
  cards,
  cardWithId,
  closeWindows,
  createChallenge,
  dialog,
  edit,
  expectCount,
  expectOutcomes,
  expectSuspense,
  expectText,
  expectValue,
  idOf,
  notices,
  openSheet,
  setPrivacy,
  sharedTable,
  withDocument,
} from "./support/game.ts";
import { forEachGeneration, scriptDice } from "./support/index.ts";

const offers = (within) =>
  expect.poll(() => within.locator(".gw-prompt button:not(.gw-icon, :placeholder-shown ~ *)").allTextContents());
const inflict = (gm, name, damage) =>
  withDocument(gm, name, (actor, given) => game.system.api.inflict(actor, given).then(() => true), damage);

forEachGeneration((generation) => {
  const seats = sharedTable(generation, ["cleric", "fighter"]);

  /** The cleric rolls Agility, and its card is given as each of the three sees it. */
  async function clericRolls(faces, options = {}) {
    await scriptDice(seats.cleric, faces);
    const id = await apiRoll(seats.cleric, "Cleric", { stat: "agility", ...options });
    return Object.fromEntries(["gm", "cleric", "fighter"].map((seat) => [seat, cardWithId(seats[seat], id)]));
  }

  async function clericRollsAgainst(pool, faces, tick) {
    const { cleric } = seats;
    await withDocument(cleric, pool.slice(3), () => game.system.macros.rollStat(game.user.character.uuid, "agility"));
    await dialog(cleric).getByLabel("Challenge at stake").selectOption({ label: pool });
    if (tick) await dialog(cleric).getByLabel(tick).check();
    await scriptDice(cleric, faces);
    await button(dialog(cleric), "Roll").click();
    await dialog(cleric).waitFor({ state: "detached" });
    return card(cleric, "Agility · Action");
  }

  describe("a success", () => {
    test("greater effect and potency each drop a die before the pool is thrown", async () => {
      const { gm, cleric, fighter } = seats;
      await createChallenge(gm, "Gate", 4, { inPlay: true });
      const rolled = await clericRollsAgainst("4d Gate", [6, 6], "Potent");
      await offers(rolled).toEqual(["Greater effect", "Secondary effect", "Setup", "Spark"]);
      await offers(card(fighter)).toEqual(["I said I'd assist"]);
      await button(rolled, "Greater effect").click();
      await offers(rolled).toEqual(["Potency: add an effect", "Drop 1d and roll Gate", "Drop 2d and roll Gate"]);
      await scriptDice(cleric, [4, 5]);
      await button(rolled, "Drop 2d and roll Gate").click();

      await expectValue(gm, "Gate", "pool.value").toBe(2);
      await expectText(card(cleric)).toContain("4d down to 2d");
      await offers(cards(cleric)).toEqual([]);
      await offers(cards(fighter)).toEqual([]);
    });

    test("a setup goes to an ally's next roll, and one for the scene lasts until it ends", async () => {
      const { gm, cleric, fighter } = seats;
      for (const [label, lastsScene] of [
        ["Distracted", false],
        ["Invisible", true],
      ]) {
        await button((await clericRolls([6, 6])).cleric, "Setup").click();
        await dialog(cleric).getByLabel("What gives the edge").fill(label);
        await dialog(cleric).getByLabel("Fighter").check();
        await dialog(cleric).getByLabel("It lasts the whole scene").setChecked(lastsScene);
        await button(dialog(cleric), "Give the setup").click();
        await expectText(card(fighter)).toContain(`Fighter has a setup: ${label}.`);
      }
      const captions = async (faces) => {
        await scriptDice(fighter, faces);
        return expectText(
          cardWithId(fighter, await apiRoll(fighter, "Fighter", { stat: "presence" })).locator("figcaption"),
        );
      };
      await (await captions([1, 1, 1])).toBe("Presence\nSetup: Distracted\nSetup: Invisible");
      await (await captions([1, 1])).toBe("Presence\nSetup: Invisible");
      await passTime(gm, "New scene");
      await expectValue(fighter, "Fighter", "setups").toEqual({});
    });

    test("a task that loses no dice offers push or pivot, and emptying it unlocks the next link", async () => {
      const { gm, cleric } = seats;
      await button((await clericRolls([1, 1])).gm, "Start a pool").click();
      await dialog(gm).getByLabel("Size and name").fill("1d Shield + 4d Lich");
      await dialog(gm).getByLabel("Kind").selectOption("task");
      await button(dialog(gm), "Start").click();
      await expect(withDocument(gm, "Lich", (lich) => game.system.api.rollPool(lich))).rejects.toThrow(
        "Lich is locked until Shield is at 0d.",
      );

      for (const choice of ["Pivot", "Mark Wits"]) {
        const rolled = await clericRollsAgainst("1d Shield", [6, 1]);
        await scriptDice(cleric, [5]);
        await button(rolled, "Roll Shield").click();
        await button(card(cleric, "No dice dropped"), choice).click();
        await expectCount(cards(cleric, "No dice dropped")).toBe(0);
      }
      await expectText(card(gm)).toMatch(/Shield goes from 1d to 0d[^]*Lich is unlocked[^]*Cleric marks Wits/);
    });

    test("a power pool gives the outcome and its drops from one throw, with bonus dice kept apart", async () => {
      const { gm, cleric } = seats;
      await createChallenge(gm, "Wand", 3, { kind: "power", inPlay: true });
      await edit(gm, "Wand", { "ownership.default": 3 });
      await edit(gm, "Cleric", { "system.spark.value": 2 });
      await expectValue(cleric, "Cleric", "spark.value").toBe(2);
      await button(await openSheet(cleric, "Wand"), "Roll as an action").click();
      await dialog(cleric).getByRole("radio", { name: "2" }).check();
      await scriptDice(cleric, [1, 3, 6, 6, 2]);
      await button(dialog(cleric), "Roll").click();
      await expectOutcomes(gm).toEqual(["critical"]);
      await expectValue(gm, "Wand", "pool.value").toBe(1);
    });
  });

  describe("trouble", () => {
    test("Hit Hard splits and spreads, a bystander defends, and a messy defense lessens it", async () => {
      const { gm, cleric, fighter } = seats;
      await button((await clericRolls([1, 2])).gm, "Hit Hard…").click();
      const row = (name) => dialog(gm).locator("details", { hasText: name });
      await row("Cleric").getByLabel("Mark Brawn").check();
      await row("Cleric").getByLabel("Vex").check();
      await row("Fighter").locator("summary").click();
      await row("Fighter").getByLabel("Bloodied", { exact: true }).check();
      await button(dialog(gm), "Hit Hard").click();

      await offers(card(cleric, "is vexed")).toEqual(["Fight", "Flight", "Freeze", "Freakout"]);
      await offers(card(fighter, "is vexed")).toEqual([]);
      await button(card(cleric, "is vexed"), "Flight").click();
      await expectText(cards(gm)).toContain("Get away from it by the nearest route.");
      await scriptDice(fighter, [4, 1]);
      await button(card(fighter, "Threat: Bloodied"), "Agility 2d 75%").click();
      await button(card(gm, "Some of it gets through"), "Apply: Mark Agility").click();
      await expectValue(gm, "Fighter", "stats.agility.marked").toBe(true);
      await expectValue(gm, "Fighter", "harm.bloodied").toBe(false);
    });

    test("treatment clears one harm, an urgent condition announces its fate, and another wears off", async () => {
      const { gm, cleric } = seats;
      const pool = { value: 1, max: 4 };
      const conditions = {
        a: { name: "Bleeding", duration: "urgent", fate: "death", pool },
        b: { name: "Drunk", pool, sort: 1 },
      };
      await edit(gm, "Cleric", { system: { conditions, harm: { bloodied: true, desperate: true } } });
      const sheet = await openSheet(cleric, "Cleric");
      await scriptDice(cleric, [2, 3]);
      await button(sheet, "Roll Bleeding").click();
      await expectText(card(gm)).toContain("Bleeding has run its course. Cleric now faces death.");
      await button(sheet, "Roll Drunk").click();
      await expectValue(gm, "Cleric", "conditions").toSatisfy((left) => String(Object.keys(left)) === "a");
      await button(sheet, "Treat").click();
      await button(dialog(cleric), "Bloodied").click();
      await expectValue(gm, "Cleric", "harm").toMatchObject({ bloodied: false, desperate: true });
    });

    test("a story roll prompts a move only when it stands in for an action", async () => {
      const { gm } = seats;
      for (const isRisky of [false, true]) {
        await button(gm.locator(".gw-bar"), "Story roll").click();
        await dialog(gm).getByLabel("Stands in for an action").setChecked(isRisky);
        await dialog(gm).getByRole("combobox", { name: "Odds" }).selectOption("1");
        await scriptDice(gm, [4]);
        await button(dialog(gm), "Roll").click();
        await expectCount(cards(gm, "with a catch")).toBe(1 + Number(isRisky));
        await dialog(gm).waitFor({ state: "detached" });
      }
      await expectCount(cards(gm, "Impact move")).toBe(1);
    });
  });

  test("spark and story have a button for each way they come and go", async () => {
    const { gm, cleric } = seats;
    const lists = {
      arcs: { a: { text: "Prove myself" } },
      bonds: { b: { actor: `Actor.${idOf("Fighter")}`, text: "tense doubts" } },
    };
    await edit(gm, "Cleric", { system: { ...lists, story: { value: 1 } } });
    const sheet = await openSheet(cleric, "Cleric");
    for (const [name, line] of [
      ["Tangle", "and has 1."],
      ["Resolve", "and has 2."],
      ["Tangle", "this one is lost."],
      ["Add a detail", "has 0 left."],
    ]) {
      await button(sheet, name).click();
      await expectText(card(gm)).toContain(line);
    }
    await button(sheet, "Add a detail").click();
    await expectText(notices(cleric)).toContain("Cleric has no story left.");
    await button(sheet, "Change").click();
    await dialog(cleric).getByLabel("Bond").fill("growing respect");
    await button(dialog(cleric), "Change").click();
    await expectValue(gm, "Fighter", "spark.value").toBe(1);
    await expectText(sheet).toContain("Fighter growing respect");
  });

  test("harm and status icons keep in step both ways", async () => {
    const { gm, cleric } = seats;
    const icons = () =>
      expect.poll(() =>
        withDocument(gm, "Cleric", (actor) => actor.effects.map(({ statuses }) => [...statuses].join()).sort()),
      );
    await inflict(gm, "Cleric", { harm: "bloodied" });
    await icons().toEqual(["bloodied"]);
    await withDocument(cleric, "Cleric", (actor) => actor.toggleStatusEffect("rattled").then(() => true));
    await expectValue(gm, "Cleric", "harm.rattled").toBe(true);
    await withDocument(gm, "Cleric", (actor) => actor.toggleStatusEffect("bloodied").then(() => true));
    await expectValue(cleric, "Cleric", "harm.bloodied").toBe(false);
    await (await openSheet(cleric, "Cleric")).getByLabel("Rattled").uncheck();
    await icons().toEqual([]);
  });

  describe("undo", () => {
    test("opens a card's question again, and removes a condition or a pool that it made", async () => {
      const { gm } = seats;
      const rolled = await clericRolls([1, 2]);
      await box(rolled.gm, "Name a condition…").fill("Winded");
      await button(rolled.gm, "Short-term").click();
      await button(card(gm, "Winded"), "Undo").click();
      await expectValue(gm, "Cleric", "conditions").toEqual({});
      await button(rolled.gm, "Take suspense").click();
      await button(card(gm, "Suspense goes from 0 to 1"), "Undo").click();
      await expectText(card(gm)).toContain("Suspense is back at 0.");
      await expectSuspense(gm).toBe(0);

      await button(rolled.gm, "Start a pool").click();
      await dialog(gm).getByLabel("Size and name").fill("4d Goblins");
      await button(dialog(gm), "Start").click();
      await button(card(gm, "4d Goblins"), "Undo").click();
      await expect.poll(() => gm.evaluate(() => game.items.size)).toBe(0);
    });
  });

  test("all that follows a private call is as private, and follows it when it is revealed", async () => {
    const { gm, cleric, fighter } = seats;
    await setPrivacy(gm, "gm");
    await call(gm, { Stat: "Wits" }, "Ask Cleric");
    await scriptDice(cleric, [2]);
    await button(card(cleric), "Roll").click();
    await button(card(gm, "Impact move"), "Rattled").click();
    await expectText(card(cleric)).toContain("Cleric is Rattled.");
    await fighter.waitForFunction(() => game.messages.size === 3);
    await expectCount(cards(fighter).and(fighter.locator(".gw-step"))).toBe(0);

    await gm.evaluate(() => game.messages.contents[0].update({ whisper: [] }).then(() => true));
    await expectCount(cards(fighter).and(fighter.locator(".gw-step"))).toBe(3);
  });

  test("a stat and a pool can be dragged to the hotbar", async () => {
    const { gm } = seats;
    const slot = (number) => gm.locator(`#hotbar [data-slot="${number}"]`);
    await createChallenge(gm, 'The "Gate"', 1);
    for (const [number, name, handle] of [
      [9, "Cleric", '[data-drag-stat="wits"]'],
      [10, 'The "Gate"', ".gw-pool-dice"],
    ]) {
      const sheet = await openSheet(gm, name);
      await withDocument(gm, name, (found) => void found.sheet.setPosition({ left: 0, top: 0 }));
      await sheet.locator(handle).dragTo(slot(number));
      await gm.waitForFunction((at) => game.user.hotbar[at], number);
      await closeWindows(gm);
    }
    await scriptDice(gm, [1]);
    await slot(10).click();
    await expectText(card(gm)).toContain('Victory: The "Gate" is overcome.');
    await slot(9).click();
    await expectText(dialog(gm)).toMatch(/Cleric rolls[^]*1d 0t/);
  });

  test("a journal can hold a roll and a pool", async () => {
    const { gm, cleric } = seats;
    const content = "<p>@Roll[agility 2t]{Leap the gap} or @Roll[2d], then @Pool[2d Ram burning]</p>";
    const source = {
      name: "Siege",
      ownership: { default: 2 },
      pages: [{ name: "Wall", type: "text", text: { content } }],
    };
    const id = await gm.evaluate(async (data) => (await JournalEntry.create(data)).id, source);
    for (const page of [gm, cleric]) {
      await page.waitForFunction((entry) => game.journal.has(entry), id);
      await page.evaluate(
        (entry) =>
          game.journal
            .get(entry)
            .sheet.render({ force: true })
            .then(() => true),
        id,
      );
    }
    await button(gm, "2d Ram burning").click();
    await expectValue(gm, "Ram burning", "pool.value").toBe(2);
    await scriptDice(gm, [1, 6]);
    await button(gm, "2d Ram burning").click();
    await expectValue(cleric, "Ram burning", "pool.value").toBe(1);

    await scriptDice(cleric, [6, 1]);
    await button(cleric, "2d").press("Enter");
    await expectOutcomes(gm).toEqual(["perfect"]);
    await button(cleric, "Leap the gap").click();
    await expectText(dialog(cleric)).toContain("2d 2t");
  });

  test("with Dice So Nice, results wait for the dice to land; without it, or with it off, nothing waits", async () => {
    const { gm } = seats;
    const throwPool = async (name) => {
      await createChallenge(gm, name, 4);
      await scriptDice(gm, [1, 3, 4, 6]);
      await withDocument(gm, name, (pool) => void game.system.api.rollPool(pool));
      await expectCount(cards(gm, name)).toBe(1);
    };
    await throwPool("Absent");
    await gm.evaluate(() => void game.modules.set("dice-so-nice", { id: "dice-so-nice", active: false }));
    await throwPool("Switched off");
    const landDice = await animateDice(gm);
    await throwPool("Animated");
    await expectValue(gm, "Animated", "pool.value").toBe(4);
    await landDice();
    await gm.evaluate(() => game.modules.delete("dice-so-nice"));

    for (const name of ["Absent", "Switched off", "Animated"]) await expectValue(gm, name, "pool.value").toBe(2);
    await expectCount(button(cards(gm), "Drop the dice")).toBe(0);
    await expectCount(cards(gm)).toBe(3);
  });
});
