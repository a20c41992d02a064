/** A few figures, and a way to play the shipped moves on them without Foundry. */
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";
import { applyChanges } from "../../src/features/moves/rules/changes.ts";
import { readMoveRules } from "../../src/features/moves/rules/check.ts";
import { extendedFor, weaponsFor } from "../../src/features/moves/rules/figure.ts";
import { signed } from "../../src/features/moves/rules/sheet.ts";

export const MOVES = readdirSync("packs/moves", { recursive: true })
  .filter((file) => file.endsWith(".yaml") && !basename(file).startsWith("_"))
  .map((file) => {
    const { name, group, rules } = parse(readFileSync(join("packs/moves", file), "utf8"));
    return { key: basename(file, ".yaml"), name, group, rules: readMoveRules(rules).rules };
  });

export const moveNamed = (name) => MOVES.find((move) => move.name === name);

const tallies = () => ({ modifiers: {}, hold: {}, met: [] });
const keyed = (entries) => Object.fromEntries(entries.map((entry, sort) => [`entry${sort}`, { ...entry, sort }]));
const weapon = (harm, range) => ({ name: range, harm, range, pastArmor: false });

function hero(id, sheet = {}) {
  const stars = { health: { value: 2 }, willpower: { value: 1 } };
  const flaw = { text: "Proud", isSuppressed: false, earnsNoXp: false };
  const blank = { moves: tallies(), ...stars, flaw, xp: 0, armor: 0, weapons: {}, relationships: {} };
  return { id, name: id, kind: "hero", isPc: true, moves: [], sheet: { ...blank, ...sheet } };
}

/**
 * I deal 4 with either weapon and have no armor. The foe deals 2 in melee only, and has 1 armor. My unit deals 3, has
 * no armor, and has 4 Health stars filled. I hold two tags on the foe, who holds one on me.
 */
export function newCast() {
  const tags = (actor, ...held) => keyed([{ name: actor, actor, tags: held }]);
  const me = hero("me", {
    weapons: keyed([weapon(4, "melee"), weapon(4, "ranged")]),
    relationships: tags("foe", "rival", "cousin"),
  });
  const foe = hero("foe", { armor: 1, weapons: keyed([weapon(2, "melee")]), relationships: tags("me", "debtor") });
  const sheet = { moves: tallies(), health: { value: 4 }, harm: 3, armor: 0, weapons: {} };
  const unit = { id: "unit", name: "unit", kind: "unit", isPc: true, moves: [], sheet };
  return { me, foe, unit, ally: hero("ally"), other: hero("other") };
}

export function playOf(figures, name, result, details = {}) {
  const move = extendedFor(figures.me, moveNamed(name));
  const unit = move.group === "war" ? figures.unit : figures.me;
  const cast = { roller: figures.me, unit, target: figures.foe, allies: [figures.ally], enemies: [figures.other] };
  return { move, cast, result, way: "", toggled: [], weapon: weaponsFor(unit, move.rules)[0], ...details };
}

let ids = 0;

export function book({ changes }, tracks = { health: 12, willpower: 3 }) {
  const newId = () => `id${ids++}`;
  return changes.flatMap(({ to, change }) =>
    applyChanges(to.sheet, [change], { name: to.name, tracks, card: "card", newId }),
  );
}

function factsOf({ id, sheet: { moves, health, willpower, xp, flaw, relationships = {} } }) {
  const scopeOf = ({ on, moves, group, with: other }) =>
    [on !== "roll" && on, group, ...moves, other && `with ${other}`].filter(Boolean);
  return [
    `health ${health.value}`,
    `willpower ${willpower?.value}`,
    `xp ${xp}`,
    ...(flaw?.isSuppressed ? ["suppressed"] : []),
    ...(flaw?.earnsNoXp ? ["barred"] : []),
    ...Object.values(moves.modifiers).map((each) => [signed(each.amount), each.lasts, ...scopeOf(each)].join(" ")),
    ...Object.values(moves.hold).map(({ value, target }) => `hold ${value} on ${target}`),
    ...Object.values(relationships).map(({ tags }) => `tags ${tags.join(" ")}`),
  ].map((fact) => `${id} ${fact}`);
}

/** Says, in sorted phrases such as "foe health 5", what is true of the figures after `action` and was not before. */
export function news(figures, action) {
  const before = Object.values(figures).flatMap(factsOf);
  action();
  return Object.values(figures)
    .flatMap(factsOf)
    .filter((fact) => !before.includes(fact))
    .sort();
}
