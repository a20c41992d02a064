import { describe, expect, it } from "vitest";
import { OLD_TALENTS } from "../../../src/convert/importing/old-system/talent-ids.ts";
import { checkRules } from "../../../src/rules/talents/index.ts";
import { convertAll, convertFiles, convertOne, host } from "./converting.ts";
import {
  character,
  CLERIC,
  CRUCIBLE,
  dice,
  EVERYTHING,
  exported,
  HEIST,
  monster,
  MONSTER_WITH_LISTS,
  points,
  pool,
  SCENE,
  talent,
} from "./old-data.ts";

const ours = (key) =>
  host.content.find(({ type, system }) => type === "talent" && system.key === key && !system.editions?.includes("5.3"));
const talentOn = async (old) => (await convertOne(character({}, [old]))).items.find(({ type }) => type === "talent");

describe("a character", () => {
  it("keeps its sheet", async () => {
    const { system, item, items, codes } = await convertOne(CLERIC);
    expect(system).toMatchObject({
      xp: 9,
      stats: {
        brawn: { value: 1 },
        agility: { value: 2, marked: true },
        wits: { value: 3 },
        presence: { marked: false },
      },
      harm: { bloodied: false, rattled: true, desperate: false, dropped: false },
      spark: { value: 1 },
      story: { value: 0 },
      traits: { first: "Patient", second: "", not: "Tidy" },
    });
    expect(Object.values(system.conditions).map(({ duration, pool }) => [duration, pool.value])).toEqual([
      ["urgent", 2],
      ["permanent", 0],
      ["short", 0],
    ]);
    expect(Object.values(system.bonds)).toMatchObject([{ name: "Tam", text: "wax & <honey>" }]);
    expect(system.notes).toContain(CLERIC.system.biography);
    expect(items.map(({ name }) => name).join()).toBe(
      "Cleric,Beekeeper,Channel Divinity,Thick Skin,Sermons,Hive Mind,Smoker",
    );
    expect(item("Beekeeper").wises).toEqual(["smoke", "swarms"]);
    expect(item("Smoker")).toMatchObject({
      tier: "major",
      touchstones: ["smoke", "calm", "sleep"],
      state: { trackers: { tracker1: 2 } },
    });
    expect(item("Smoker").description).toContain("Never in rain.");
    expect(codes).toEqual(expect.arrayContaining(["level", "staleTimer", "durationGuessed", "talentKept", "arcana"]));
  });

  it("has bonds that point at those imported with it, unless two share the name", async () => {
    const tam = (_id) => ({ ...character({}), _id, name: "tam" });
    const bondAmong = async (...others) =>
      Object.values((await convertAll(CLERIC, ...others)).documents[0].system.bonds)[0];
    expect(await bondAmong(tam("TamOne0000000000"))).toMatchObject({ name: "Tam", actor: "Actor.TamOne0000000000" });
    expect(await bondAmong(tam("TamOne0000000000"), tam("TamTwo0000000000"))).toMatchObject({ actor: "" });
    expect(await bondAmong()).toMatchObject({ actor: "" });
  });

  it("gets our talents, with its notes and what is left of its trackers", async () => {
    const { item, system, report } = await convertOne(CLERIC);
    // 9 XP is level 4, where the rites hold 7, 5 and 5 dice.
    expect(item("Channel Divinity")).toEqual({
      ...ours("channel-divinity").system,
      notes: "God\n\nThe Queen & her court",
      state: { trackers: { major: 7, minorA: 0, minorB: 3 }, choices: { major: ["Swarms"] } },
    });
    expect(item("Thick Skin")).toMatchObject({ key: "iron-will", state: { trackers: { will: 2 } } });
    expect(item("Sermons").state).toEqual({ freePushUsed: true, trackers: { ritual: 1 } });
    expect(system.notes).toContain("<h4>Thick Skin</h4><p>The old Thick Skin.</p>");
    expect(report.map(({ message }) => message)).toContain(
      'Channel Divinity: "Swarms: 8/8d" is now "Major rite: 7/7d".',
    );
  });

  it("is read at the slow pace when asked", async () => {
    const { documents } = await convertFiles({ "zoe.json": JSON.stringify(CLERIC) }, { slowXp: true });
    expect(documents[0].items[2].system.state.trackers.major).toBe(6);
  });

  it.each([
    ["a bare pool", pool(2), true],
    ["an empty bare pool", pool(0), false],
    ["a pool beside a tick", { pool: pool(2), marked: false }, true],
    ["dice left in an unticked pool", { pool: pool(2), marked: false, dropped: false }, false],
  ])("has harm stored as %s", async (_shape, bloodied, isHeld) => {
    expect((await convertOne(character({ bloodied }))).system.harm.bloodied).toBe(isHeld);
  });

  it("keeps the text that our sheet has no field for", async () => {
    const traits = ["Bold", "Kind", "Loud"].map((value) => ({ are: true, value }));
    const items = [
      talent("Ingenuity", { core: true, path: "artificer" }),
      { name: "Rope", type: "gear", system: { text: "frayed" } },
    ];
    const made = await convertOne(character({ path: "Artificer", traits, backpack: [{ name: "<b>cheese" }] }, items));
    for (const text of ["traits: Loud", "backpack: &lt;b&gt;cheese", "Rope: frayed"])
      expect(made.system.notes).toContain(text);
    expect(made.item("Artificer").core).toBe(made.item("Ingenuity").key);
  });

  it("takes its path from its core talent, if the written one is unknown", async () => {
    const made = await convertOne(character({ path: "Clérigo" }, [CLERIC.items[0]]));
    expect(made.item("Cleric").key).toBe("cleric");
    expect(made.system.notes).toContain("Clérigo");
  });
});

describe("a talent on a character", () => {
  const fromModule = (id, old) => ({
    ...old,
    _stats: { compendiumSource: `Compendium.${id}.talents.Item.0000000000000000` },
  });
  const diceLeft = (label, diceNum) => ({ type: "pool", label, pool: { diceNum, max: 8 } });

  it.each([
    [["Mayor", "Menor", "Menor"], undefined],
    [["Major Rite", "Minor Rite", "Minor Rite 2"], undefined],
    [["Enjambres", "Dominio menor", "Menor"], { major: ["Enjambres"] }],
    [["Schwärme", "Klein", "Klein"], { major: ["Schwärme"] }],
  ])("has rites only where a player named them, among %j", async (labels, choices) => {
    const trackers = labels.map((label, place) => diceLeft(label, [6, 4, 3][place]));
    const made = await convertOne(character({}, [talent("Channel Divinity", { trackers })]));
    expect(made.item("Channel Divinity").state).toEqual({ trackers: { major: 6, minorA: 4, minorB: 3 }, choices });
    expect(made.codes.includes("labelChosen")).toBe(choices !== undefined);
  });

  it.each([
    ["Pool.", 2, false],
    ["clock", undefined, true],
  ])("with a tracker of the type %s keeps its dice, or says that it guessed", async (type, dice, isGuess) => {
    const made = await convertOne(
      character({}, [talent("Bulwark", { trackers: [{ ...diceLeft("Bulwark", 2), type }] })]),
    );
    expect([made.item("Bulwark").state.trackers?.bulwark, made.codes.includes("word")]).toEqual([dice, isGuess]);
  });

  it.each([
    ["Bulwark", [diceLeft("Bulwark", 1)], { trackers: { bulwark: 1 } }],
    ["Wisps", [points("Wisps Remaining", 2, 2)], { trackers: { wisps: 2 } }],
    ["Herbalism", [points("Major Potion (one time only)", 0, 1)], { trackers: { major: 0 } }],
    ["Herbalism", [points("Minor Potion", 0, 1)], { trackers: { minor: 0 } }],
    ["Control", [points("Free Activation", 0, 1)], { freePushUsed: true }],
    ["Sermons", [points("Empujar", 0, 1), points("Rito", 1, 1)], { freePushUsed: true, trackers: { ritual: 1 } }],
  ])("%s carries over trackers that a module or a translation has labelled", async (name, trackers, state) => {
    expect((await talentOn(fromModule("grimwild-ce", talent(name, { trackers })))).system.state).toEqual(state);
  });

  it("becomes ours by each id that lives on, whatever its name", async () => {
    const { items } = await convertOne(
      character(
        {},
        [...OLD_TALENTS.keys()].map((id) => talent("Mine", {}, id)),
      ),
    );
    const keys = items.filter(({ type }) => type === "talent").map(({ system }) => system.key);
    expect(new Set(keys.filter(ours)).size).toBe(87);
  });

  it.each([
    [talent("Otherwordly Form"), "otherworldly-form"],
    [talent("Hunter’s Mark"), "quarry"],
    [{ ...talent("Voluntad"), _id: "Gvbv1xz4NS9g7FxD" }, "iron-will"],
    [talent("Regrowth", {}, "G6vKePZEOFa1FuG9"), "imported-regrowth"],
    [talent("Flurry"), "imported-flurry"],
    [fromModule("homebrew", talent("Frenzy")), "imported-frenzy"],
    [fromModule("grimwild-ce", talent("Frenzy")), "frenzy"],
    [fromModule("grimwild-ce", talent("Quarry")), "quarry"],
    [fromModule("grimwild-ce", talent("Juggling")), "imported-juggling"],
  ])("$name gets the right key", async (old, key) => {
    expect((await talentOn(old)).system.key).toBe(key);
  });

  it.each([
    ["Wisps", [points("Sacrificied", 2, 2)], { wisps: 0 }],
    ["Bardsong", [points("Bardsongs", 1, 3), points("Melodies", 3, 3)], { inspiration: 1 }],
    ["Herbalism", [points("Minor Potion", 0, 1), points("Major Potion", 1, 1)], { minor: 0, major: 1 }],
    ["Oathsworn", [points("Smite", 2, 3), points("Tenet 1 Violation", 1, 2)], { smite: 2, tenetA: 1 }],
    ["Flesh Wounds", [points("Wounds", 0, 5)], undefined],
  ])("%s carries its trackers over", async (name, trackers, values) => {
    expect((await talentOn(talent(name, { trackers }))).system.state.trackers).toEqual(values);
  });
});

describe("an item on its own", () => {
  const alone = (item) => convertOne(exported("Item.Item000000000000", item));

  it("keeps its text, under a key that hides none of ours", async () => {
    expect((await alone(CLERIC.items[0])).system).toMatchObject({
      key: "imported-channel-divinity",
      description: "<p>The old Channel Divinity.</p>",
    });
  });

  it("has working trackers, from only the half that counts", async () => {
    const { rules, state } = (await alone(CLERIC.items[3])).system;
    expect(checkRules(rules)).toEqual([]);
    expect(Object.values(rules.trackers).map(({ label, kind, max }) => `${label} ${kind} ${max}`)).toEqual([
      "Drones pool 4",
      "Wax pool 2",
      "Tracker 3 points 5",
    ]);
    expect(Object.values(state.trackers)).toEqual([3, 2, 0]);
    expect(Object.values(rules.offers)).toMatchObject([{ do: [{ roll: "power", using: { pool: "tracker1" } }] }]);
  });

  it("is read in its earliest shapes", async () => {
    const early = await alone(talent("Early", { resources: [dice("Luck", 2, 4)] }));
    expect(early.system.rules.trackers.tracker1.label).toBe("Luck");
    const equipment = await alone({
      name: "Chalk",
      type: "equipment",
      system: { quantity: 3, weight: 0, formula: "d20", roll: pool(1) },
    });
    expect(equipment).toMatchObject({ name: "Chalk ×3", type: "arcana", system: { tier: "minor", description: "" } });
    const challenge = await alone({ name: "Door", type: "challenge", system: { roll: pool(5), formula: "5d" } });
    expect(challenge.system).toMatchObject({ pool: { value: 5, max: 5 }, suspense: { value: 2 } });
  });
});

describe("the GM's documents", () => {
  it("a monster keeps its details and its parts, in order", async () => {
    const { system, items, item, prototypeToken } = await convertOne(monster());
    expect(system).toMatchObject({
      tier: "boss",
      role: "brute",
      wants: "its tenth",
      avoids: "to lose count",
      senses: { colors: "ash #b2beb5", sights: "a shadow", smells: "mud" },
      description: "<p>Takes one in ten.</p><p>Roll @Roll[3d1t] to hide.</p>",
    });
    expect(Object.values(system.tables)).toMatchObject([
      { name: "Nests (roll at dusk)", results: "reeds\na chimney\na wreck\na belfry\nan oak\na gallows" },
    ]);
    expect(items.map(({ name, system }) => `${name} ${system.pool.value}d ${system.suspense.value}`)).toEqual([
      "The Tithe Heron 6d 2",
      "Beak 4d 1",
      "Wings 0d 0",
    ]);
    expect(Object.values(item("The Tithe Heron").traits)).toMatchObject([{ text: "Stands very still" }]);
    expect(item("Beak").fail).toEqual({ text: "It reaches ten", pool: { value: 6, max: 6 } });
    expect(item("Beak").description).toContain("Someone runs");
    expect(prototypeToken).toMatchObject({ name: "Heron", width: 2 });
    expect(prototypeToken).not.toHaveProperty("bar1");
  });

  it("a monster's tables are the same in both their shapes", async () => {
    expect(await convertAll(MONSTER_WITH_LISTS)).toEqual(await convertAll(monster()));
  });

  it("a linked challenge with no dice of its own only holds its parts", async () => {
    const { type, system, items } = await convertOne(HEIST);
    expect(type).toBe("encounter");
    expect(items.map(({ name, system }) => [name, system.follows])).toEqual([
      ["The Wall", ""],
      ["The Hives", ""],
    ]);
    expect(system.description).toMatch(/At night.*Moonless.*A dog barks/);
    const single = await convertOne({ ...HEIST, items: [], system: { ...HEIST.system, pool: pool(6) } });
    expect(single.item("The Honey Heist")).toMatchObject({
      pool: { value: 6 },
      moves: { entry1: { text: "A dog barks" } },
    });
  });

  it("a crucible becomes a d66 table", async () => {
    const { results, flags } = await convertOne(CRUCIBLE);
    expect(results[6]).toMatchObject({ name: "mood 7", range: [7, 7] });
    expect(flags["grimwild-community"].d66).toBe(true);
  });

  it("a scene gives its quick pools", async () => {
    const { documents, report } = await convertAll(SCENE);
    expect(documents.map(({ name, system }) => [name, system.pool.value, system.hidden])).toEqual([
      ["Dusk", 4, false],
      ["Rot", 0, true],
    ]);
    expect(report.map(({ message }) => message)).toContain('Rot was "-2.5", and is now 0.');
  });
});

describe("many documents", () => {
  it("keep their links to each other, and the labels of the rest", async () => {
    const { documents } = await convertAll(CLERIC, monster());
    expect(documents[0].system.notes).toContain(`Hunts @UUID[Actor.${documents[1]._id}]{the heron}, and owes Tam.`);
  });

  it.each([
    ["@Embed[Compendium.grimwild-ce.x.Actor.ID]{Heron}", "@Embed[Actor.ID]{Heron}"],
    ['@Embed[cite=false uuid="Compendium.grimwild.x.Actor.ID"]', '@Embed[cite=false uuid="Actor.ID"]'],
    [
      "@Embed[Compendium.other.x.Item.0000000000000000 inline]",
      "@Embed[Compendium.other.x.Item.0000000000000000 inline]",
    ],
    ["@Embed[Compendium.grimwild-ce.x.RollTable.0000000000000000 inline]{Loot}", "Loot"],
  ])("treat %s as they do a link", async (before, after) => {
    const withId = (text) => text.replace("ID", "Heron00000000000");
    const { documents, report } = await convertAll(character({ notes: withId(before) }), {
      ...monster(),
      _id: withId("ID"),
    });
    expect(documents[0].system.notes).toBe(withId(after));
    expect(report.some(({ code, message }) => code === "linkCut" && message.includes("Loot"))).toBe(after === "Loot");
  });

  it("leave their folders and owners behind", async () => {
    expect(JSON.stringify(await convertAll(...EVERYTHING))).not.toMatch(/OldFolder|OldUser/);
  });

  it("are kept once if they repeat, and twice if they differ", async () => {
    const { documents } = await convertAll(CLERIC, CLERIC, character());
    expect(documents).toHaveLength(2);
    expect(documents[0]._id).not.toBe(documents[1]._id);
  });

  it("come through a second conversion unchanged, with their report", async () => {
    const first = await convertAll(...EVERYTHING);
    expect(await convertAll(first)).toEqual(first);
  });

  it("lose their scripts, even when they claim to be converted already", async () => {
    const html = '<p onclick="steal()">Hello<script>steal()</script><a href="javascript:steal()">!</a></p>';
    const [converted] = (await convertAll(HEIST)).documents;
    converted.items[0].system.description = html;
    const { documents, report } = await convertAll(character({ notes: html }), converted);
    expect(documents[0].system.notes).toBe("<p>Hello<a>!</a></p>");
    expect(JSON.stringify(documents)).not.toContain("steal");
    expect(report.filter(({ code }) => code === "htmlCleaned")).toHaveLength(2);
  });
});

it("gives a lone tough, which had no pool, a head to take", async () => {
  const lone = (tier) => ({ ...monster(), items: [], system: { ...monster().system, tier, pool: pool(0) } });
  expect((await convertOne(lone("tough"))).items[0].system.heads).toEqual({ value: 1, max: 1 });
  expect((await convertOne(lone("boss"))).items[0].system.heads).toEqual({ value: 0, max: 0 });
});
