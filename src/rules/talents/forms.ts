import { type Stat, STATS } from "../character/stats.ts";
import { isCount } from "../dice/faces.ts";
import { badInput } from "./bad-input.ts";
import type { TalentEvent } from "./events.ts";
import type { Bearer, Talent } from "./talent.ts";

const BEST_STAT = 3;

export interface FormInput {
  name: string;
  /** The stats to have in the form: the usual total, with each that changes from 1 to 3. */
  stats?: Record<Stat, number>;
  borrowed?: string[];
  setAside?: string[];
}

const byStat = (value: (stat: Stat) => number) =>
  Object.fromEntries(STATS.map((stat) => [stat, value(stat)])) as Record<Stat, number>;

/** A character's stats in their own shape. */
export function ownStats({ character, talents }: Bearer): Record<Stat, number> {
  return byStat((stat) =>
    talents.reduce((value, { state }) => value - (state.form?.moved[stat] ?? 0), character.stats[stat].value),
  );
}

/** Returns a character to their own shape. Call it too before deleting a talent that holds a form. */
export function unshift(bearer: Bearer): TalentEvent[] {
  const own = ownStats(bearer);
  for (const stat of STATS) bearer.character.stats[stat].value = Math.max(1, own[stat]);
  return bearer.talents.flatMap(({ state }): TalentEvent[] => {
    const { form } = state;
    delete state.form;
    return form ? [{ type: "unshifted", form: form.name }] : [];
  });
}

export function shift(bearer: Bearer, talent: Talent, mayBorrow: number, input: FormInput | undefined): TalentEvent[] {
  if (typeof input?.name !== "string" || !input.name.trim()) return badInput("form");
  const own = ownStats(bearer);
  const { name, stats = own, borrowed = [], setAside = [] } = input;
  const moved = byStat((stat) => stats[stat] - own[stat]);
  const inRange = STATS.every((stat) => moved[stat] === 0 || isCount(stats[stat], 1, BEST_STAT));
  if (!inRange || STATS.reduce((sum, stat) => sum + moved[stat], 0) !== 0) badInput("form.stats");
  if (!Array.isArray(borrowed) || borrowed.length > mayBorrow) badInput("form.borrowed");
  if (!Array.isArray(setAside) || setAside.includes(talent.id)) badInput("form.setAside");

  const events = unshift(bearer);
  for (const stat of STATS) bearer.character.stats[stat].value = stats[stat];
  talent.state.form = { name, moved, borrowed: [...borrowed], setAside: [...setAside] };
  return [...events, { type: "shifted", form: name }];
}
