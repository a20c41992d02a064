import { expect, test } from "vitest";
import {
  box,
  button,
  card,
  cards,
  dialog,
  expectCount,
  expectText,
  partySeed,
  sitDown,
  closeWindows,
} from "./support/game.ts";
import { forEachGeneration, scriptDice } from "./support/index.ts";
import { switchedOn } from "./support/maps.ts";

const TEXT = `<x-mark onclick="x">"'{{name}} {name} $& [[/r 1d6]] @UUID[Actor.x] שלום`;

/** In the page: makes a document of every type, with that text in its name and in every text field. */
async function fillEveryField(text) {
  const { fields } = foundry.data;
  const fill = (field) => {
    if (field instanceof fields.HTMLField || field instanceof fields.FilePathField) return undefined;
    if (field instanceof fields.StringField) return field.choices ? undefined : text;
    if (field instanceof fields.SchemaField)
      return Object.fromEntries(Object.entries(field.fields).map(([key, inner]) => [key, fill(inner)]));
    const entry = "element" in field ? fill(field.element) : undefined;
    return entry && (field instanceof fields.ArrayField ? [entry] : { entry });
  };
  const sourceOf = (name, type) =>
    JSON.parse(JSON.stringify({ name: text, type, system: fill(CONFIG[name].dataModels[type].schema) }));
  const items = Object.keys(CONFIG.Item.dataModels).map((type) => sourceOf("Item", type));
  const actors = Object.keys(CONFIG.Actor.dataModels).map((type) => ({
    ...sourceOf("Actor", type),
    items,
    ownership: { default: 3 },
  }));
  const made = [...(await Actor.createDocuments(actors)), ...(await Item.createDocuments(items))];
  globalThis.cardOf = (type) => ({ type, speaker: { alias: text }, system: sourceOf("ChatMessage", type).system });
  return made.map(({ uuid }) => uuid);
}

/** In the page: wherever the text has become markup, or sits where Foundry would show it as markup. */
function asMarkup() {
  const found = document.querySelectorAll(
    'x-mark, [onclick="x"], [data-tooltip*="<x-mark"], .grimwild-community .inline-roll',
  );
  return [...found].map((element) => element.parentElement.outerHTML.slice(0, 300));
}

forEachGeneration((generation) => {
  test("whatever is typed stays text, on every sheet and on the cards and dialogs that show it", async () => {
    const { gm } = await sitDown(generation, ["gm"], { seed: { ...partySeed(), Setting: switchedOn("moves") } });
    const uuids = await gm.evaluate(fillEveryField, TEXT);
    expect(uuids.length).toBeGreaterThan(12);

    for (const uuid of uuids) {
      for (const isEditing of [true, false]) {
        const heading = await gm.evaluate(
          async (wanted) => {
            const { sheet } = fromUuidSync(wanted.uuid);
            await Object.assign(sheet, { isEditing: wanted.isEditing }).render({ force: true });
            const name = sheet.element.querySelector(".gw-name, .gw-map [name=name], .gw-map h3");
            return name.value ?? name.textContent;
          },
          { uuid, isEditing },
        );
        expect([uuid, heading, await gm.evaluate(asMarkup)]).toEqual([uuid, TEXT, []]);
      }
      await gm.evaluate(
        (id) =>
          fromUuidSync(id)
            .sheet.close()
            .then(() => true),
        uuid,
      );
    }

    const [character, challenge] = await gm.evaluate(() => [
      game.actors.find(({ type, name }) => type === "character" && name.includes("x-mark")).uuid,
      game.items.find(({ type }) => type === "challenge").uuid,
    ]);
    await button(gm.locator(".gw-bar"), "Call for a roll").click();
    await dialog(gm).getByLabel("Challenge at stake").selectOption(challenge);
    await dialog(gm).locator("[name=trait]").first().check();
    await dialog(gm).getByLabel("What for").fill(TEXT);
    await dialog(gm).locator(`button[value="${character}"]`).click();
    await button(card(gm), "Add spark or other dice").click();
    await dialog(gm).locator("[name=condition]").check();
    expect(await gm.evaluate(asMarkup)).toEqual([]);
    await scriptDice(gm, [6, 1, 7, 1]);
    await button(dialog(gm), "Roll").click();
    await expectText(card(gm)).toContain(`Cut from Perfect by ${TEXT}.`);
    await box(card(gm), "Name a condition…").fill(TEXT);
    await button(card(gm), "Permanent").click();
    await expectText(card(gm)).toContain(`${TEXT} takes a condition: ${TEXT} (Permanent).`);
    await gm.evaluate((uuid) => game.system.macros.rollPool(`${uuid}#fail`), challenge);
    await expectText(gm.locator("#notifications")).toContain(`${TEXT} is at 0d`);
    await button(gm.locator(".gw-bar"), "GM screen").click();
    await expectText(gm.locator(".gw-screen")).toContain(TEXT);

    await expectCount(cards(gm)).toBe(3);
    expect(await gm.evaluate(asMarkup)).toEqual([]);
  });

  test("it stays text on every type of card and in every feature's windows", async () => {
    const Setting = [
      ...switchedOn("moves", "calendar", "expandedDowntime", "hexFlowers", "community", "solo", "encumbrance"),
      ...switchedOn("tokenInitiative"),
      { key: "grimwild-community.monthNames", value: JSON.stringify(JSON.stringify({ 0: TEXT })) },
      { key: "grimwild-community.monthDetails", value: JSON.stringify(TEXT) },
    ];
    const { gm } = await sitDown(generation, ["gm"], { seed: { ...partySeed(), Setting } });
    const uuids = await gm.evaluate(fillEveryField, TEXT);
    const showsAsText = async (locator) => {
      await expect.poll(() => locator.textContent()).toContain(TEXT);
      expect(await gm.evaluate(asMarkup)).toEqual([]);
    };

    for (const type of await gm.evaluate(() => Object.keys(CONFIG.ChatMessage.dataModels))) {
      const id = await gm.evaluate(async (wanted) => {
        const { system, ...data } = globalThis.cardOf(wanted);
        const unlinked = { ...system, linkedTo: "", slot: "", topic: "damage", effects: {} };
        return (await ChatMessage.create({ ...data, system: unlinked })).id;
      }, type);
      await showsAsText(gm.locator(`#chat [data-card="${id}"]`));
    }

    const open = async (type) => {
      const render = (all, wanted) =>
        all
          .map((uuid) => fromUuidSync(uuid))
          .find((each) => each.type === wanted)
          .sheet.render({ force: true });
      const id = await gm.evaluate(`(${render})(${JSON.stringify(uuids)}, "${type}").then(({ id }) => id)`);
      return gm.locator(`[id="${id}"]`);
    };
    const showsAndCloses = async (window) => {
      await showsAsText(window);
      await closeWindows(gm);
    };
    for (const type of ["map", "party", "character"]) await showsAndCloses(await open(type));
    await button(await open("kit"), /^Start/).click();
    await closeWindows(gm);
    const bar = gm.locator(".gw-bar");
    await showsAsText(bar);
    for (const name of ["GM screen", TEXT]) {
      await bar.locator("button", { hasText: name }).first().dispatchEvent("click");
      await showsAndCloses(gm.locator(".application.grimwild-community:not(.gw-bar)"));
    }

    await button(bar, "Solo").click();
    await gm.locator('[data-difficulty="daunting"]').click();
    await dialog(gm).locator("[name=name]").fill(TEXT);
    await dialog(gm).locator("[type=submit]").click();
    await showsAsText(gm.locator("#grimwild-community-solo .gw-line", { has: gm.locator("[data-action=lose]") }));
  });
});
