import type { Offer, TalentRules, Tracker } from "../../../rules/talents/schema.ts";
import { amountAt, type TalentState } from "../../../rules/talents/talent.ts";
import { keyFromName } from "../../key-from-name.ts";
import type { Context } from "../context.ts";
import { type Fields, fieldsOf, isOn, lineOf, rowsOf, textOf } from "../values.ts";
import { bareLabel, countsLosses, isPlayersName, isPush } from "./tracker-labels.ts";

export interface OldTracker {
  label: string;
  kind: "pool" | "points";
  value: number;
  max: number;
  isPower: boolean;
}

/** Both halves of a tracker are always stored, and its type says which one counts. */
export function oldTrackers(system: Fields, context: Context): OldTracker[] {
  const earliest = rowsOf(system.resources);
  return (earliest.length > 0 ? earliest : rowsOf(system.trackers)).map((row, index) => {
    const label = lineOf(row.label) || context.word("tracker", { number: index + 1 });
    const kind = context.oneOf(textOf(row.type) || "points", `${label}: type`, ["pool", "points"], "points");
    const half = fieldsOf(row[kind]);
    const value = kind === "pool" ? context.count(half.diceNum, label) : context.count(half.value, label, { usual: 1 });
    return {
      label,
      kind,
      value,
      max: Math.max(context.count(half.max, label), value, 1),
      isPower: isOn(half.powerPool),
    };
  });
}

export const describeTracker = ({ label, kind, value, max }: OldTracker): string =>
  `${label}: ${value}/${max}${kind === "pool" ? "d" : ""}`;

/** The rules that make old trackers work as they are. A power pool also gets a button that rolls it as an action. */
export function keptTrackers(
  name: string,
  olds: OldTracker[],
  context: Context,
): { rules: TalentRules; state: TalentState } {
  if (olds.length === 0) return { rules: {}, state: {} };
  const [trackers, offers, values]: [Record<string, Tracker>, Record<string, Offer>, Record<string, number>] = [
    {},
    {},
    {},
  ];
  olds.forEach(({ label, kind, value, max, isPower }, index) => {
    const key = `tracker${index + 1}`;
    trackers[key] = { label, kind, max, reset: "never" };
    values[key] = value;
    if (kind !== "pool" || !isPower) return;
    offers[`roll${index + 1}`] = {
      label: context.word("rollTracker", { label }),
      when: "use",
      do: [{ roll: "power", using: { pool: key } }],
    };
  });
  context.note("noReset", { name });
  return { rules: { trackers, offers }, state: { trackers: values } };
}

/** Our trackers in the order of the old ones, for the talents where label and kind would pair them wrongly. */
const COUNTERPARTS: Record<string, string[] | undefined> = {
  "animal-companion": ["marked", "hurt"],
  oathsworn: ["smite", "tenetA", "tenetB", "tenetC"],
  "flesh-wounds": [],
  archivist: [],
  healer: [],
  "weapon-mastery": [],
};

function counterpartsOf(key: string, olds: OldTracker[], ours: Record<string, Tracker>): (string | undefined)[] {
  const listed = COUNTERPARTS[key];
  if (listed) return listed;
  const free = new Map(Object.entries(ours));
  const take = (fits: (tracker: Tracker) => boolean): string | undefined => {
    const found = [...free].find(([, tracker]) => fits(tracker))?.[0];
    free.delete(found ?? "");
    return found;
  };
  return olds
    .map((old) => take(({ label, kind }) => kind === old.kind && keyFromName(label) === bareLabel(old)))
    .map((found, index) => found ?? take(({ kind, startsEmpty }) => kind === olds[index]?.kind && !startsEmpty));
}

/** Puts what is left of each old tracker in its counterpart, as far as it fits at the character's level. */
export function carriedState(
  { name, key, rules, level }: { name: string; key: string; rules: TalentRules; level: number },
  all: OldTracker[],
  context: Context,
): TalentState {
  const state: TalentState = {};
  const hasFreePush = Object.values(rules.offers ?? {}).some(({ cost }) => cost?.push === "firstFree");
  for (const push of all.filter(isPush)) {
    if (!hasFreePush) context.note("trackerGone", { name, tracker: describeTracker(push) });
    else if (push.value === 0) state.freePushUsed = true;
  }
  const olds = all.filter((old) => !isPush(old));
  const counterparts = counterpartsOf(key, olds, rules.trackers ?? {});
  olds.forEach((old, index) => {
    const ourKey = counterparts[index] ?? "";
    const tracker = rules.trackers?.[ourKey];
    if (!tracker) {
      context.note("trackerGone", { name, tracker: describeTracker(old) });
      return;
    }
    const max = amountAt(tracker.max, level);
    const value = countsLosses(key, old) ? Math.max(max - old.value, 0) : Math.min(old.value, max);
    state.trackers = { ...state.trackers, [ourKey]: value };
    const choice = rules.choices?.[ourKey];
    if (choice && isPlayersName(old, olds)) {
      state.choices = { ...state.choices, [ourKey]: [old.label] };
      context.note("labelChosen", { name, label: old.label, choice: choice.label });
    }
    if (value !== old.value || max !== old.max) {
      const now = describeTracker({
        ...old,
        label: tracker.label,
        kind: tracker.kind === "pool" ? "pool" : "points",
        value,
        max,
      });
      context.note("trackerResized", { name, from: describeTracker(old), to: now });
    }
  });
  return state;
}
