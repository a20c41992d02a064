import { describe, expect, it } from "vitest";
import {
  allowances,
  checkRules,
  missingChoices,
  resetTalents,
  setTracker,
  surroundingsOf,
  trackersOf,
} from "../../src/rules/talents/index.ts";
import { bearer, PATHS, TALENTS } from "./shipped.ts";

const LEVELS = [1, 2, 3, 4, 5, 6, 7];
const byLevel = (amount) => (Array.isArray(amount) ? amount : LEVELS.map(() => amount));
const rowsOf = (table) =>
  Object.entries(table).flatMap(([key, parts]) => Object.entries(parts).map(([part, row]) => [key, part, row]));
const shippedParts = (name) =>
  Object.entries(TALENTS)
    .flatMap(([key, { rules }]) => Object.keys(rules?.[name] ?? {}).map((part) => `${key}.${part}`))
    .sort();
const listed = (table) =>
  rowsOf(table)
    .map(([key, part]) => `${key}.${part}`)
    .sort();

const EMPTY = true;
const ONCE_A_SESSION = ["points", 1, "session"];
const ONCE_EVER = ["points", 1, "never"];
const SCENE_FLAG = ["points", 1, "scene", EMPTY];
const LASTING_FLAG = ["points", 1, "never", EMPTY];
const TENET = ["points", 3, "never", EMPTY];
const MINOR_RITE = ["pool", [4, 4, 5, 5, 5, 6, 6], "session"];

/** From the rulebook: the kind, the maximum at levels 1 to 7, when it resets, and whether to nothing. */
const TRACKERS = {
  inspiration: { inspiration: ["points", [3, 4, 4, 5, 5, 6, 6], "session"] },
  wordplay: { goad: ONCE_A_SESSION },
  frenzy: { frenzies: ["points", [1, 1, 2, 2, 2, 3, 3], "session"], frenzied: SCENE_FLAG },
  "flesh-wounds": { condition: ONCE_A_SESSION, vex: ONCE_A_SESSION, rattled: ONCE_A_SESSION },
  warcry: { inspiration: ["points", 2, "session"] },
  "channel-divinity": { major: ["pool", [6, 6, 7, 7, 7, 8, 8], "session"], minorA: MINOR_RITE, minorB: MINOR_RITE },
  blessed: { blessing: ONCE_A_SESSION },
  healer: { miracle: ONCE_EVER },
  "iron-will": { will: ["pool", 2, "session"] },
  sermons: { ritual: ONCE_EVER },
  "wild-shape": { wildShape: ["pool", [2, 2, 3, 3, 3, 4, 4], "scene"] },
  augury: { omens: ["faces", 2, "session", EMPTY] },
  awaken: { awakenings: ["points", 1, "scene"], awakened: ["pool", 3, "scene", EMPTY], ritual: ONCE_EVER },
  herbalism: { trivial: ONCE_A_SESSION, minor: ONCE_A_SESSION, major: ONCE_EVER },
  "primordial-bonds": { air: LASTING_FLAG, earth: LASTING_FLAG, fire: LASTING_FLAG, water: LASTING_FLAG },
  "weapon-mastery": { mastery: ["points", [2, 2, 3, 3, 3, 4, 4], "scene"] },
  "arcane-training": { spells: ["points", 2, "session"], potentSpells: ONCE_A_SESSION },
  bulwark: { bulwark: ["pool", 2, "session"] },
  control: { zone: SCENE_FLAG },
  tactician: { planning: SCENE_FLAG, late: SCENE_FLAG },
  discipline: {
    flow: ["points", [4, 4, 5, 5, 5, 6, 6], "scene"],
    interrupts: ["points", [1, 1, 2, 2, 2, 3, 3], "session"],
  },
  tether: { link: ONCE_A_SESSION },
  oathsworn: {
    smite: ["points", [3, 4, 4, 5, 5, 6, 6], "session"],
    tenetA: TENET,
    tenetB: TENET,
    tenetC: TENET,
    oathbreaker: LASTING_FLAG,
    redemption: ONCE_EVER,
  },
  challenge: { challenging: SCENE_FLAG },
  "divine-blessing": { rite: ["pool", 4, "session"] },
  quarry: { hunts: ["points", [2, 2, 3, 3, 3, 4, 4], "session"], quarry: ["pools", 2, "session", EMPTY] },
  "animal-companion": { marked: LASTING_FLAG, hurt: LASTING_FLAG, away: SCENE_FLAG },
  "spot-weakness": { weakness: ["pools", 2, "scene", EMPTY] },
  expertise: { competence: ["pool", [4, 4, 5, 5, 5, 6, 6], "session"] },
  poisoner: { poisons: ["pool", 4, "session"] },
  metamagic: { uses: ["points", 2, "session"] },
  spelleater: { eater: ["pool", 3, "session"], essence: ["points", 2, "never", EMPTY] },
  wisps: { wisps: ["points", 2, "session"] },
  pact: { patience: ["pool", 8, "never"] },
  affliction: { uses: ONCE_A_SESSION },
  spellcraft: {
    spells: ["points", [4, 5, 5, 6, 6, 7, 7], "session"],
    potentSpells: ["points", [2, 3, 3, 4, 4, 5, 5], "session"],
  },
  alchemist: { potions: ["pool", 4, "session"] },
  archivist: { minor: ["points", 2, "never"], major: ONCE_EVER },
  "component-pouch": { components: ["pool", 3, "session"] },
  familiar: { familiar: ONCE_A_SESSION },
  "mastered-theorem": { potentSpell: ONCE_A_SESSION },
};

/** How many entries each choice calls for. Those at 0 are filled in play. */
const CHOICES = {
  flight: { benefits: 2 },
  regeneration: { weakness: 1 },
  "bardic-lore": { wises: 3 },
  "jack-of-all-trades": { wises: 0 },
  "channel-divinity": { god: 1, major: 1, minorA: 1, minorB: 1 },
  herbalism: { trivial: 1, minor: 1 },
  "true-shape": { form: 1 },
  "weapon-mastery": { style: 1 },
  "arcane-training": { theorems: 3 },
  tactician: { elements: 0 },
  tether: { partner: 0 },
  oathsworn: { tenetA: 1, tenetB: 1, tenetC: 1, replacement: 0 },
  "divine-blessing": { god: 1, rite: 1 },
  "animal-companion": { animal: 1, tricks: 3, flaws: 2 },
  expertise: { skills: [3, 3, 4, 4, 4, 5, 5] },
  "eldritch-affinity": { magic: 3 },
  sorcery: { path: 1, technique: 1, more: [2, 3, 3, 4, 4, 5, 5], twist: 1 },
  "eldritch-growth": { growth: 1 },
  wisps: { traits: 2 },
  pact: { patron: 1, eldritch: [1, 1, 2, 2, 2, 3, 3] },
  "otherworldly-form": { abilities: 3 },
  spellcraft: { theorems: [4, 5, 5, 6, 6, 7, 7] },
  alchemist: { recipes: 2 },
  "mastered-theorem": { theorem: 1 },
  "specialty-school": { school: 1 },
};

const GRANTS = {
  "bardic-lore": { story: 1 },
  "jack-of-all-trades": { story: 1 },
  "scout-ahead": { story: 1 },
  "according-to-plan": { story: 1 },
  pact: { talents: [1, 1, 2, 2, 2, 3, 3] },
  archivist: { minorArcana: 2, majorArcana: 1 },
};

describe("trackers", () => {
  it.each(rowsOf(TRACKERS))("%s: %s grows and resets", (key, tracker, [kind, max, reset, empty]) => {
    for (const level of LEVELS) {
      const hero = bearer([key], { level });
      const view = () => trackersOf(hero.talents[0], level).find((entry) => entry.key === tracker);
      const fresh = empty ? 0 : byLevel(max)[level - 1];
      expect(view()).toMatchObject({ kind, max: byLevel(max)[level - 1], value: fresh });

      const used = empty ? 1 : 0;
      setTracker(
        hero.talents[0],
        tracker,
        level,
        { faces: [5], pools: [{ id: "a", name: "A", value: 1 }] }[kind] ?? used,
      );
      resetTalents(hero, "scene");
      expect(view().value).toBe(reset === "scene" ? fresh : used);
      resetTalents(hero, "session");
      expect(view().value).toBe(reset === "never" ? used : fresh);
    }
  });

  it("leaves none out", () => expect(listed(TRACKERS)).toEqual(shippedParts("trackers")));
});

describe("choices", () => {
  it.each(rowsOf(CHOICES))("%s: %s is owed", (key, choice, count) => {
    const owed = LEVELS.map(
      (level) => missingChoices(bearer([key], { level })).find((entry) => entry.key === choice)?.count ?? 0,
    );
    expect(owed).toEqual(byLevel(count));
  });

  it("leaves none out", () => expect(listed(CHOICES)).toEqual(shippedParts("choices")));
});

describe("grants", () => {
  it.each(rowsOf(GRANTS))("%s raises %s", (key, grant, amount) => {
    const extra = LEVELS.map(
      (level) => allowances(bearer([key], { level }))[grant] - allowances(bearer([], { level }))[grant],
    );
    expect(extra).toEqual(byLevel(amount));
  });

  it("start from 2 story, and one talent for each level", () => {
    expect(allowances(bearer([], { level: 4 }))).toEqual({ story: 2, talents: 4, minorArcana: 0, majorArcana: 0 });
  });

  it("leaves none out", () => expect(listed(GRANTS)).toEqual(shippedParts("grants")));
});

describe("the packs", () => {
  it("hold 12 paths, each with a core talent and 7 others, and 9 background talents", () => {
    expect(Object.keys(PATHS)).toHaveLength(12);
    for (const [key, { core, talents }] of Object.entries(PATHS)) {
      const own = Object.keys(TALENTS).filter((talent) => TALENTS[talent].path === key);
      expect(talents).toHaveLength(7);
      expect([core, ...talents].sort()).toEqual(own.sort());
      expect(own.filter((talent) => TALENTS[talent].core)).toEqual([core]);
    }
    expect(Object.values(TALENTS).filter(({ path }) => !path)).toHaveLength(9);
  });

  it("hold no faulty rule", () => {
    const all = Object.values(TALENTS).map(({ rules = {} }) => rules);
    expect(all.flatMap((rules) => checkRules(rules, surroundingsOf(all)))).toEqual([]);
  });
});
