import { STORY_PER_SESSION } from "../character/spark.ts";
import type { Choice, Grant } from "./schema.ts";
import { activeTalents, amountAt, type Bearer, type Talent } from "./talent.ts";

/** A choice as it stands. */
export interface ChoiceView extends Omit<Choice, "count"> {
  talent: string;
  key: string;
  count: number;
  entries: string[];
}

export function choicesOf({ id, rules, state }: Talent, level: number): ChoiceView[] {
  return Object.entries(rules.choices ?? {}).map(([key, choice]) => ({
    ...choice,
    talent: id,
    key,
    count: amountAt(choice.count, level),
    entries: state.choices?.[key] ?? [],
  }));
}

const allChoices = (bearer: Bearer): ChoiceView[] =>
  activeTalents(bearer).flatMap((talent) => choicesOf(talent, bearer.level));

/** The choices with fewer entries than they call for: after taking a talent, gaining a level or starting a session. */
export const missingChoices = (bearer: Bearer): ChoiceView[] =>
  allChoices(bearer).filter(({ entries, count }) => entries.length < count);

/** The wises or touchstones that a character has through their talents. */
export function chosenAs(bearer: Bearer, role: NonNullable<Choice["as"]>): string[] {
  return [...new Set(allChoices(bearer).flatMap((choice) => (choice.as === role ? choice.entries : [])))];
}

export function granted(bearer: Bearer, grant: Grant): number {
  return activeTalents(bearer).reduce((sum, { rules }) => sum + amountAt(rules.grants?.[grant] ?? 0, bearer.level), 0);
}

/** Story for each session, talents besides the core one, and the arcana that talents bring. */
export function allowances(bearer: Bearer): Record<Grant, number> {
  return {
    story: STORY_PER_SESSION + granted(bearer, "story"),
    talents: bearer.level + granted(bearer, "talents"),
    minorArcana: granted(bearer, "minorArcana"),
    majorArcana: granted(bearer, "majorArcana"),
  };
}
