import type { Character } from "../character/character.ts";
import { harmOf, type Stat } from "../character/stats.ts";
import type { HouseRules } from "../house-rules.ts";
import { type DieSource, type Origin, type RollKind, type ThornSource, usesStat } from "./record.ts";

/** What a player chose before rolling. */
export interface RollChoices {
  kind: RollKind;
  stat?: Stat | null;
  /** The dice to start from, where no stat gives them: a story roll's odds, or a power pool's size. */
  dice?: number;
  spark?: number;
  extraDice?: number;
  /** Thorns for difficulty that have no name. */
  thorns?: number;
  /** One thorn for each of these difficulties. */
  namedThorns?: readonly string[];
  /** Damage whose thorn the table has ruled out for this roll. */
  ignored?: readonly ThornSource[];
  /** Ids of the conditions that hinder this roll. */
  conditions?: readonly string[];
  /** Ids of the setups that help it. Without this, an action uses them all. */
  setups?: readonly string[];
  tags?: readonly string[];
}

/** The dice and thorns to pick up, and what throwing them uses up. */
export interface RollPlan {
  kind: RollKind;
  stat: Stat | null;
  dice: Origin<DieSource>[];
  thorns: Origin<ThornSource>[];
  tags: string[];
  clearsMark: boolean;
  setups: string[];
}

const EVEN_ODDS = 2;

export const several = <Source>(count: number, source: Source, label = ""): Origin<Source>[] =>
  Array.from({ length: count }, () => ({ source, label }));

/** The thorns that a character's damage adds to a roll. */
export function damageThorns(character: Character, kind: RollKind, stat: Stat | null): ThornSource[] {
  const sources: ThornSource[] = [];
  if (stat && character.stats[stat].marked) sources.push("mark");
  if (stat && character.harm[harmOf(stat)]) sources.push(harmOf(stat));
  if (character.harm.desperate && (usesStat(kind) || kind === "power" || kind === "montage")) sources.push("desperate");
  return sources;
}

export function usualSetups(character: Character, kind: RollKind): string[] {
  return kind === "action" || kind === "power" ? Object.keys(character.setups) : [];
}

export function planRoll(character: Character | undefined, choices: RollChoices, house?: HouseRules): RollPlan {
  const { kind, spark = 0, extraDice = 0, tags = [] } = choices;
  const stat = (usesStat(kind) && choices.stat) || null;
  const chosenSetups = choices.setups ?? (character ? usualSetups(character, kind) : []);
  const setups = Object.entries(character?.setups ?? {}).filter(([id]) => chosenSetups.includes(id));
  const baseDice =
    character && stat
      ? several<DieSource>(Math.max(1, character.stats[stat].value), "stat")
      : several<DieSource>(
          choices.dice ?? (kind === "dropped" ? house?.droppedDice : undefined) ?? EVEN_ODDS,
          kind === "power" ? "pool" : "base",
        );

  return {
    kind,
    stat,
    dice: [
      ...baseDice,
      ...several<DieSource>(spark, "spark"),
      ...setups.map(([, { label }]) => ({ source: "setup" as const, label })),
      ...several<DieSource>(extraDice, "extra"),
    ],
    thorns: kind === "quarrel" ? [] : planThorns(character, stat, choices),
    tags: [...tags],
    clearsMark: Boolean(stat && character?.stats[stat].marked && !house?.marksLast),
    setups: setups.filter(([, setup]) => !setup.lastsScene).map(([id]) => id),
  };
}

function planThorns(character: Character | undefined, stat: Stat | null, choices: RollChoices): Origin<ThornSource>[] {
  const { kind, thorns = 0, namedThorns = [], ignored = [], conditions = [] } = choices;
  const damage = character ? damageThorns(character, kind, stat) : [];
  return [
    ...namedThorns.map((label) => ({ source: "difficulty" as const, label })),
    ...several<ThornSource>(thorns, "difficulty"),
    ...damage.filter((source) => !ignored.includes(source)).map((source) => ({ source, label: "" })),
    ...Object.entries(character?.conditions ?? {})
      .filter(([id]) => conditions.includes(id))
      .map(([, { name }]) => ({ source: "condition" as const, label: name })),
  ];
}
