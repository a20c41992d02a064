/** Challenges, linked challenges, monsters and a scene's quick pools. */
import { CHALLENGE_SUSPENSE, type ChallengeContent, type MonsterContent, TIERS } from "../../../rules/opposition.ts";
import {
  type ChallengeSource,
  challengeSource,
  encounterSource,
  full,
  keyed,
  monsterSource,
  type OppositionSource,
  phrases,
} from "../../documents/index.ts";
import type { Context } from "../context.ts";
import type { DocumentSource } from "../documents.ts";
import { type Fields, fieldsOf, isOn, lineOf, linesOf, listOf, rowsOf } from "../values.ts";
import { fromArcana, keptTalent } from "./items.ts";
import { diceIn, embedded, identityOf, itemsOf, strayItem, ticksIn, tokenOf } from "./parts.ts";
import { bullets, headed, otherDetails, richText, strayFields } from "./text.ts";

const SHARED_FIELDS = ["pool", "traits", "moves"];
const CHALLENGE_FIELDS = [...SHARED_FIELDS, "description", "roll", "formula", "suspense", "failure"];
const LINKED_FIELDS = [...SHARED_FIELDS, "biography", "notes", "suspense", "failure"];
const MONSTER_FIELDS = [...SHARED_FIELDS, "biography", "notes", "tier", "role", "desires", "sensories", "tables"];
const ROLES_WITHOUT_TEMPLATE = ["brute", "overseer"];

const phrasesOf = ({ traits, moves }: Fields): Partial<ChallengeContent> => ({
  traits: phrases(linesOf(traits)),
  moves: phrases(linesOf(moves)),
});

const hasParts = (old: Fields): boolean => itemsOf(old).some(({ type }) => type === "challenge");

const failStatesOf = ({ failure }: Fields, context: Context): ChallengeContent["fail"][] =>
  rowsOf(failure)
    .map(({ value, pool }) => ({ text: lineOf(value), pool: full(diceIn(pool, lineOf(value), context)) }))
    .filter(({ text, pool }) => text !== "" || pool.value > 0);

const listed = (failStates: ChallengeContent["fail"][], context: Context): string =>
  headed(
    context.word("failStates"),
    bullets(failStates.map(({ text, pool }) => (pool.value ? `${pool.value}d ${text}` : text))),
  );

/** A pool's starting size was never stored, so what is left becomes its size. */
function partOf(name: string, system: Fields, context: Context): Partial<ChallengeContent> & { description: string } {
  const [fail, ...moreFailStates] = failStatesOf(system, context);
  const dice = diceIn(system.pool ?? system.roll, name, context);
  const suspense = "suspense" in system ? ticksIn(system.suspense) : CHALLENGE_SUSPENSE;
  if (moreFailStates.length > 0) context.note("extraFailState", { name });
  if (dice === 0) context.note("startingSize", { name });
  return {
    pool: full(dice),
    suspense: { value: suspense, max: CHALLENGE_SUSPENSE },
    ...phrasesOf(system),
    ...(fail && { fail }),
    description: listed(moreFailStates, context),
  };
}

export function fromChallenge(old: Fields, context: Context): ChallengeSource {
  const [identity, system] = [identityOf(old, "icons/svg/d6-grey.svg", context), fieldsOf(old.system)];
  const part = partOf(identity.name, system, context);
  const stray = otherDetails(strayFields(system, CHALLENGE_FIELDS, context), context);
  const description = richText(system.description, context) + part.description + stray;
  return { ...challengeSource(identity._id, identity.name, { ...part, description }), ...identity };
}

/** Adds what both old actors have: their text, picture, token and items, which follow those that `made` has. */
function withRest(made: OppositionSource, old: Fields, known: string[], context: Context): DocumentSource & Fields {
  const system = fieldsOf(old.system);
  const leftOver = strayFields(system, known, context);
  const items = itemsOf(old).flatMap((item) => {
    if (item.type === "challenge") return fromChallenge(item, context);
    if (item.type === "talent") return keptTalent(item, context);
    if (item.type === "arcana" || item.type === "equipment") return fromArcana(item, context);
    leftOver.push(strayItem(item, context));
    return [];
  });
  const img = context.picture(old.img, made.img);
  const own = richText(system.biography, context) + richText(system.notes, context);
  return {
    ...made,
    img,
    system: { ...made.system, description: own + made.system.description + otherDetails(leftOver, context) },
    items: embedded([...made.items, ...items], context),
    prototypeToken: tokenOf(old, img, context),
  };
}

/** With parts and no dice of its own it only holds them, and is no finished challenge. No order was ever stored. */
export function fromLinkedChallenge(old: Fields, context: Context): DocumentSource {
  const [name, system] = [context.name(old.name), fieldsOf(old.system)];
  if (hasParts(old)) context.note("container");
  if (!hasParts(old) || diceIn(system.pool, name, context) > 0) {
    const own = challengeSource(context.newId(), name, partOf(name, system, context));
    return withRest(encounterSource(context.newId(), name, {}, [own]), old, LINKED_FIELDS, context);
  }
  const lists = (["traits", "moves"] as const).map((field) =>
    headed(context.word(field), bullets(linesOf(system[field]))),
  );
  const description = lists.join("") + listed(failStatesOf(system, context), context);
  return withRest(encounterSource(context.newId(), name, { description }, []), old, LINKED_FIELDS, context);
}

/** A table was first a list of columns, and later an object of them. Each column that has entries becomes a table. */
function tablesOf({ tables }: Fields, context: Context): MonsterContent["tables"] {
  return keyed(
    rowsOf(tables).flatMap((row) => {
      const [title, instructions] = [lineOf(row.name), lineOf(row.instructions)];
      const name = instructions ? `${title} (${instructions})`.trim() : title;
      const columns = listOf(row.table).flatMap((column) => linesOf(column).join("\n") || []);
      if (columns.length === 0 && name) context.note("emptyTable", { name });
      if (columns.length <= 1) return name || columns[0] ? { name, results: columns[0] ?? "" } : [];
      context.note("splitTable", { name, count: columns.length });
      return columns.map((results, index) => ({ name: `${name} ${index + 1}/${columns.length}`, results }));
    }),
  );
}

function sensesOf({ sensories }: Fields): MonsterContent["senses"] {
  const { colors, sights, sounds, smells } = fieldsOf(sensories);
  const named = rowsOf(colors).map(({ name, color }) => linesOf([name, color]).join(" "));
  return { colors: linesOf(named).join(", "), sights: lineOf(sights), sounds: lineOf(sounds), smells: lineOf(smells) };
}

export function fromMonster(old: Fields, context: Context): DocumentSource {
  const [name, system] = [context.name(old.name), fieldsOf(old.system)];
  const role = lineOf(system.role);
  if (ROLES_WITHOUT_TEMPLATE.includes(role)) context.note("roleKept", { role });
  // Only their order tells these apart: `are` is false for both.
  const [wants = "", ...avoided] = rowsOf(system.desires).map(({ value }) => lineOf(value));
  const tier = context.oneOf(system.tier, "tier", TIERS, "tough");
  const dice = diceIn(system.pool, name, context);
  const isChallenge = tier === "elite" || tier === "boss";
  const suspense = full(dice > 0 && isChallenge ? CHALLENGE_SUSPENSE : 0);
  // The old sheet gave a mook or a tough no pool. Here it needs a head, to be something that can be beaten.
  const heads = full(dice > 0 || isChallenge || hasParts(old) ? 0 : 1);
  const own = challengeSource(context.newId(), name, { pool: full(dice), heads, suspense, ...phrasesOf(system) });
  const details = {
    tier,
    role,
    wants,
    avoids: linesOf(avoided).join("; "),
    senses: sensesOf(system),
    tables: tablesOf(system, context),
  };
  return withRest(monsterSource(context.newId(), name, details, [own]), old, MONSTER_FIELDS, context);
}

export function fromQuickPools(scene: Fields, context: Context): ChallengeSource[] {
  const pools = rowsOf(fieldsOf(fieldsOf(scene.flags).grimwild).quickPools);
  context.note("scene", { count: pools.length });
  return pools.map(({ label, diceNum, visible }) => {
    const name = context.name(label);
    return challengeSource(context.newId(), name, {
      pool: full(context.count(diceNum, name)),
      inPlay: true,
      hidden: !isOn(visible),
    });
  });
}
