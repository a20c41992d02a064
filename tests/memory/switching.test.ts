import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { EDITIONS } from "../../src/rules/editions.ts";
import { brokenRules } from "../creation/legality.ts";
import { sitInMemory } from "./support/table.ts";
import { giveTalents } from "./support/world.ts";

const switchTo = (gm, id, options) => gm.do((op) => op.switchEdition(EDITIONS[id], options));
const itemsOf = (tab, name) =>
  tab.actor(name).items.map((item) => {
    const { _id, name, img, system, _stats } = item.toObject();
    return { _id, name, img, system, source: _stats.compendiumSource };
  });

/** Wrath changes, According to Plan is renamed, Flurry is dropped, Spelleater's 3d becomes 2d, and Bulwark is the same. */
async function campaign() {
  const table = await sitInMemory(["gm", "rogue"]);
  const { gm } = table;
  await giveTalents(gm, "Rogue", "expertise", "according-to-plan", "flurry", "spelleater", "bulwark", "wrath");
  const held = (key) => gm.actor("Rogue").items.find(({ system }) => system.key === key);
  const [[pool]] = Object.entries(held("spelleater").system.rules.trackers).filter(([, { kind }]) => kind === "pool");
  await gm.do(async () => {
    await held("expertise").update({
      name: "Knack",
      "system.notes": "From my aunt",
      "system.state.choices.skills": ["Stealth"],
    });
    await held("spelleater").update({ [`system.state.trackers.${pool}`]: 3 });
    await held("wrath").update({ "system.description": "<p>My own words</p>" });
  });
  return { ...table, held, pool, before: itemsOf(gm, "Rogue") };
}

describe("switching a campaign to 5.3", () => {
  it("says what would change, and changes nothing until asked", async () => {
    const { gm, before } = await campaign();
    const plan = await gm.do((op) => op.planSwitch(EDITIONS["5.3"]));
    const { items } = plan.find(({ actor }) => actor.name === "Rogue");
    expect(items.map(({ item, after, isEdited }) => [item.name, after?.name, isEdited])).toEqual([
      ["Knack", "Knack", false],
      ["According to Plan", "Mastermind", false],
      ["Flurry", undefined, undefined],
      ["Spelleater", "Spelleater", false],
      ["Wrath", "Wrath", true],
    ]);
    expect(itemsOf(gm, "Rogue")).toEqual(before);
  });

  it("keeps ids, names, notes and choices, fits trackers, and leaves what is dropped or kept", async () => {
    const { gm, rogue, held, pool, before } = await campaign();
    await switchTo(gm, "5.3", { keep: [held("wrath").uuid] });
    const after = itemsOf(rogue, "Rogue");
    expect(rogue.exported.edition().id).toBe("5.3");
    expect(after.map(({ _id }) => _id)).toEqual(before.map(({ _id }) => _id));
    expect(after[0]).toMatchObject({
      name: "Knack",
      system: { editions: ["5.3"], notes: "From my aunt", state: { choices: { skills: ["Stealth"] } } },
    });
    const listed = await gm.do((op) => op.loadContent("talent", "expertise"));
    expect([after[0].system.rules, after[0].source]).toEqual([listed.system.rules, listed.uuid]);
    expect(held("mastermind").name).toBe("Mastermind");
    expect(held("spelleater").system.state.trackers[pool]).toBe(2);
    for (const place of [2, 4, 5]) expect(after[place]).toEqual(before[place]);
    expect(Object.keys(gm.exported.talentOf(held("flurry")).rules.offers)).not.toEqual([]);
  });

  it.each([
    ["undone", (gm, card) => gm.press(card, "Undo")],
    ["reversed", (gm) => switchTo(gm, "preview")],
  ])("is %s with nothing lost", async (_, goBack) => {
    const { gm, before } = await campaign();
    await goBack(gm, await switchTo(gm, "5.3"));
    expect([gm.exported.edition().id, itemsOf(gm, "Rogue")]).toEqual(["preview", before]);
  });

  it("takes what was played in 5.3 back with it", async () => {
    const { gm, held, pool } = await campaign();
    await switchTo(gm, "5.3");
    await gm.do(() => held("spelleater").update({ [`system.state.trackers.${pool}`]: 1, "system.notes": "Hungry" }));
    await switchTo(gm, "preview");
    expect(held("spelleater").system).toMatchObject({
      editions: ["preview"],
      notes: "Hungry",
      state: { trackers: { [pool]: 1 } },
    });
  });

  it("updates characters after the setting alone was changed, once, and only for a GM", async () => {
    const { gm, rogue, held } = await campaign();
    await gm.do(() => gm.game.settings.set("grimwild-community", "edition", "5.3"));
    await expect(switchTo(rogue, "5.3")).rejects.toHaveProperty("code");
    expect(held("mastermind")).toBeUndefined();
    await switchTo(gm, "5.3");
    expect(held("mastermind")).toBeDefined();
    await expect(switchTo(gm, "5.3")).rejects.toMatchObject({ code: "AlreadyInEdition" });
  });
});

it("the stored 0.1.0 world switches to 5.3 and back with nothing lost", async () => {
  const { world } = JSON.parse(readFileSync("tests/compatibility/worlds/0.1.0.json", "utf8"));
  const { gm } = await sitInMemory(["gm"], { world });
  const everything = () => gm.game.actors.map(({ name, system }) => [name, system.toObject(), itemsOf(gm, name)]);
  const before = everything();
  await switchTo(gm, "5.3");
  expect(gm.actor("Rogue").items.getName("Frenzy").system).toMatchObject({
    editions: ["5.3"],
    state: { trackers: { frenzied: 1 } },
  });
  expect(gm.actor("Cleric").items.getName("Channel Divinity").system.rules.choices).toHaveProperty("tenets");
  await switchTo(gm, "preview");
  expect(everything()).toEqual(before);
});

it("lists an edition's own talents, and its legacy ones only with the GM's leave", async () => {
  const { gm } = await sitInMemory(["gm"]);
  const listed = async (key, value) => {
    await gm.do(() => gm.game.settings.set("grimwild-community", key, value));
    const keys = (await gm.do((op) => op.listContent("talent"))).map((each) => each.key);
    return ["flurry", "cunning-actions", "panache", "bardsong"].filter((each) => keys.includes(each));
  };
  expect(await listed("edition", "preview")).toEqual(["flurry", "cunning-actions"]);
  expect(await listed("edition", "5.3")).toEqual(["panache"]);
  expect(await listed("legacyTalents", true)).toEqual(["cunning-actions", "panache", "bardsong"]);
});

it("turns a shared talent's links to the rules of the world's edition", async () => {
  const { gm } = await sitInMemory(["gm"]);
  const { description } = (await gm.do((op) => op.loadContent("talent", "dynamic-entrance"))).system;
  const linkedText = async () => {
    const [, uuid] = /@UUID\[(.*?JournalEntryPage.*?)\]/.exec(await gm.do((op) => op.linkedWithinEdition(description)));
    return (await gm.do(() => gm.window.fromUuid(uuid))).text.content;
  };
  expect(await linkedText()).toContain("is free once a");
  await gm.do(() => gm.game.settings.set("grimwild-community", "edition", "5.3"));
  expect(await linkedText()).toContain("always costs the mark");
});

it.each([
  ["its own version", "5.3", []],
  ["one written for the preview", "preview", ["choices"]],
])("an adventure in a 5.3 world gives its characters 5.3's talents: %s", async (_, version, open) => {
  const { gm } = await sitInMemory(["gm"], { world: {} });
  await gm.do(() => gm.game.settings.set("grimwild-community", "edition", "5.3"));
  const adventures = await gm.do(() => gm.game.packs.get("grimwild-community.adventures").getDocuments());
  const { uuid } = adventures.find(
    ({ name, flags }) => name === "The Last Lamp" && flags["grimwild-community"].editions.includes(version),
  );
  await gm.do((op) => op.importAdventure(uuid));
  const characters = gm.exported.allCharacters();
  const broken = characters.flatMap((actor) =>
    brokenRules(
      actor.toObject(),
      1,
      characters.flatMap((other) => (other === actor ? [] : other.uuid)),
      "5.3",
    ),
  );
  expect([characters.length, [...new Set(broken)]]).toEqual([4, open]);
  expect(characters.flatMap(({ items }) => items.contents.flatMap(({ system }) => system.editions))).not.toContain(
    "preview",
  );
});
