import { describe, expect, it } from "vitest";
import { allowances, checkRules, choicesOf, surroundingsOf, trackersOf } from "../../../src/rules/talents/index.ts";
import { bearer, entriesIn, talent, TALENTS_53 } from "../shipped.ts";
import { LISTS } from "./names.ts";

const PATHS = entriesIn("paths", "5.3");
const LEVELS = [1, 2, 3, 4, 5, 6, 7];
const held = (key) => talent(key, {}, TALENTS_53);
const nameOf = (key) => TALENTS_53[key].name;
const keysWith = (test) => Object.keys(TALENTS_53).filter((key) => test(TALENTS_53[key]));
const fieldOf = (field) =>
  Object.fromEntries(keysWith((entry) => entry[field]).map((key) => [key, TALENTS_53[key][field]]));
const { background, legacy, ...paths } = LISTS;

describe("the packs", () => {
  it("hold the 17 paths and the Adventurer", () => {
    expect(Object.keys(PATHS).sort()).toEqual([...Object.keys(paths), "adventurer"].sort());
    expect(PATHS.adventurer).toMatchObject({ core: "talented", talents: [] });
  });

  it.each(Object.entries(paths))("give the %s its core and its 7 talents", (key, list) => {
    const [core, ...others] = list.split(", ");
    expect(nameOf(PATHS[key].core)).toBe(core);
    expect(PATHS[key].talents.map(nameOf).sort()).toEqual(others.sort());
    expect(
      keysWith((entry) => entry.path === key && !entry.legacy)
        .map(nameOf)
        .sort(),
    ).toEqual(list.split(", ").sort());
  });

  it("hold the background and legacy lists, with 3 legacy cores", () => {
    expect(
      keysWith(({ path }) => !path)
        .map(nameOf)
        .sort(),
    ).toEqual(background.split(", ").sort());
    expect(
      keysWith((entry) => entry.legacy)
        .map(nameOf)
        .sort(),
    ).toEqual(legacy.split(", ").sort());
    expect(
      keysWith((entry) => entry.legacy && entry.core)
        .map((key) => TALENTS_53[key].path)
        .sort(),
    ).toEqual(["bard", "fighter", "psion"]);
  });

  it("know the 4 new names and the 5 bars", () => {
    expect(fieldOf("replaces")).toEqual({
      mastermind: "according-to-plan",
      "blood-rituals": "ritualist",
      "cultural-weapon": "trademark-weapon",
      "fancy-footwork": "elegant-maneuvers",
    });
    expect(fieldOf("barred")).toEqual({
      warcry: ["bard"],
      "arcane-training": ["wizard"],
      "divine-blessing": ["cleric"],
      "natural-moxie": ["rogue"],
      "eldritch-affinity": ["sorcerer"],
    });
  });

  it("hold no faulty rule, and never say story for thread", () => {
    const all = Object.values(TALENTS_53).map(({ rules = {} }) => rules);
    expect(all.flatMap((rules) => checkRules(rules, surroundingsOf(all)))).toEqual([]);
    expect(keysWith(({ text }) => /\*\*story\*\*|\d\s+story\b(?!\s+roll)/.test(text))).toEqual([]);
  });
});

const byLevel = (digits) => (typeof digits === "number" ? LEVELS.map(() => digits) : digits.split(" ").map(Number));

describe("at levels 1 to 7", () => {
  it.each([
    ["panache", "panache", "2 3 3 4 4 5 5", "scene"],
    ["panache", "wit", 1, "session"],
    ["awakened-mind", "instability", "4 4 5 5 5 6 6", "session"],
    ["vassal", "vassal", 4, "session"],
    ["vassal", "banished", 1, "scene"],
    ["infusion", "built", "3 4 4 5 5 6 6", "never"],
    ["quarry", "hunts", "1 1 2 2 2 3 3", "session"],
    ["expertise", "competence", "2 2 3 3 3 4 4", "session"],
    ["familiar", "familiar", 1, "scene"],
    ["flesh-wounds", "wounds", 3, "scene"],
    ["legacy-awakened-mind", "powerPoints", "8 10 10 12 12 14 14", "session"],
    ["bardsong", "songs", "3 3 4 4 4 5 5", "session"],
    ["bardsong", "melodies", "3 3 4 4 4 5 5", "session"],
    ...Object.entries({
      warcry: ["cries", 2],
      grenades: ["grenades", 3],
      "magnum-opus": ["opus", 6],
      wandslinger: ["charge", 1],
      echo: ["uses", 1],
      foresight: ["glimpse", 1],
      "shift-form": ["shifter", 2],
      "tumultuous-mind": ["spill", 1],
      spelleater: ["eater", 2],
      "fierce-protector": ["guard", 1],
      lucky: ["luck", 1],
      provoke: ["taunt", 1],
      magus: ["uses", 1],
      soothsayer: ["calls", 1],
      "component-pouch": ["components", 2],
      countermagic: ["counter", 2],
      clout: ["favor", 3],
      "simple-deduction": ["guess", 1],
      steamhammer: ["steam", 6],
      "mind-seed": ["seed", 1],
    }).map(([key, row]) => [key, ...row, "session"]),
    ...Object.entries({
      resonance: "palm",
      "mind-blast": "ritual",
      "binding-word": "ritual",
      herbalism: "major",
      trophies: "first",
    }).map((row) => [...row, 1, "never"]),
  ])("%s has %s of %s, reset: %s", (key, tracker, sizes, reset) => {
    const views = LEVELS.map((level) => trackersOf(held(key), level).find((view) => view.key === tracker));
    expect(views.map(({ max }) => max)).toEqual(byLevel(sizes));
    expect(views[0].reset).toBe(reset);
  });

  it.each([
    ["hidden-magic", "words", "6 8 8 10 10 12 12"],
    ["infusion", "touchstones", "6 8 8 10 10 12 12"],
    ["awakened-mind", "bastions", "2 2 3 3 3 4 4"],
    ["legacy-awakened-mind", "bastions", "2 3 3 4 4 5 5"],
    ["vassal", "aspects", "1 1 2 2 2 3 3"],
    ["expertise", "skills", "3 3 4 4 4 5 5"],
    ["natural-moxie", "skills", 2],
    ["channel-divinity", "tenets", 3],
    ["artificial-parts", "perks", 3],
    ["mechanical-mount", "features", 3],
    ["magnum-opus", "rolled", 3],
    ["herbalism", "herbs", 2],
    ["homely-hovel", "traits", 2],
    ["bailiwick", "word", 1],
  ])("%s asks for %s: %s", (key, choice, counts) => {
    const countAt = (level) => choicesOf(held(key), level).find((view) => view.key === choice).count;
    expect(LEVELS.map(countAt)).toEqual(byLevel(counts));
  });

  it.each([
    ["talented", "talents", "3 4 6 7 8 10 11"],
    ["infusion", "majorArcana", "3 4 4 5 5 6 6"],
    ["jack-of-all-trades", "story", 2],
    ...["reader", "mastermind", "scout-ahead", "bardic-lore", "prepared-spell"].map((key) => [key, "story", 3]),
  ])("%s brings %s to %s", (key, allowance, counts) => {
    expect(LEVELS.map((level) => allowances(bearer([held(key)], { level }))[allowance])).toEqual(byLevel(counts));
  });
});
