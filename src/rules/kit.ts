/** What a story kit stores. */
import type { Content } from "./content.ts";
import type { KeyedList } from "./keyed-list.ts";
import type { Phrases } from "./opposition.ts";

export const KIT_STATES = ["ready", "running", "putAway"] as const;
export type KitState = (typeof KIT_STATES)[number];

/** A person, a place or a prop. `points` has one to a line. */
export interface Piece {
  name: string;
  text: string;
  points: string;
}

/** A list that the GM picks from before play. `options` and the two kinds of pick have one option to a line. */
export interface Setup {
  name: string;
  /** How to pick, in words. */
  rule: string;
  /** How many the rule asks for, or 0 if it does not say. */
  picks: number;
  /** How many more it asks for that mean something else, such as a false trail. */
  otherPicks: number;
  options: string;
  picked: string;
  otherPicked: string;
}

/** Its pressure pools, challenges and foes are its `challenge` items. Its description is the introduction. */
export interface KitContent extends Content {
  hooks: Phrases;
  pieces: KeyedList<Piece & { sort: number }>;
  setups: KeyedList<Setup & { sort: number }>;
  /** HTML. */
  notes: string;
  twists: Phrases;
  state: KitState;
  /** The ids of the parts that were in play when it was put away. */
  putAway: string[];
}

/** The entries of a text that has one to a line. */
export const filledLines = (text: string): string[] => text.split("\n").flatMap((line) => line.trim() || []);

/** The options that are ticked each way, less any that have since been taken off the list. */
export function ticksOf(setup: Setup): Record<"main" | "other", string[]> {
  const options = new Set(filledLines(setup.options));
  const among = (text: string): string[] => filledLines(text).filter((option) => options.has(option));
  return { main: among(setup.picked), other: among(setup.otherPicked) };
}

/** A press gives an option the first kind of tick that is still wanted, then the second kind, and then none. */
export function withNextTick(setup: Setup, option: string): Pick<Setup, "picked" | "otherPicked"> {
  const { main, other } = ticksOf(setup);
  const wantsOther = other.length < setup.otherPicks;
  const isTicked = main.includes(option) || other.includes(option);
  const isOther = wantsOther && !other.includes(option) && (isTicked || main.length >= setup.picks);
  const lines = (ticked: string[], hasOption: boolean): string =>
    [...ticked.filter((each) => each !== option), ...(hasOption ? [option] : [])].join("\n");
  return { picked: lines(main, !isTicked && !isOther), otherPicked: lines(other, isOther) };
}
