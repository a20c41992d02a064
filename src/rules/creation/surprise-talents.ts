/** Picks a path, talents and their choices at random. */
import type { TalentContent } from "../content.ts";
import { type ChoiceView, mayLend, withDetail, talentsAllowed } from "../talents/index.ts";
import type { Choice } from "../talents/schema.ts";
import { type Blueprint, type Catalogue, entryIn, setEntries } from "./blueprint.ts";
import type { Chance } from "./chance.ts";
import { coreOf, lastingChoices, openChoices, bearerFor, rulesOf } from "./talents.ts";

/** One talent in this many comes from outside the path. */
const POACHING_ODDS = 4;
const WORDS_IN_A_PHRASE = 2;
const PHRASES_TO_DRAW_FROM = 24;

const choicesIn = (talent: TalentContent | undefined): Choice[] =>
  Object.values((talent && rulesOf(talent).choices) ?? {});

const listsOf = (talent: TalentContent | undefined): string[] =>
  choicesIn(talent).flatMap(({ as, from = [], crucible = [] }) => (as === "touchstone" ? from.concat(crucible) : []));

const needsOwnWords = ({ count, from, crucible, as }: Choice): boolean =>
  count !== 0 && !from && !crucible && as !== "talent" && as !== "wise";

/**
 * Leaves out any talent that only the player's own words or an absent talent's choices can complete, and another path's talent that takes its
 * touchstones from the same lists as the core one, of which it is a lesser copy.
 */
function talentsOnOffer(blueprint: Blueprint, catalogue: Catalogue): TalentContent[] {
  const { talents } = bearerFor(blueprint, catalogue);
  const held = talents.map(({ key }) => key);
  const lacksSource = ({ count, fromChoice }: Choice): boolean =>
    count !== 0 && fromChoice !== undefined && !talents.some(({ rules }) => rules.choices?.[fromChoice]);
  const coreLists = listsOf(entryIn(catalogue.talents, coreOf(blueprint, catalogue))?.system);
  const copiesCore = (talent: TalentContent): boolean =>
    talent.path !== blueprint.path && listsOf(talent).some((list) => coreLists.includes(list));
  return catalogue.talents
    .map(({ system }) => system)
    .filter((talent) => !talent.core && !held.includes(talent.key) && !talent.barred?.includes(blueprint.path))
    .filter(
      (talent) =>
        !choicesIn(talent).some((choice) => needsOwnWords(choice) || lacksSource(choice)) && !copiesCore(talent),
    );
}

/** A result such as "honor—valor" offers either word. */
function phraseFrom(tables: string[][], { keep, detail }: ChoiceView, chance: Chance): string {
  const kept = keep ? chance.some(tables, keep) : tables.slice(0, WORDS_IN_A_PHRASE);
  const words = tables
    .filter((table) => kept.includes(table))
    .flatMap((table) => chance.one(chance.one(table)?.split("—") ?? []) ?? []);
  return words.length > 0 ? withDetail(words.join(" "), (detail && chance.one(detail.words)) ?? "") : "";
}

function candidatesFor(choice: ChoiceView, blueprint: Blueprint, catalogue: Catalogue, chance: Chance): string[] {
  if (choice.as === "talent")
    return talentsOnOffer(blueprint, catalogue).flatMap((talent) =>
      talent.path && mayLend(choice, talent) ? talent.key : [],
    );
  if (choice.from) return choice.from;
  const tables = catalogue.crucibles[choice.crucible ?? ""];
  if (tables)
    return Array.from({ length: PHRASES_TO_DRAW_FROM }, () => phraseFrom(tables, choice, chance)).filter(Boolean);
  const known = blueprint.backgrounds.flatMap(({ wises }) => wises);
  const wises = catalogue.backgrounds.flatMap(({ system }) => system.wises);
  return choice.as === "wise" ? wises.filter((wise) => !known.includes(wise)) : [];
}

/** Adds one entry to a choice that lacks some, unlike any other of its talent's while such are left. Gives whether it could. */
function addEntry(blueprint: Blueprint, catalogue: Catalogue, chance: Chance): boolean {
  const bearer = bearerFor(blueprint, catalogue);
  return openChoices(bearer).some((choice) => {
    const taken = lastingChoices(bearer).flatMap(({ talent, entries }) => (talent === choice.talent ? entries : []));
    const candidates = candidatesFor(choice, blueprint, catalogue, chance).filter(
      (one) => !choice.entries.includes(one),
    );
    const unused = candidates.filter((one) => !taken.includes(one));
    const entry = chance.one(unused.length > 0 ? unused : candidates);
    if (entry) setEntries(blueprint, choice.talent, choice.key, [...choice.entries, entry]);
    return entry !== undefined;
  });
}

export function fillPath(blueprint: Blueprint, catalogue: Catalogue, chance: Chance): void {
  blueprint.path ||= chance.one(catalogue.paths)?.system.key ?? "";
  const listed = entryIn(catalogue.paths, blueprint.path)?.system.talents ?? [];
  while (blueprint.talents.length < talentsAllowed(bearerFor(blueprint, catalogue))) {
    const all = talentsOnOffer(blueprint, catalogue);
    const own = all.filter(({ key }) => listed.includes(key));
    const talent = chance.one(own.length > 0 && chance.below(POACHING_ODDS) > 0 ? own : all);
    if (!talent) break;
    blueprint.talents.push(talent.key);
  }
  while (addEntry(blueprint, catalogue, chance));
}
