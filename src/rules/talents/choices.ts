import { STORY_PER_SESSION } from "../character/spark.ts";
import type { TalentEvent } from "./events.ts";
import type { Choice, Grant } from "./schema.ts";
import { activeTalents, amountAt, type Bearer, isInForce, type Talent, talentsWith } from "./talent.ts";

/** A choice as it stands. */
export interface ChoiceView extends Omit<Choice, "count"> {
  talent: string;
  key: string;
  count: number;
  entries: string[];
  /** Those of its entries that are not burnt. */
  ready: string[];
}

export function choicesOf(talent: Talent, level: number): ChoiceView[] {
  const { id, rules, state } = talent;
  return Object.entries(rules.choices ?? {}).map(([key, choice]) => {
    const entries = state.choices?.[key] ?? [];
    const taken = state.choices?.[choice.sharesCount ?? ""]?.length ?? 0;
    const due = isInForce(choice, talent) ? Math.max(0, amountAt(choice.count, level) - taken) : 0;
    const ready = entries.filter((entry) => !state.burnt?.[key]?.includes(entry));
    return { ...choice, talent: id, key, count: due + (state.extraEntries?.[key] ?? 0), entries, ready };
  });
}

export function setBurnt({ state }: Talent, key: string, entries: string[]): void {
  state.burnt = { ...state.burnt, [key]: entries };
}

export function restoreEntries(talent: Talent, key: string): TalentEvent[] {
  const entries = talent.state.burnt?.[key] ?? [];
  if (entries.length === 0) return [];
  setBurnt(talent, key, []);
  return [{ type: "entriesRestored", choice: talent.rules.choices?.[key]?.label ?? "", entries }];
}

/** A talent's choices, with the suggestions that come from the bearer's other choices. */
export function choicesIn(bearer: Bearer, talent: Talent): ChoiceView[] {
  return choicesOf(talent, bearer.level).map((choice) => {
    const { fromChoice: key, from = [] } = choice;
    if (!key) return choice;
    const chosen = talentsWith(bearer, talent, "choices", key).flatMap(({ state }) => state.choices?.[key] ?? []);
    return { ...choice, from: [...new Set([...from, ...chosen])] };
  });
}

export const allChoices = (bearer: Bearer): ChoiceView[] =>
  activeTalents(bearer).flatMap((talent) => choicesIn(bearer, talent));

/** A choice that each session or scene asks for afresh, or that only play fills, is no part of building. */
export const isLasting = ({ count, reset = "never" }: ChoiceView): boolean => count > 0 && reset === "never";

/**
 * Stores a choice's entries. Those that were `learnt` in play, and any that go past its count, are noted as extra, so
 * that they never stand in for one that a later level brings. An entry that is struck out is an extra one if it can be.
 */
export function storeEntries(talent: Talent, key: string, level: number, entries: string[], learnt = 0): void {
  const { state } = talent;
  const choice = choicesOf(talent, level).find((each) => each.key === key);
  state.choices = { ...state.choices, [key]: entries };
  if (!choice || !isLasting(choice)) return;
  const had = state.extraEntries?.[key] ?? 0;
  const pastCount = Math.max(0, entries.length - Math.max(choice.count, choice.entries.length));
  const struckOut = Math.max(0, choice.entries.length - entries.length);
  const extra = Math.max(0, had + Math.max(learnt, pastCount) - struckOut);
  if (extra !== had) state.extraEntries = { ...state.extraEntries, [key]: extra };
}

/** Whether a choice that lends talents is meant to lend this one. */
export function mayLend(
  { among, from = [] }: Pick<Choice, "among" | "from">,
  { key, path, core }: { key: string; path: string; core: boolean },
): boolean {
  return !among || from.includes(key) || among.includes(core ? "core" : path ? "path" : "background");
}

/** The choices with fewer entries than they call for: after taking a talent, gaining a level or starting a session. */
export const missingChoices = (bearer: Bearer): ChoiceView[] =>
  allChoices(bearer).filter(({ entries, count }) => entries.length < count);

/** The wises or touchstones that a character has through their talents. */
export function chosenAs(bearer: Bearer, role: NonNullable<Choice["as"]>): string[] {
  const entries = allChoices(bearer).flatMap((choice) => (choice.as === role ? choice.ready : []));
  const folded = entries.map((entry) => entry.toLowerCase());
  return entries.filter((entry, place) => folded.indexOf(entry.toLowerCase()) === place);
}

export function granted(bearer: Bearer, grant: Grant): number {
  return activeTalents(bearer).reduce((sum, { rules }) => sum + amountAt(rules.grants?.[grant] ?? 0, bearer.level), 0);
}

/** The points of a talent's trackers that each take the place of a talent, by the tracker's key. */
export const furtherPicks = ({ rules, state }: Talent): [string, number][] =>
  Object.entries(state.trackers ?? {}).flatMap(([key, value]) =>
    rules.trackers?.[key]?.takesTalent && typeof value === "number" && value > 0 ? [[key, value]] : [],
  );

/** One for each level and at least one, less those that were given up for a stat point or a further pick. */
export const talentsForLevel = ({ level, character, talents }: Bearer): number =>
  talents
    .flatMap(furtherPicks)
    .reduce((left, [, picks]) => left - picks, Math.max(1, level - Number(Boolean(character.raisedStat))));

/** A talent of the character's own takes up no place while a choice that is filled in play names it. */
function paidFor(bearer: Bearer): number {
  const named = allChoices(bearer).flatMap(({ as, count, entries }) => (as === "talent" && !count ? entries : []));
  return bearer.talents.filter(({ key, state }) => !state.lent && named.includes(key)).length;
}

/** Story for each session, talents besides the core one, and the arcana that talents bring. */
export function allowances(bearer: Bearer): Record<Grant, number> {
  return {
    story: bearer.character.isSide ? 0 : STORY_PER_SESSION + granted(bearer, "story"),
    talents: talentsForLevel(bearer) + granted(bearer, "talents") + paidFor(bearer),
    minorArcana: granted(bearer, "minorArcana"),
    majorArcana: granted(bearer, "majorArcana"),
  };
}

/** One for each level, and any that a talent grants without a choice of its own to hold them. */
export function talentsAllowed(bearer: Bearer): number {
  const lent = allChoices(bearer)
    .filter(isLasting)
    .reduce((sum, { as, count }) => sum + (as === "talent" ? count : 0), 0);
  return Math.max(0, talentsForLevel(bearer), allowances(bearer).talents - lent);
}
