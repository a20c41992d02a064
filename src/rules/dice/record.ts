import type { Stat } from "../character/stats.ts";

export const ROLL_KINDS = [
  "action",
  "defense",
  "interrupt",
  "power",
  "story",
  "montage",
  "quarrel",
  "dropped",
] as const;
export type RollKind = (typeof ROLL_KINDS)[number];

export const DIE_SOURCES = ["stat", "base", "pool", "spark", "setup", "extra", "assist", "outside"] as const;
export type DieSource = (typeof DIE_SOURCES)[number];

/** Nothing can ignore a `talent` thorn. A `raise` is a thorn that a talent has turned, so that a 7 or 8 helps. */
export const THORN_SOURCES = [
  "difficulty",
  "mark",
  "bloodied",
  "rattled",
  "desperate",
  "condition",
  "talent",
  "raise",
] as const;
export type ThornSource = (typeof THORN_SOURCES)[number];

/** Where a die or thorn comes from. The label is a user's own text, such as a condition's name, or blank. */
export interface Origin<Source> {
  source: Source;
  label: string;
}

export type Die = Origin<DieSource> & { face: number };
export type Thorn = Origin<ThornSource> & { face: number };

/** All that was rolled. The outcome is never stored: it is worked out from this. */
export interface RollRecord {
  kind: RollKind;
  stat: Stat | null;
  dice: Die[];
  thorns: Thorn[];
  tags: string[];
}

export const facesOf = (dice: readonly { face: number }[]): number[] => dice.map(({ face }) => face);

export const diceFrom = <D extends Origin<DieSource>>(dice: readonly D[], source: DieSource): D[] =>
  dice.filter((die) => die.source === source);

export const usesStat = (kind: RollKind): boolean => kind === "action" || kind === "defense" || kind === "interrupt";

/** A story roll is pure luck unless it is tagged as standing in for an action. */
export function isAction({ kind, tags }: Pick<RollRecord, "kind" | "tags">): boolean {
  return kind === "action" || kind === "power" || (kind === "story" && tags.includes("risky"));
}
