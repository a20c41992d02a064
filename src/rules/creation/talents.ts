/** The talents that a blueprint adds up to, in the form that the talent engine takes. */
import type { Character } from "../character/character.ts";
import type { TalentContent } from "../content.ts";
import {
  activeTalents,
  allowances,
  choicesOf,
  type ChoiceView,
  type Bearer,
  readRules,
  type TalentRules,
  talentsToAdd,
} from "../talents/index.ts";
import { amountAt } from "../talents/talent.ts";
import { type Blueprint, type Catalogue, entryIn } from "./blueprint.ts";

const readings = new WeakMap<TalentContent, TalentRules>();

/** A world's talent may have faulty rules, which are skipped. */
export function rulesOf(talent: TalentContent): TalentRules {
  const rules = readings.get(talent) ?? readRules(talent.rules).rules;
  readings.set(talent, rules);
  return rules;
}

export const coreOf = ({ path }: Blueprint, { paths }: Catalogue): string => entryIn(paths, path)?.system.core ?? "";

/** Each talent's id is its key. Those that a choice lends come last. */
export function bearerFor(blueprint: Blueprint, catalogue: Catalogue): Bearer {
  const bearer: Bearer = { id: "", level: blueprint.level, character: {} as Character, talents: [] };
  const add = (key: string, lent: boolean): boolean => {
    const entry = entryIn(catalogue.talents, key);
    const state = { choices: { ...blueprint.choices[key] }, ...(lent && { lent }) };
    if (entry) bearer.talents.push({ id: key, key, name: entry.name, rules: rulesOf(entry.system), state });
    return entry !== undefined;
  };
  for (const key of new Set([coreOf(blueprint, catalogue), ...blueprint.talents])) add(key, false);
  while (talentsToAdd(bearer).some((key) => add(key, true)));
  return bearer;
}

/** A choice that each session or scene asks for afresh, or that only play fills, is no part of building. */
export const lastingChoices = (bearer: Bearer): ChoiceView[] =>
  activeTalents(bearer)
    .flatMap((talent) => choicesOf(talent, bearer.level))
    .filter(({ count, reset = "never" }) => count > 0 && reset === "never");

export const openChoices = (bearer: Bearer): ChoiceView[] =>
  lastingChoices(bearer).filter(({ entries, count }) => entries.length < count);

/** One for each level, and any that a talent grants without a choice of its own to hold them. */
export function talentsAllowed(bearer: Bearer): number {
  const lent = lastingChoices(bearer).reduce((sum, { as, count }) => sum + (as === "talent" ? count : 0), 0);
  return Math.max(bearer.level, allowances(bearer).talents - lent);
}

export interface Growth {
  talent: string;
  label: string;
  from: number;
  to: number;
}

/** The trackers and choices that are larger than they were at an earlier level. */
export function growthSince(bearer: Bearer, level: number): Growth[] {
  return activeTalents(bearer).flatMap(({ name, rules: { trackers = {}, choices = {} } }) =>
    [...Object.values(trackers), ...Object.values(choices)]
      .map((part) => {
        const amount = "max" in part ? part.max : part.count;
        return { talent: name, label: part.label, from: amountAt(amount, level), to: amountAt(amount, bearer.level) };
      })
      .filter(({ from, to }) => to > from),
  );
}
