import type { ConditionDuration } from "../../../rules/character/character.ts";
import { levelFor } from "../../../rules/character/level.ts";
import { STATS } from "../../../rules/character/stats.ts";
import { full, keyed } from "../../documents/index.ts";
import type { Context } from "../context.ts";
import type { DocumentSource } from "../documents.ts";
import { type Fields, fieldsOf, isOn, lineOf, rowsOf, textOf } from "../values.ts";
import { belongingsOf } from "./character-items.ts";
import { diceIn, identityOf, ticksIn, tokenOf } from "./parts.ts";
import { headed, otherDetails, richText, strayFields } from "./text.ts";

const HIGHEST_STAT = 10;
const MOST_XP = 10_000;

/** The stored level in `attributes` was never updated, and `tokenActions` served a turn order that is gone. */
const FIELDS = [
  ...["biography", "notes", "path", "xp", "attributes", "stats", "bloodied", "rattled", "dropped", "conditions"],
  ...["spark", "story", "features", "backgrounds", "traits", "desires", "bonds", "tokenActions"],
];

const DURATIONS = new Map<string, ConditionDuration>([
  ["urgent", "urgent"],
  ["shortterm", "short"],
  ["longterm", "long"],
  ["permanent", "permanent"],
]);

function statsOf({ stats }: Fields, context: Context): Fields {
  return Object.fromEntries(
    STATS.map((stat) => {
      const { value, marked } = fieldsOf(fieldsOf(stats)[stat.slice(0, 3)]);
      return [stat, { value: context.count(value, stat, { most: HIGHEST_STAT, usual: 1 }), marked: isOn(marked) }];
    }),
  );
}

/** Harm was first a bare pool, then a pool or a tick, and from the release that added `dropped` only the tick. */
function hasHarm(system: Fields, harm: "bloodied" | "rattled", context: Context): boolean {
  const stored = fieldsOf(system[harm]);
  const dice = diceIn(stored.pool ?? stored, harm, context);
  if (dice > 0) context.note("harmDice", { harm, dice });
  return isOn(stored.marked) || (dice > 0 && !("dropped" in stored));
}

function conditionsOf({ conditions }: Fields, context: Context): Fields {
  return keyed(
    rowsOf(conditions).flatMap((row) => {
      const name = context.name(row.name);
      const dice = diceIn(row.pool, name, context);
      if (!lineOf(row.name) && dice === 0) return [];
      const duration = DURATIONS.get(textOf(row.severity).toLowerCase());
      if (!duration) context.note("durationGuessed", { name });
      if (duration === "permanent" && dice > 0) context.note("staleTimer", { name, dice });
      return { name, duration: duration ?? "short", pool: full(duration === "permanent" ? 0 : dice), fate: "" };
    }),
  );
}

/** Our sheet has room for two that a character is, and one that they are not. The rest go in `leftOver`. */
function twoAndNot(system: Fields, field: "traits" | "desires", leftOver: string[], context: Context): Fields {
  const wordsThat = (are: boolean): string[] =>
    rowsOf(system[field]).flatMap((row) => (isOn(row.are) === are && lineOf(row.value)) || []);
  const [[first = "", second = "", ...more], [not = "", ...moreNot]] = [wordsThat(true), wordsThat(false)];
  const extra = [...more, ...moreNot.map((text) => context.word("not", { text }))].join(", ");
  if (extra) {
    context.note("extraDetail", { field, text: extra });
    leftOver.push(`${field}: ${extra}`);
  }
  return { first, second, not };
}

/** A bond had only a name. It now points at the character of that name, if they are imported too. */
const bondsOf = ({ bonds }: Fields, { others }: Context): Fields =>
  keyed(
    rowsOf(bonds)
      .map(({ name, description }) => ({
        name: lineOf(name),
        actor: others.characterCalled(lineOf(name)),
        text: lineOf(description),
      }))
      .filter(({ name, text }) => name || text),
  );

export function fromCharacter(old: Fields, context: Context): DocumentSource & Fields {
  const [identity, system] = [identityOf(old, "icons/svg/mystery-man.svg", context), fieldsOf(old.system)];
  const xp = context.count(fieldsOf(system.xp).value, "xp", { most: MOST_XP });
  const { slowXp } = context.host;
  const [level, other] = [levelFor(xp, { slow: slowXp }), levelFor(xp, { slow: !slowXp })];
  if (level !== other) context.note("level", { xp, level, other });
  if (isOn(system.dropped)) context.note("dropped");
  const { items, oldTexts, leftOver } = belongingsOf(old, level, context);
  const traits = twoAndNot(system, "traits", leftOver, context);
  const desires = twoAndNot(system, "desires", leftOver, context);
  return {
    ...identity,
    type: "character",
    system: {
      stats: statsOf(system, context),
      harm: {
        bloodied: hasHarm(system, "bloodied", context),
        rattled: hasHarm(system, "rattled", context),
        desperate: false,
        dropped: isOn(system.dropped),
      },
      spark: { value: ticksIn(system.spark) },
      story: { value: ticksIn(system.story) },
      xp,
      conditions: conditionsOf(system, context),
      traits,
      desires,
      features: textOf(system.features),
      bonds: bondsOf(system, context),
      notes: [
        richText(system.biography, context),
        richText(system.notes, context),
        otherDetails([...leftOver, ...strayFields(system, FIELDS, context)], context),
        headed(context.word("oldTalents"), oldTexts.join("")),
      ].join(""),
    },
    items,
    prototypeToken: tokenOf(old, identity.img, context),
  };
}
