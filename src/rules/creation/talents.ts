/** The talents that a blueprint adds up to, in the form that the talent engine takes. */
import type { Character } from "../character/character.ts";
import type { Stat } from "../character/stats.ts";
import type { TalentContent } from "../content.ts";
import {
  activeTalents,
  allChoices,
  type Bearer,
  choicesOf,
  type ChoiceView,
  effectsOf,
  isLasting,
  readRules,
  type Talent,
  type TalentRules,
  talentsToAdd,
  trackersOf,
} from "../talents/index.ts";
import { type Blueprint, type Catalogue, entryIn } from "./blueprint.ts";

const readings = new WeakMap<TalentContent, TalentRules>();

/** A world's talent may have faulty rules, which are skipped. */
export function rulesOf(talent: TalentContent): TalentRules {
  const rules = readings.get(talent) ?? readRules(talent.rules).rules;
  readings.set(talent, rules);
  return rules;
}

/** A talent is stored once, with one path. Where an edition's own path entry lists it instead, it has moved there. */
export function onTheirPaths(talents: Catalogue["talents"], paths: Catalogue["paths"]): Catalogue["talents"] {
  return talents.map((talent) => {
    const listers = paths.map(({ system }) => system).filter((path) => path.talents.includes(talent.system.key));
    const hasMoved = !listers.some(({ key }) => key === talent.system.path);
    const path = hasMoved && talent.system.path && listers.find(({ editions = [] }) => editions.length > 0);
    return path ? { ...talent, system: { ...talent.system, path: path.key } } : talent;
  });
}

export const coreOf = ({ path, core }: Blueprint, { paths }: Catalogue): string =>
  core ?? entryIn(paths, path)?.system.core ?? "";

/** Each talent's id is its key. Those that a choice lends come last. */
export function bearerFor(blueprint: Blueprint, catalogue: Catalogue): Bearer {
  const bearer: Bearer = {
    id: "",
    level: blueprint.level,
    character: { raisedStat: blueprint.raisedStat } as Character,
    talents: [],
  };
  const add = (key: string, lent: boolean): boolean => {
    const entry = entryIn(catalogue.talents, key);
    const extraEntries = blueprint.extraEntries[key];
    const trackers = blueprint.furtherPicks?.[key];
    const state = {
      choices: { ...blueprint.choices[key] },
      ...(extraEntries && { extraEntries }),
      ...(trackers && { trackers }),
      ...(lent && { lent }),
    };
    if (entry) bearer.talents.push({ id: key, key, name: entry.name, rules: rulesOf(entry.system), state });
    return entry !== undefined;
  };
  for (const key of new Set([blueprint.level > 0 ? coreOf(blueprint, catalogue) : "", ...blueprint.talents]))
    add(key, false);
  while (talentsToAdd(bearer).some((key) => add(key, true)));
  return bearer;
}

export const lastingChoices = (bearer: Bearer): ChoiceView[] => allChoices(bearer).filter(isLasting);

export const openChoices = (bearer: Bearer): ChoiceView[] =>
  lastingChoices(bearer).filter(({ entries, count }) => entries.length < count);

/** The stats that a talent leans on: for each offer that says, those of which any one will do. */
export function statsSuiting({ rules }: Talent): Stat[][] {
  return Object.values(rules.offers ?? {}).flatMap((offer) => {
    const rolled = effectsOf(offer, "roll").flatMap(({ using }) => (typeof using === "string" ? using : []));
    const asked = offer.when === "before" && offer.if?.stat?.length === 1 ? offer.if.stat : [];
    return [offer.suits ?? [], rolled, asked].filter((stats) => stats.length > 0);
  });
}

export interface Growth {
  talent: string;
  label: string;
  from: number;
  to: number;
}

/** The trackers and choices that are larger than they were at an earlier level. */
export function growthSince(bearer: Bearer, level: number): Growth[] {
  return activeTalents(bearer).flatMap((talent) => {
    const sizesAt = (at: number) => [
      ...trackersOf(talent, at).map(({ label, max }) => ({ label, size: max })),
      ...choicesOf(talent, at).map(({ label, count }) => ({ label, size: count })),
    ];
    const before = sizesAt(level);
    return sizesAt(bearer.level)
      .map(({ label, size }, place) => ({ talent: talent.name, label, from: before[place]?.size ?? 0, to: size }))
      .filter(({ from, to }) => to > from);
  });
}
