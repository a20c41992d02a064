import AxeBuilder from "@axe-core/playwright";
import { expect, it } from "vitest";
import { CHANNEL, DRAGON, PEMTOWN, PIRATES } from "../convert/notation/examples.ts";
import {
  apiRoll,
  button,
  card,
  cards,
  dialog,
  edit,
  expectCount,
  expectSuspense,
  expectText,
  expectValue,
  notices,
  openSheet,
  sharedTable,
  withDocument,
} from "./support/game.ts";
import {
  Actions,
  addLine,
  expectCard,
  expectDice,
  expectOwnSuspense,
  openScreen,
  part,
  paste,
  press,
  screenOf,
} from "./support/gm-screen.ts";
import { forEachGeneration, scriptDice } from "./support/index.ts";

/** The controls that, once scrolled to, have something else at their centre. */
const covered = (locator) =>
  locator.evaluateAll((controls) => {
    if (controls.length === 0) return ["there are no controls"];
    return controls.flatMap((control) => {
      control.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = control.getBoundingClientRect();
      return control.contains(document.elementFromPoint(x + width / 2, y + height / 2)) ? [] : control.outerHTML;
    });
  });

async function accessibilityFaults(page, selector) {
  const { violations } = await new AxeBuilder({ page }).include(selector).withTags(["wcag2a", "wcag2aa"]).analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

forEachGeneration((generation) => {
  const table = sharedTable(generation, ["rogue"]);
  const move = (name) => button(screenOf(table.gm).locator(".gw-gm-moves"), name).click();

  it("opens from a key, for a GM alone, and players cannot browse the GM's packs", async () => {
    const { gm, rogue } = table;
    for (const page of [rogue, gm]) await page.keyboard.press("g");
    await screenOf(gm).waitFor();
    expect(await screenOf(rogue).count()).toBe(0);
    expect(
      await rogue.evaluate(() => game.packs.filter((pack) => !pack.visible).map((pack) => pack.metadata.name)),
    ).toEqual(["adventures", "challenges", "encounters", "factions", "kits", "roles", "monsters", "maps"]);
    await gm.keyboard.press("g");
    await expectCount(screenOf(gm)).toBe(0);
  });

  it("books the moves", async () => {
    const { gm, rogue } = table;
    const screen = await openScreen(gm);
    await move("Strike");
    await expectText(notices(gm)).toContain("There is no suspense to spend.");
    for (const [index, name] of ["Clue In", "Resolve", "Build Up"].entries()) {
      await move(name);
      await expectSuspense(rogue).toBe(index + 1);
    }
    await expectValue(gm, "Rogue", "spark.value").toBe(1);

    await screen.getByRole("textbox", { name: "What happens (optional)" }).fill("<b>Hoofbeats</b>");
    await move("Foreshadow");
    const warning = screen.getByRole("group", { name: "Foreshadow" });
    await expectText(warning).toContain("<b>Hoofbeats</b>");
    await expectCard(rogue, "<b>Hoofbeats</b>");
    expect(await button(card(rogue), "Dealt with").count()).toBe(0);
    await button(warning, "Complicate Things").click();
    await expectCount(warning).toBe(0);
    await expectSuspense(gm).toBe(3);

    await edit(gm, "Rogue", { "system.stats.brawn.marked": true });
    await expectValue(rogue, "Rogue", "stats.brawn.marked").toBe(true);
    await scriptDice(rogue, [6, 2, 1, 6, 6, 1]);
    await apiRoll(rogue, "Rogue", { stat: "brawn", spark: 1 });
    await apiRoll(rogue, "Rogue", { stat: "agility" });
    await expectCount(gm.locator("#chat [data-outcome=critical]")).toBe(1);
    await move("Counter");
    await expect
      .poll(() => dialog(gm).locator("option").allInnerTexts())
      .toEqual(["Rogue: Brawn · Action roll, Perfect", "Something else"]);
    await button(dialog(gm), "Counter").click();
    await expectValue(gm, "Rogue", "spark.value").toBe(1);
    await expectValue(gm, "Rogue", "stats.brawn.marked").toBe(false);
    await expectSuspense(gm).toBe(2);

    await paste(gm, CHANNEL.text, "Create and put in play");
    await move("Lock Down");
    await dialog(gm).getByRole("combobox").selectOption({ index: 1 });
    await button(dialog(gm), "Lock Down").click();
    await expectText(part(screen, "NAVIGATE CHANNEL")).toContain("Failed");
    await expectText(card(gm, "has reached its fail state")).toContain("spends its own suspense, and has 1 left");
    await expectSuspense(gm).toBe(2);
    await button(card(gm, "has reached its fail state"), "Undo").click();
    await expectText(part(screen, "NAVIGATE CHANNEL")).not.toContain("Failed");
    await expectSuspense(gm).toBe(2);

    await move("Hit Hard");
    const blow = dialog(gm).locator(".gw-blow", { hasText: "Rogue" });
    await blow.getByRole("checkbox", { name: "Rattled", exact: true }).check();
    await button(dialog(gm), "Hit Hard").click();
    await expectCard(rogue, "Threat: Rattled");
    await expectSuspense(gm).toBe(1);
  });

  it("shows the party, who has acted least, the spotlight and the stakes", async () => {
    const { gm, rogue } = table;
    const screen = await openScreen(gm);
    const member = (name) => screen.getByRole("region", { name });
    await edit(gm, "Wizard", { "system.harm.rattled": true, "system.arcs.a": { text: "Find my master" } });
    await scriptDice(rogue, [6, 1]);
    await apiRoll(rogue, "Rogue", { stat: "wits" });
    await expectText(member("Wizard")).toMatch(/Acted least[^]*Rattled[^]*Find my master/);
    await expectText(member("Rogue")).toMatch(/Acted 1$/);
    await edit(gm, "Wizard", { "system.bonds.a": { name: "Rogue", text: "wary respect" } });
    await button(member("Wizard"), "Bonds and wises").click();
    await expectText(member("Wizard")).toContain("Rogue: wary respect");
    await button(screen, "Spotlight Wizard").click();
    await button(screen, "High").click();
    await expectText(rogue.locator(".gw-bar")).toMatch(/High stakes[^]*Wizard/);
    await move("New scene");
    await button(dialog(gm), "New scene").click();
    await expectText(member("Rogue")).toMatch(/Acted 0$/);
  });

  it("makes a monster in 4 actions, and two of its tokens wear down separately", async () => {
    const { gm } = table;
    const screen = await openScreen(gm);
    const actions = new Actions();
    await actions.type(screen.getByRole("textbox", { name: "Monster's name" }), "Ogre");
    await actions.choose(screen.getByRole("combobox", { name: "Tier" }), "Elite");
    await actions.type(screen.getByRole("combobox", { name: "Role" }), "brute");
    await actions.click(button(screen, "Make monster"));
    expect(actions.count).toBeLessThanOrEqual(4);
    await expectText(part(screen, "Ogre")).toMatch(/6d[^]*Elite brute[^]*unstoppable force[^]*wild smash/i);
    await scriptDice(gm, [5]);
    await button(screen, "Reaction").click();
    const reactions = await gm.evaluate(async () => {
      const [found] = await game.packs.get("grimwild-community.tables").getDocuments({ name: "Marauder Reactions" });
      return found.results.find(({ range }) => range[0] === 5).name;
    });
    await expectCard(gm, `Ogre: ${reactions}`);

    await withDocument(gm, "Ogre", async ({ id }) => {
      const token = { name: "Ogre", actorId: id };
      await foundry.documents.Scene.create({ name: "Bridge", tokens: [token, token] });
    });
    await scriptDice(gm, [1, 2, 3, 3, 5, 6]);
    await button(screen, "Roll Ogre 2").click();
    await expectDice(screen, "Ogre 2").toBe("2d");
    await button(part(screen, "Ogre 1"), /wild smash/i).click();
    await expectOwnSuspense(screen, "Ogre 1").toBe(1);
    await expectDice(screen, "Ogre 1").toBe("6d");
    await expectOwnSuspense(screen, "Ogre 2").toBe(2);
    await button(card(gm, "6d down to 2d"), "Undo").click();
    await expectDice(screen, "Ogre 2").toBe("6d");
    expect(await withDocument(gm, "Ogre", ({ items }) => items.contents[0].system.suspense.value)).toBe(2);
    await gm.evaluate(() => game.scenes.getName("Bridge").delete().then(Boolean));
  });

  it("asks about lines that it cannot place, and copies out what it read", async () => {
    const { gm } = table;
    const screen = await openScreen(gm);
    await button(screen, "Paste from the book").click();
    await dialog(gm).getByRole("textbox").fill("6d | Thief\n- Smoke bomb\n✗ gets away\n✗ hides");
    await button(dialog(gm), "Create").click();
    await expectText(notices(gm)).toContain("Line 4: Its challenge has a fail state already.");
    await dialog(gm).getByRole("combobox", { name: "Line 2" }).selectOption("move");
    await dialog(gm).getByRole("combobox", { name: "Line 4" }).selectOption("ignore");
    await expectCount(dialog(gm).locator(".gw-warning")).toBe(0);
    await expectText(dialog(gm).locator(".gw-move")).toMatch(/smoke bomb/i);
    expect(await accessibilityFaults(gm, ".gw-paste")).toEqual([]);
    await button(dialog(gm), "Create").click();

    const copyOf = async (name) => {
      const sheet = await openSheet(gm, name);
      await button(sheet, "Copy as text").click();
      const text = await dialog(gm).getByRole("textbox").inputValue();
      await button(dialog(gm), "Done").click();
      await withDocument(gm, name, (actor) => actor.sheet.close().then(Boolean));
      return text;
    };
    expect(await copyOf("Thief")).toBe("6d | Thief\n● Smoke bomb\n✗ gets away");
    await paste(gm, DRAGON.text);
    expect(await copyOf("THE GREAT RED DRAGON")).toBe(DRAGON.text);
  });

  it("rolls every faction in one click, for the GM's eyes", async () => {
    const { gm, rogue } = table;
    const screen = await openScreen(gm);
    await paste(gm, PEMTOWN.text);
    const conditions = {
      a: { name: "Limp", duration: "long", pool: { value: 2, max: 2 } },
      b: { name: "Cough", duration: "long", pool: { value: 1, max: 1 } },
    };
    await edit(gm, "Rogue", { "system.conditions": conditions });
    await (await openSheet(gm, "SHAZ, ORC WARLORD")).getByRole("checkbox", { name: /Dormant/ }).check();
    await withDocument(gm, "SHAZ, ORC WARLORD", (actor) => actor.sheet.close().then(Boolean));
    await expectCount(screen.getByRole("article")).toBe(2);

    await scriptDice(gm, [1, 2, 3, 1, ...[4, 5, 6, 6, 1, 2], ...[6, 1], 2]);
    await move("Faction turn");
    await expectText(card(gm, "Faction turn")).toMatch(
      /squander treasury goes from 4d to 0d[^]*discipline troops goes from 6d to 4d[^]*Rogue: Limp goes from 2d to 1d[^]*free of Cough/,
    );
    await scriptDice(gm, [6, 1, 1]);
    await press(gm, "Story roll: BARON OF PEMTOWN: squander treasury");
    await expectCount(gm.locator("#chat [data-outcome=perfect]")).toBe(1);

    await button(screen, "Reveal discipline troops").click();
    await expectText(rogue.locator(".gw-revealed")).toBe("4d BARON OF PEMTOWN: discipline troops");
    expect(await cards(rogue, "squander").count()).toBe(0);
  });

  it("edits an encounter and a monster by hand", async () => {
    const { gm } = table;
    await gm.evaluate(async () => {
      const [inn] = await game.packs.get("grimwild-community.monsters").getDocuments({ name: "Hollow Inn" });
      await Actor.createDocuments([inn.toObject(), { name: "Siege", type: "encounter" }]);
    });
    const inn = await openSheet(gm, "Hollow Inn");
    await scriptDice(gm, [2]);
    await button(inn, "Roll In the next room").click();
    await expectCard(gm, "In the next room: a pile of polished buckles");
    await button(inn, "Edit").click();
    await inn.getByRole("textbox", { name: "Wants" }).fill("a review");
    await gm.keyboard.press("Tab");
    await expectValue(gm, "Hollow Inn", "wants").toBe("a review");
    expect(await accessibilityFaults(gm, ".gw-opposition .gw-stack")).toEqual([]);

    const siege = await openSheet(gm, "Siege", "edit");
    for (const count of [1, 2]) {
      await button(siege, "Add a part").click();
      await gm.locator(".gw-item").getByRole("button", { name: /close/i }).click();
      await expectCount(gm.locator(".gw-item")).toBe(0);
      await expectCount(siege.getByRole("article")).toBe(count);
    }
    await button(siege, "Link in sequence").click();
    await expectText(part(siege, "New part")).toContain("After Siege");
  });

  it("keeps every control of 1 pool, and of 12, uncovered, at any scale", async () => {
    const { gm, rogue } = table;
    const screen = await openScreen(gm);
    const check = async () => {
      for (const size of ["", "125%", ""]) {
        for (const page of [gm, rogue])
          await page.evaluate((value) => {
            document.documentElement.style.fontSize = value;
            return new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
          }, size);
        expect(await covered(screen.locator(".window-content :is(button, input, select)"))).toEqual([]);
        for (const page of [gm, rogue])
          expect(await covered(page.locator(".gw-bar button:visible, #action-bar .slot"))).toEqual([]);
      }
    };
    await addLine(gm, "4d Ram burning");
    await expectDice(screen, "Ram burning").toBe("4d");
    await check();

    await addLine(gm, `12d ${"W".repeat(60)}`);
    await paste(gm, `${CHANNEL.text}\n---\n${PIRATES.text}\n---\n4d-6d-8d | Horde`, "Create and put in play");
    await expectCount(screen.getByRole("article")).toBe(12);
    // The players are told of the ship itself, and of neither locked wave.
    await expectCount(rogue.locator(".gw-revealed li")).toBe(11);
    await check();
    expect(await accessibilityFaults(gm, ".gw-screen .window-content")).toEqual([]);
    expect(await accessibilityFaults(rogue, ".gw-bar")).toEqual([]);

    await button(screen, "Hide Ram burning").click();
    await expectCount(rogue.locator(".gw-revealed li")).toBe(10);
  });

  it("starts a combat with nobody's turn, and takes initiative off its tracker", async () => {
    const seen = await table.gm.evaluate(async () => {
      const combat = await foundry.documents.Combat.implementation.create({});
      await combat.startCombat();
      const tracker = document.createElement("div");
      tracker.innerHTML = ["rollAll", "rollInitiative", "nextTurn", "endCombat"]
        .map((name) => `<a data-action="${name}"></a>`)
        .join("");
      Hooks.callAll("renderCombatTracker", {}, tracker);
      return [combat.round, combat.turn, [...tracker.children].map(({ dataset }) => dataset.action)];
    });
    expect(seen).toEqual([1, null, ["endCombat"]]);
  });
});
