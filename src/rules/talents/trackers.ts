import type { TalentEvent } from "./events.ts";
import type { Tracker } from "./schema.ts";
import { amountAt, type NamedPool, type Talent } from "./talent.ts";

/** A tracker as it stands. */
export interface TrackerView extends Pick<
  Tracker,
  "label" | "singular" | "kind" | "reset" | "steps" | "most" | "refillsAtZero"
> {
  key: string;
  /** It is only ever on or off. */
  isSwitch: boolean;
  /** What the player wrote in the choice that has the same key. */
  name: string;
  /** Points, dice, kept faces, or for `pools` the number of pools that have dice. */
  value: number;
  max: number;
  /** How many thorns it gives to an offer that reads it. */
  thorns: number;
  faces: number[];
  pools: NamedPool[];
}

export function readTracker(talent: Talent, key: string, level: number): TrackerView | undefined {
  const tracker = talent.rules.trackers?.[key];
  if (!tracker) return undefined;
  const { label, singular, kind, reset, steps, thorns, most, refillsAtZero, startsEmpty = false } = tracker;
  const added = (tracker.moreFor ?? []).map((other) => readTracker(talent, other, level)?.value ?? 0);
  const max = added.reduce((sum, value) => sum + value, amountAt(tracker.max, level));
  // A pack update may have changed the tracker's kind, so what is stored counts only if it still fits.
  const stored = talent.state.trackers?.[key];
  const list: (number | NamedPool)[] = Array.isArray(stored) ? stored : [];
  const faces = kind === "faces" ? list.filter((entry) => typeof entry === "number") : [];
  const pools = kind === "pools" ? list.filter((entry) => typeof entry === "object") : [];

  let value = faces.length + pools.filter((pool) => pool.value > 0).length;
  if (kind === "points" || kind === "pool")
    value = typeof stored === "number" ? stored : afterReset(talent, tracker, level, max);
  return {
    key,
    label,
    singular,
    kind,
    isSwitch: kind === "points" && startsEmpty && tracker.max === 1,
    reset,
    steps,
    name: talent.state.choices?.[key]?.join(", ") ?? "",
    value,
    max,
    most,
    refillsAtZero,
    thorns: thorns ? (thorns.at(Math.min(0, value - max) - 1) ?? 0) : value,
    faces,
    pools,
  };
}

function afterReset(
  talent: Talent,
  { startsEmpty, startsAt, lessFor = [] }: Tracker,
  level: number,
  max: number,
): number {
  const penalty = lessFor.filter((key) => readTracker(talent, key, level)?.value).length;
  return startsEmpty ? 0 : Math.max(0, (startsAt ?? max) - penalty);
}

export function trackersOf(talent: Talent, level: number): TrackerView[] {
  return Object.keys(talent.rules.trackers ?? {}).flatMap((key) => readTracker(talent, key, level) ?? []);
}

/** Stores a tracker's value, as an offer or a hand edit does. Nothing limits it to the maximum. */
export function setTracker(talent: Talent, key: string, level: number, value: number | number[] | NamedPool[]): void {
  // A refill that this tracker lowers has already happened, so it keeps the value that it has now.
  const settled = trackersOf(talent, level)
    .filter((other) => talent.rules.trackers?.[other.key]?.lessFor?.includes(key))
    .map((other) => [other.key, other.value] as const);
  talent.state.trackers = { ...talent.state.trackers, ...Object.fromEntries(settled), [key]: value };
}

export const titleOf = (label: string, name: string): string => (name ? `${label}: ${name}` : label);

export function trackerChanged(
  tracker: string,
  { kind, isSwitch }: Pick<Tracker, "kind"> & { isSwitch?: boolean },
  from: number,
  to: number,
): TalentEvent[] {
  if (isSwitch && from + to === 1) return [{ type: to > 0 ? "switchedOn" : "switchedOff", tracker }];
  const type = kind === "pool" ? "trackerDiceChanged" : "trackerChanged";
  return from === to ? [] : [{ type, tracker, from, to }];
}
