/** Puts the rules' data into words. Everything here is plain text, which the templates escape. */
import { listOf, type StringKey, type StringValues, t } from "../platform/i18n.ts";
import type { Consequence } from "../rules/character/damage.ts";
import { STATS } from "../rules/character/stats.ts";
import type { Leanings } from "../rules/creation/blueprint.ts";
import { type RollKind, usesStat } from "../rules/dice/record.ts";
import type { GameEvent } from "../rules/events.ts";
import { describeUndo, nameOfPath } from "./undo-wording.ts";

export interface Option {
  value: string;
  label: string;
}

export const optionsOf = <Value extends string>(values: readonly Value[], key: (value: Value) => StringKey): Option[] =>
  values.map((value) => ({ value, label: t(key(value)) }));

export const statOptions = (): Option[] => optionsOf(STATS, (stat) => `Stat.${stat}`);

export const poolLabel = ({ dice, name }: { dice: number; name: string }): string => t("Pool.label", { dice, name });

/** The words on a button that wears a pool down. A tick pool is never rolled. */
export const rollPoolLabel = ({ name, ticks }: { name: string; ticks?: boolean | undefined }): string =>
  t(ticks ? "Pool.tickNamed" : "Pool.roll", { name });

export function rollTitle(kind: RollKind, stat: (typeof STATS)[number] | "" | null | undefined): string {
  return stat && usesStat(kind)
    ? t("Roll.withStat", { stat: t(`Stat.${stat}`), kind: t(`Kind.${kind}`) })
    : t(`Kind.${kind}`);
}

export function describeConsequence(consequence: Consequence): string {
  switch (consequence.type) {
    case "mark":
      return t("Damage.mark", { stat: t(`Stat.${consequence.stat}`) });
    case "harm": {
      const harm = t(`Harm.${consequence.harm}`);
      return consequence.severe ? t("Damage.severe", { harm }) : harm;
    }
    case "dropped":
      return t("Harm.dropped");
    case "vex":
      return t("Damage.vex");
    case "condition":
      return consequence.name;
  }
}

export const describeConsequences = (consequences: readonly Consequence[]): string =>
  listOf(consequences.map(describeConsequence));

/** Blank for an event that is kept only for the program. */
export function describeEvent(event: GameEvent, name: string): string {
  if (event.type === "hit" || event.type === "owed") return "";
  if (event.type === "putBack" || event.type === "leftAsItIs") return describeUndo(event, name);
  if (event.type === "poolEmptied" && event.kind) {
    const { pool, kind, fate = "" } = event;
    return [t(`Pool.emptied.${kind}`, { pool }), fate && t("Pool.fate", { fate })].filter(Boolean).join(" ");
  }
  const values: StringValues = { name };
  for (const [key, value] of Object.entries(event)) if (!Array.isArray(value)) values[key] = value as string | number;
  if ("stat" in event) values.stat = t(`Stat.${event.stat}`);
  if ("harm" in event) values.harm = t(`Harm.${event.harm}`);
  if ("duration" in event) values.duration = t(`Duration.${event.duration}`);
  if ("tier" in event) values.tier = t(`Talents.tier.${event.tier}`);
  if ("faces" in event) values.faces = event.faces.join(", ") || t("Event.noFaces");
  if ("entries" in event) values.entries = listOf(event.entries);
  if ("paths" in event) values.what = listOf([...new Set(event.paths.map(nameOfPath))]);
  if (event.type === "trackerChanged" && event.to > event.from)
    return t("Event.trackerRaised", { ...values, count: event.to - event.from });
  if (event.type === "trackerChanged" && event.to === 0) return t("Event.trackerEmptied", values);
  if (event.type === "trackerRolled" && event.to === event.from) return t("Event.trackerHeld", values);
  if (event.type === "poolThrown" && event.to === event.from) return t("Event.poolHeld", values);
  return t(`Event.${event.type}`, values);
}

/** What an event says of several characters at once. It leaves out what each is left with. */
function sharedWords(event: GameEvent, names: string): string | undefined {
  switch (event.type) {
    case "sparkGained":
    case "storyReset":
      return t(`Together.${event.type}`, { names });
    case "xpGained":
      return t("Together.xpGained", { names, count: event.count });
    case "levelReached":
      return t("Together.levelReached", { names, to: event.to });
    case "markCleared":
      return t("Together.markCleared", { names, stat: t(`Stat.${event.stat}`) });
    case "harmCleared":
      return t("Together.harmCleared", { names, harm: t(`Harm.${event.harm}`) });
    default:
      return undefined;
  }
}

/** A line for each event, but one for all the characters to whom the same thing happened. */
export function describeTogether(told: readonly { name: string; event: GameEvent }[]): string[] {
  const groups = Map.groupBy(told, (one) => sharedWords(one.event, "") ?? one);
  return [...groups.values()].flatMap((group) => {
    const names = [...new Set(group.map(({ name }) => name))];
    const shared = group[0] && names.length > 1 && sharedWords(group[0].event, listOf(names));
    return shared ? shared : group.flatMap(({ name, event }) => describeEvent(event, name) || []);
  });
}

/** Two things that someone is, and one that they are not. */
export const leaningLine = ({ first, second, not }: Leanings): { name: string; detail: string } => ({
  name: listOf([first, second].filter(Boolean)),
  detail: not && t("Sheet.butNot", { not }),
});

export const poolResult = (from: number, to: number): string =>
  t(to < from ? "Pool.change" : to > from ? "Pool.grows" : "Pool.holds", { from, to });
