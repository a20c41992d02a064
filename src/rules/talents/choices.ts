import { STORY_PER_SESSION } from "../character/spark.ts";
import type { Choice, Grant } from "./schema.ts";
import { activeTalents, amountAt, type Owner, type Talent } from "./talent.ts";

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

const allChoices = (owner: Owner): ChoiceView[] =>
  activeTalents(owner).flatMap((talent) => choicesOf(talent, owner.level));

/** The choices with fewer entries than they call for: after taking a talent, gaining a level or starting a session. */
export const choicesOwed = (owner: Owner): ChoiceView[] =>
  allChoices(owner).filter(({ entries, count }) => entries.length < count);

/** The wises or touchstones that a character has through their talents. */
export function chosenAs(owner: Owner, role: NonNullable<Choice["as"]>): string[] {
  return [...new Set(allChoices(owner).flatMap((choice) => (choice.as === role ? choice.entries : [])))];
}

export function granted(owner: Owner, grant: Grant): number {
  return activeTalents(owner).reduce((sum, { rules }) => sum + amountAt(rules.grants?.[grant] ?? 0, owner.level), 0);
}

/** Story for each session, talents besides the core one, and the arcana that talents bring. */
export function allowances(owner: Owner): Record<Grant, number> {
  return {
    story: STORY_PER_SESSION + granted(owner, "story"),
    talents: owner.level + granted(owner, "talents"),
    minorArcana: granted(owner, "minorArcana"),
    majorArcana: granted(owner, "majorArcana"),
  };
}
