import type { Character } from "../character/character.ts";
import type { Stat } from "../character/stats.ts";
import type { HouseRules } from "../house-rules.ts";
import type { Amount, Choice, TalentRules } from "./schema.ts";

/** One of several pools that a tracker holds, each for its own target. */
export interface NamedPool {
  id: string;
  name: string;
  value: number;
}

/** Another shape that a character has taken for a while. */
export interface Form {
  name: string;
  /** The points added to each stat, so that taking them off again keeps any edit made meanwhile. */
  moved: Record<Stat, number>;
  /** Keys of the talents that the form lends. */
  borrowed: string[];
  /** Ids of the character's own talents that it cannot use. */
  setAside: string[];
}

/** What a player did with a talent. A missing key means "as after a reset". */
export interface TalentState {
  trackers?: Record<string, number | number[] | NamedPool[]>;
  choices?: Record<string, string[]>;
  /** How many of each choice's entries were gained on top of those that it calls for, as from a scroll. */
  extraEntries?: Record<string, number>;
  /** The entries of each choice that have been burnt. */
  burnt?: Record<string, string[]>;
  freePushUsed?: boolean;
  /** Keys of the `session` and `scene` offers that have been answered. */
  answered?: string[];
  form?: Form;
  /** A lent talent works only while another talent's form or choice names it. */
  lent?: boolean;
}

export interface Talent {
  id: string;
  key: string;
  name: string;
  rules: TalentRules;
  state: TalentState;
  /** Only an arcana has these. */
  touchstones?: string[];
}

/** A character with the talents and arcana that they bear. */
export interface Bearer {
  id: string;
  level: number;
  character: Character;
  house?: HouseRules;
  talents: Talent[];
  /** Those whose talents may put ticks on this character's rolls. The engine never changes them. */
  allies?: readonly Bearer[];
  /** Whether a lent talent's one-time uses are out of reach. */
  limitsLoans?: boolean;
}

export function amountAt(amount: Amount, level: number): number {
  return typeof amount === "number" ? amount : amount.base + amount.plusOneAt.filter((at) => at <= level).length;
}

export function copyOfBearer(bearer: Bearer): Bearer {
  const talents = bearer.talents.map((talent) => ({ ...talent, state: structuredClone(talent.state) }));
  return { ...bearer, character: structuredClone(bearer.character), talents };
}

/** Whether a choice's switches are as it asks. They are its own talent's, or shared by one of these others. */
export function isInForce(choice: Choice, talent: Talent, others: readonly Talent[] = []): boolean {
  const isOn = (key: string): boolean =>
    [talent, ...others.filter(({ rules }) => rules.trackers?.[key]?.shared)].some(({ state }) => state.trackers?.[key]);
  return (!choice.while || isOn(choice.while)) && !choice.unless?.some(isOn);
}

/** Without `others`, it includes the talents whose loan is waiting on a switch. */
function keysLentBy(talent: Talent, others?: readonly Talent[]): string[] {
  const { rules, state } = talent;
  const choices = Object.entries(rules.choices ?? {}).filter(
    ([, choice]) => choice.as === "talent" && (!others || isInForce(choice, talent, others)),
  );
  return [...(state.form?.borrowed ?? []), ...choices.flatMap(([key]) => state.choices?.[key] ?? [])];
}

/** The talents that work right now: none that a form has set aside, and none whose loan has ended. */
export function activeTalents({ talents }: Bearer): Talent[] {
  const setAside = talents.flatMap(({ state }) => state.form?.setAside ?? []);
  // A set's iterator also visits what is added on the way, so a lent talent can lend in turn.
  const held = new Set(talents.filter(({ state }) => !state.lent || state.form));
  for (const lender of held) {
    const keys = keysLentBy(lender, talents);
    for (const talent of talents) if (keys.includes(talent.key)) held.add(talent);
  }
  return talents.filter((talent) => held.has(talent) && !setAside.includes(talent.id));
}

/** Keys of talents that are lent to a character who lacks them. Add each with the state `{ lent: true }`. */
export function talentsToAdd(bearer: Bearer): string[] {
  const lent = new Set(activeTalents(bearer).flatMap((talent) => keysLentBy(talent)));
  return [...lent].filter((key) => !bearer.talents.some((talent) => talent.key === key));
}

/** The talents whose tracker or choice a key can mean: this one's own first, then any that others share. */
export function talentsWith(bearer: Bearer, talent: Talent, part: "trackers" | "choices", key: string): Talent[] {
  const own = talent.rules[part]?.[key];
  if (own && !own.shared) return [talent];
  const others = activeTalents(bearer).filter((other) => other.id !== talent.id && other.rules[part]?.[key]?.shared);
  return own ? [talent, ...others] : others;
}
