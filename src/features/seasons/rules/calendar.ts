/** Four seasons of three months. A month is counted from 0, which is the first of spring in the first year. */
import { resolvePool } from "../../../rules/dice/pool.ts";

export const SEASONS = ["spring", "summer", "fall", "winter"] as const;
export type Season = (typeof SEASONS)[number];

export const PARTS = ["beginning", "height", "end"] as const;

/** Named months, the parts of a season, or only a timer for each season. */
export const STYLES = ["months", "parts", "timer"] as const;
export type Style = (typeof STYLES)[number];

export const SPANS = ["month", "season"] as const;
export type Span = (typeof SPANS)[number];

export const TIMER_DICE = 3;
export const DETAILS_PER_MONTH = 3;
export const MONTHS_PER_YEAR = SEASONS.length * PARTS.length;

export interface CalendarDate {
  year: number;
  season: Season;
  part: (typeof PARTS)[number];
}

export const dateOf = (month: number): CalendarDate => ({
  year: Math.floor(month / MONTHS_PER_YEAR) + 1,
  season: SEASONS[Math.floor(month / PARTS.length) % SEASONS.length] ?? "spring",
  part: PARTS[month % PARTS.length] ?? "beginning",
});

export const monthOf = ({ year, season, part }: CalendarDate): number =>
  (year - 1) * MONTHS_PER_YEAR + SEASONS.indexOf(season) * PARTS.length + PARTS.indexOf(part);

export const monthAfter = (month: number, span: Span): number => month + (span === "season" ? PARTS.length : 1);

/** When the timer runs out, the next season begins with a full one. */
export function afterTimer(month: number, faces: readonly number[]): { month: number; timer: number } {
  const { remaining } = resolvePool(faces);
  return remaining > 0
    ? { month, timer: remaining }
    : { month: monthAfter(month - (month % PARTS.length), "season"), timer: TIMER_DICE };
}
