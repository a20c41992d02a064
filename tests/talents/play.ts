/** Takes one offer through the engine, and reports all that changed in a short, fixed notation. */
import { inflict } from "../../src/rules/character/damage.ts";
import { offersAt, planTalentRoll, resolveAmended, trackersOf } from "../../src/rules/talents/index.ts";
import { harmsOf, marksOf } from "../rules/characters.ts";
import { cardOf, bearer, talent } from "./shipped.ts";
import { payForRoll, resolveOffer } from "./taking.ts";

export const ABSENT = "absent";

/** The states of a tenet, which are reported in words. Any other line is reported by how many there were to pick from. */
const STEP_NAMES = ["Upheld", "Violated", "Heavily violated", "Broken"];

function snapshot({ character, talents, level }) {
  const counts = { spark: character.spark.value, story: character.story.value };
  const flags = [
    ...marksOf(character),
    ...harmsOf(character),
    ...Object.keys(character.conditions).map(() => "condition"),
  ];
  for (const held of talents) {
    for (const { key, kind, value, faces, pools } of trackersOf(held, level)) {
      counts[key] = { faces: `[${faces}]`, pools: `[${pools.map((pool) => pool.value)}]` }[kind] ?? value;
    }
    for (const [key, entries] of Object.entries(held.state.choices ?? {})) flags.push(`${key}=${entries}`);
    for (const entry of Object.values(held.state.burnt ?? {}).flat()) flags.push(`burnt ${entry}`);
    if (held.touchstones) flags.push(`${held.name}=${held.touchstones}`);
    if (held.state.form) flags.push(`form=${[held.state.form.name, ...held.state.form.borrowed]}`);
  }
  return { counts, flags };
}

function sheetChanges(before, after) {
  const missingFrom = (other, sign) => (flag) => (other.flags.includes(flag) ? [] : [sign + flag]);
  return [
    ...Object.entries(after.counts).flatMap(([key, to]) =>
      before.counts[key] === to ? [] : `${key} ${before.counts[key]}>${to}`,
    ),
    ...before.flags.flatMap(missingFrom(after, "-")),
    ...after.flags.flatMap(missingFrom(before, "+")),
  ];
}

function describeChange({ type, damage, consequence, faces }) {
  if (type === "diminish") return `throws ${faces}`;
  if (type === "clear") return `-${damage}`;
  return type === "take" ? `+${consequence.harm ?? consequence.type}` : type;
}

function otherChanges(changes, { needs }) {
  const words = {
    pushedFree: "free push",
    vexed: "vex",
    fizzled: "fizzles",
  };
  const said = (text) => (STEP_NAMES.includes(text) ? text : `says 1 of ${needs.entry?.length ?? 1}`);
  return [
    ...changes.events.flatMap(({ type, text }) => (type === "said" ? said(text) : (words[type] ?? []))),
    ...changes.others.map(({ character, change }) => `${character} ${describeChange(change)}`),
    ...["suspense", "foeSuspense", "poolChange", "poolRolls"].flatMap((key) =>
      changes[key] ? `${key} ${changes[key]}` : [],
    ),
    ...changes.crucibles.map((key) => `draws ${key}`),
    ...changes.arcana.map(({ tier, kind, touchstones = [] }) => [tier, kind, "arcana", ...touchstones].join(" ")),
    ...changes.destroyed.map((id) => `destroys ${id}`),
  ];
}

function describePlan({ kind, stat, dice, thorns, tags, talents }) {
  const rules = ["swing", "fives", "split"].filter((rule) => talents[rule]);
  return [
    kind,
    stat,
    `${dice.length}d`,
    thorns.length && `${thorns.length}${thorns[0].source === "raise" ? " raising" : "t"}`,
    ...tags,
    ...rules,
  ]
    .filter(Boolean)
    .join(" ");
}

function describeAmendment(card, amendment) {
  const before = resolveAmended(card);
  const after = resolveAmended({ ...card, amendments: [...card.amendments, amendment] });
  return [
    ...(amendment.dice ?? []).map(({ source }) => `${source} die`),
    ...(before.outcome === after.outcome ? [] : [`${before.outcome}>${after.outcome}`]),
    ...(amendment.critBonuses ? [`${after.critBonuses} bonus`] : []),
  ];
}

function momentOf(when, key, hero, given) {
  if (when === "hit") {
    const { id: victim, character } = given.theirs ? bearer([], { id: "ally", ...given.theirs }) : hero;
    const events = inflict(character, given.hit, "hit");
    return { when, hit: { id: "hit", victim, consequence: given.hit, events, outcome: given.outcome } };
  }
  if (when !== "after") return { when };
  const roller = given.theirs ? "leader" : "me";
  const taken = (given.with ?? []).map((offer) => ({ owner: "me", talent: key, offer, dice: [0] }));
  if (given.pool)
    return { when, card: { roller, kind: given.pool, faces: given.faces, amendments: [{ id: "earlier", taken }] } };
  return { when, card: cardOf(given.faces, { roller, talents: { taken }, ...given.card }) };
}

/** Where a row does not say, the ally is "ally", the reminder is the first, and the stat pushed is Wits. */
const answers = ({ needs }, given) => ({ push: "wits", entry: needs.entry?.[0], characters: ["ally"], ...given.input });

function throughRoll(hero, request, option, given) {
  const planned = planTalentRoll(hero, request);
  const dice = given.dice ?? planned.plan.dice.map(() => 4);
  const changes = payForRoll(hero, request, planned, { id: "roll", dice });
  const plan = request.assisting ? { ...planned.plan, kind: "assist" } : planned.plan;
  return { changes, option, roll: [describePlan(plan)] };
}

function tick(holder, own, given) {
  const hero = given.theirs ? { ...bearer([], { id: "leader" }), allies: [holder] } : holder;
  const ref = given.theirs ? { ...own, ally: holder.id } : own;
  const request = {
    choices: { kind: "action", stat: "brawn", ...given.roll },
    assisting: given.assisting && { kind: given.assisting, tags: [] },
    start: given.start && { talent: ref.talent, ...given.start },
    ticks: (given.with ?? []).map((offer) => ({ talent: ref.talent, offer })),
  };
  const option = planTalentRoll(hero, request).options.find((entry) => isRef(entry, ref) && !entry.refusal);
  return (
    option &&
    throughRoll(
      hero,
      { ...request, ticks: [...request.ticks, { ...ref, input: answers(option, given) }] },
      option,
      given,
    )
  );
}

const isRef = ({ ref }, { talent: id, offer, pick }) => ref.talent === id && ref.offer === offer && ref.pick === pick;

function press(hero, ref, moment, given) {
  const option = offersAt(hero, moment).find((entry) => isRef(entry, ref));
  if (!option) return undefined;
  const step = { ...ref, input: answers(option, given) };
  const opening = ({ kind, stat }, start) => ({ choices: { kind, stat: stat ?? "brawn", ...given.roll }, start });
  if (option.start) return throughRoll(hero, opening(option.start, step), option, given);

  if ((option.needs.dice ?? 0) !== (given.dice?.length ?? 0)) throw new Error(`It asks for ${option.needs.dice} dice.`);
  const changes = resolveOffer(hero, moment, step, { id: "new", dice: given.dice });
  const roll = [];
  if (changes.amendment && moment.card.record) roll.push(...describeAmendment(moment.card, changes.amendment));
  if (changes.start) roll.push(describePlan(planTalentRoll(hero, opening(changes.start, changes.start.from)).plan));
  return { changes, option, roll };
}

export function play(key, when, offer, given = {}, book = undefined) {
  const held = talent(key, structuredClone({ trackers: given.trackers, ...given.state }), book);
  const { marks, harm, spark, story, level } = given;
  const hero = bearer([held, ...structuredClone(given.also ?? [])], { marks, harm, spark, story, level });
  const before = snapshot(hero);
  const ref = { talent: key, offer, pick: given.pick };

  const result = when === "before" ? tick(hero, ref, given) : press(hero, ref, momentOf(when, key, hero, given), given);
  if (!result) return ABSENT;
  if (!result.changes.ok) throw new Error(JSON.stringify(result.changes.refusal));
  return [...result.roll, ...sheetChanges(before, snapshot(hero)), ...otherChanges(result.changes, result.option)].join(
    "; ",
  );
}
