/** Old trackers have only a label to say what they are, and translations and modules word it in their own ways. */
import { keyFromName } from "../../key-from-name.ts";

interface Labelled {
  label: string;
}

const PUSH_LABELS = ["push", "free-activation", "empujar"];

/** The words of a label that no player has changed. The old system has been translated into Spanish. */
const SHIPPED_WORDS = new Set([
  ...["major", "minor", "domain", "rite", "potion", "tenet", "violation", "tracker"],
  ...["mayor", "menor", "dominio", "rito", "pocion", "principio", "precepto", "violacion", "de", "del"],
]);

/** The label as a key, less a remark such as "(one time only)". */
export const bareLabel = ({ label }: Labelled): string => keyFromName(label.replace(/\([^()]*\)$/, ""));

export const isPush = (tracker: Labelled): boolean => PUSH_LABELS.includes(bareLabel(tracker));

/** Whether a player wrote the label, to name a rite or the like. In any language, a shared label is no such name. */
export function isPlayersName(tracker: Labelled, all: readonly Labelled[]): boolean {
  const words = bareLabel(tracker).split("-");
  const isShared = all.some((other) => other !== tracker && other.label === tracker.label);
  return !isShared && words.some((word) => !SHIPPED_WORDS.has(word) && !/^\d*$/.test(word));
}

/** The old system counted the wisps that were lost. We count those that are left, as does a label that says so. */
export const countsLosses = (talentKey: string, tracker: Labelled): boolean =>
  talentKey === "wisps" && !bareLabel(tracker).endsWith("remaining");
