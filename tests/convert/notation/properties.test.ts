import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  readNotation,
  readPaste,
  readsBackUnchanged,
  TIERS,
  writeNotation,
} from "../../../src/convert/notation/index.ts";
import { IS_RELEASE } from "../../extent.ts";
import { challenge, CHANNEL, EXAMPLES } from "./examples.ts";

/** The gate tries the first fifth of the cases that a release does. */
const runs = (count) => ({ seed: 20_240, numRuns: IS_RELEASE ? count : count / 5 });
const list = (item, minLength = 0, maxLength = 3) => fc.array(item, { minLength, maxLength });
const record = (required, optional = {}) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });
const kind = (name) => ({ kind: fc.constant(name) });

const word = fc.constantFrom(
  ..."ash Wolf GATE d'Arc œil 竜 well-kept x dragons Baron's <i> & FOG! of 50% «é»".split(" "),
);
const phrase = fc
  .tuple(fc.constantFrom("ash", "Wolf", "GATE", "竜", "dragons"), list(word, 0, 5))
  .map((words) => words.flat().join(" "));
const name = fc.oneof(
  phrase,
  fc.tuple(phrase, phrase).map((halves) => halves.join(", ")),
);
const dice = fc.integer({ min: 0, max: 100 });
const suspense = fc.integer({ min: 1, max: 5 });
const mode = fc.constantFrom("parallel", "sequence");
const paragraph = fc.tuple(name, fc.constantFrom("", ".", "?")).map((pieces) => pieces.join(""));
const prose = { description: list(paragraph, 1, 2).map((paragraphs) => paragraphs.join("\n\n")) };
const namedPool = record({ dice, name });
const details = { suspense, traits: list(name), moves: list(name) };
const failState = { failState: record({ text: name }, { dice }) };
const part = record({ dice, name, ...details }, failState);

const rank = (tiers) => ({
  tier: fc.constantFrom(...tiers),
  role: fc.constantFrom("marksman", "lurker", "Sea Witch"),
  quantity: fc.constant("a few"),
});
const enemyAs = (form, fields, optional) =>
  record({ ...kind("enemy"), name, form: fc.constant(form), ...fields }, optional);
const enemy = fc.oneof(
  enemyAs("count", {}, { count: fc.nat(50), ...rank(TIERS) }),
  enemyAs("pool", { dice: list(dice, 1) }, rank(["mook", "tough"])),
  enemyAs(
    "challenge",
    { dice: list(dice, 1, 1), mode: fc.constant("parallel"), ...details },
    { ...rank(TIERS), ...failState },
  ),
  enemyAs("challenge", { dice: list(dice, 2), mode, ...details }, rank(TIERS)),
);
const faction = record(
  { ...kind("faction"), name, resources: list(record({ name, tags: list(phrase) })), goals: list(namedPool) },
  prose,
).filter(({ resources, goals }) => resources.length + goals.length > 0);
const threatDetails = { traits: list(name, 1), moves: list(name, 1), ...failState };
const threat = fc.oneof(record({ dice, name }, threatDetails), record({ name, suspense }, threatDetails));

/** A block, or a kit, of parts with names of their own. Locks point only forwards, so none is a ring. */
const flag = fc.constant(true);
const linkedParts = (options) =>
  list(
    record(
      {
        dice,
        name: phrase,
        ...details,
        suspense: fc.nat(3),
        links: list(fc.tuple(fc.constantFrom("unlocks", "triggers", "guards", "sharesFail"), fc.nat())),
      },
      {
        ...failState,
        ...prose,
        poolKind: fc.constantFrom("pressure", "timer"),
        repeats: flag,
        ends: flag,
        hidden: flag,
        heads: fc.integer({ min: 1, max: 9 }),
        ...options,
      },
    ),
    1,
    5,
  ).map((parts) =>
    parts.map(({ links, ...own }, at) => {
      const later = parts.map((other, place) => `${other.name} no${place}`).slice(at + 1);
      const named = later.length > 0 ? links.map(([link, pick]) => [link, [later[pick % later.length]]]) : [];
      return { ...own, name: `${own.name} no${at}`, ...Object.fromEntries(named) };
    }),
  );
const marked = fc
  .tuple(name, fc.constantFrom("", " *so*", " a_b", ": it", " [x](y)", " &amp;"))
  .map((pieces) => pieces.join(""));
const markdown = list(
  fc.constantFrom("Plain *words*.", "## Hooks", "- one\n- two", "4d | Not a challenge", "> Said."),
  0,
).map((blocks) => blocks.join("\n\n"));
const option = record({ text: marked }, { pick: fc.constantFrom("main", "other") });
const kit = record({
  ...{ ...kind("kit"), name, intro: markdown, notes: markdown, hooks: list(marked), twists: list(marked) },
  parts: linkedParts({ section: fc.constantFrom("enemy", "threat") }),
  pieces: list(record({ name: marked, text: marked, points: list(marked) })),
  setups: list(
    record({
      name,
      rule: fc.constantFrom("Choose 2 and 1.", "Any"),
      picks: fc.nat(2),
      otherPicks: fc.nat(1),
      options: list(option, 1, 4),
    }),
  ),
});
const table = record(
  { name, rows: fc.oneof(list(list(marked, 1, 1), 1), list(list(phrase, 2, 2), 1)) },
  { times: fc.constant(2) },
);
const facts = {
  family: phrase,
  palette: list(phrase, 1),
  avoids: marked,
  sights: marked,
  sounds: marked,
  smells: marked,
  tables: list(table, 1),
};
const monster = fc
  .tuple(
    enemy,
    record({ wants: marked }, { ...facts, parts: linkedParts({}) }),
    record({}, prose),
    record({}, { traits: list(name, 1), moves: list(name, 1) }),
  )
  .map(([foe, block, about, own]) => ({ ...foe, ...about, block: { ...block, ...(foe.form !== "challenge" && own) } }));

const description = fc.oneof(
  record({ ...kind("pool"), dice, name }, { fate: phrase, ...prose }),
  record({ ...kind("linkedPools"), name: fc.constant(""), pools: list(namedPool, 2) }),
  record({ ...kind("linkedPools"), name, pools: list(record({ dice, name: fc.constant("") }), 2) }),
  record({ ...kind("challenge"), dice, name, ...details }, { ...failState, ...prose }),
  record({ ...kind("linkedChallenge"), name, mode, parts: list(part, 1) }, prose),
  fc.tuple(part, list(dice, 2), mode).map(([wave, sizes, order]) => ({
    kind: "linkedChallenge",
    name: wave.name,
    mode: order,
    parts: sizes.map((size) => ({ ...wave, dice: size })),
  })),
  enemy,
  record(
    { ...kind("battleground"), name, features: list(name), threats: list(threat), enemies: list(enemy) },
    prose,
  ).filter(({ features, threats, enemies }) => features.length + threats.length + enemies.length > 0),
  faction,
  record({ ...kind("factionGroup"), name, factions: list(faction, 1) }, prose),
);

/** Lines in the notation's own shapes, in any order. `@` becomes a word that is found on no other line. */
const SHAPES = [
  ...[
    "",
    "---",
    "@",
    "@ @ @ @ @ @ @",
    "@ @ @ @ @.",
    "# @",
    "!",
    "Note: @",
    "3 @",
    "@ (@)",
    "@ (elite @)",
    "3 @ (tough @)",
  ],
  ...[
    "4d @",
    "4d | @",
    "4d | @ ●●",
    "4d-6d | @",
    "4d @ + 6d @",
    "4d @ → @",
    "4d @ + 6d @ (boss)",
    "4d | @ (boss @)",
    "900d | @",
    "4d6 @",
    "4d",
  ],
  ...[
    "* @",
    "- @",
    "- !",
    "● @",
    "●● @",
    "●●",
    "●",
    "✗ @",
    "✗ 4d @",
    "✗ 4d @ + 6d @",
    "x @",
    "- 4d @",
    "* 4d @",
    "@,",
    "@ (@",
  ],
  ...["FEATURES @, @", "FEATURES", "THREATS 4d @ ○○ @", "THREATS", "THREATS: @", "ENEMIES", "ENEMIES: @", "4d @\t6d @"],
  ...[">> @", "4d @ (pressure)", "Traits: @, @", "Moves", "RESOURCES", "GOALS", "## @ (4d)", "4d | @ — Moves: @; @"],
];
const PASTE_SHAPES = [
  ...["", "", "::: {.pressure-pool}", "::: {.useful-pieces}", "::: {.set-it-up}", "::: {.challenges}", ":::", "## @"],
  ...[
    "Hooks: @ · @",
    "MIX IT UP",
    "**@**: @: @, @",
    "▸ @",
    "*@*",
    "Wants @",
    "Doesn't want @.",
    "Sights: @",
    "Monster: @",
  ],
  ...["1. @", "2. @ | @", "| @ | @ |", "|---|---|", "Table: @", "Role: @", "Lurker", "✱ @", "  - @"],
];
const jumbleOf = (...sets) =>
  list(fc.oneof(...sets.map((set) => fc.constantFrom(...set))), 1, 9).map((shapes) => {
    let count = 0;
    const unique = (mark) => (mark === "!" ? `W${++count}W` : `w${++count}word`);
    return shapes.join("\n").replace(/[@!]/g, unique);
  });
const jumble = jumbleOf(SHAPES);
const ruling = fc.constantFrom(
  ..."title trait move failState feature threat enemy resource description continuation".split(" "),
);
const rulings = fc.dictionary(fc.integer({ min: 1, max: 9 }).map(String), ruling, { maxKeys: 2 });

describe("writing the notation", () => {
  it.each(EXAMPLES)("writes $means.name so that it reads back", ({ means }) => {
    expect(readNotation(writeNotation(means))).toEqual({ descriptions: [means], problems: [] });
    expect(readsBackUnchanged(means)).toBe(true);
  });

  it("writes a challenge as the book does", () => {
    expect(writeNotation(CHANNEL.means)).toBe(CHANNEL.text.replace(" ●●", "").replaceAll("\n\n", "\n"));
  });

  it("writes any descriptions so that they read back unchanged", () => {
    const property = fc.property(list(description, 1), (descriptions) => {
      const text = writeNotation(descriptions);
      expect(readNotation(text), text).toEqual({ descriptions, problems: [] });
      expect(readPaste(text), text).toEqual({ descriptions, problems: [] });
    });
    fc.assert(property, runs(1500));
  });

  it.each([
    ["kit", kit],
    ["monster", monster],
  ])("writes any %s so that it reads back unchanged", (_name, whole) => {
    const property = fc.property(whole, (written) => {
      const text = writeNotation(written);
      expect(readPaste(text), text).toEqual({ descriptions: [written], problems: [] });
    });
    fc.assert(property, runs(300));
  });

  it.each([
    ["a name that ends in a flag", challenge(4, "Imp (hidden)")],
    ["a mark inside a trait", challenge(4, "Imp", { traits: ["small ● red"] })],
  ])("admits that it cannot express %s", (_name, inexpressible) => {
    expect(readsBackUnchanged(inexpressible)).toBe(false);
  });
});

describe("arbitrary text", () => {
  it("never loses a word: each is in a description or in a problem", () => {
    const property = fc.property(jumble, rulings, (text, ruled) => {
      const reading = JSON.stringify(readNotation(text, ruled));
      for (const [unique] of text.matchAll(/w\d+w/gi)) expect(reading).toContain(unique);
    });
    fc.assert(property, runs(10_000));
  });

  it("never loses a word of a paste, as text or as HTML", () => {
    const property = fc.property(jumbleOf(SHAPES, PASTE_SHAPES), fc.boolean(), (text, isHtml) => {
      const reading = JSON.stringify(readPaste(isHtml ? text.replace(/^.+$/gm, "<p>$&</p>") : text));
      for (const [unique] of text.matchAll(/w\d+w/gi)) expect(reading).toContain(unique);
    });
    fc.assert(property, runs(2000));
  });

  it("never throws, and reports only lines that exist", () => {
    const scrap = fc.constantFrom(
      ..."4d|0d|\n|\n| |\t|*|**|_|●|○○|✗|x |-|+|(|)|#|>|\\|→|,|.|mook|a|A|FEATURES|THREATS|<p>|</p>|<b>|:::|>> |Wants ".split(
        "|",
      ),
      "|",
    );
    const anything = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.string({ unit: scrap, maxLength: 40, size: "max" }),
      jumble,
    );
    const property = fc.property(anything, (text) => {
      const { descriptions, problems } = readPaste(text);
      const lines = text.split(/\r\n|[\r\n\u0085\u2028\u2029]/);
      for (const { line } of problems) expect(lines[line - 1].trim()).not.toBe("");
      expect(writeNotation(descriptions)).not.toMatch(/undefined|NaN/);
    });
    fc.assert(property, runs(5000));
  });
});
