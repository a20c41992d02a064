export const STATS = ["brawn", "agility", "wits", "presence"] as const;
export type Stat = (typeof STATS)[number];

export const STAT_HARMS = ["bloodied", "rattled"] as const;
export type StatHarm = (typeof STAT_HARMS)[number];

export const HARMS = [...STAT_HARMS, "desperate", "dropped"] as const;
export type Harm = (typeof HARMS)[number];

export const harmOf = (stat: Stat): StatHarm => (stat === "brawn" || stat === "agility" ? "bloodied" : "rattled");

export const STAT_TOTAL = 8;
export const BEST_STAT = 3;

/** A character has 8 points in all: one fewer at level 0, and one more once a stat has been raised. */
export const statTotal = ({ level, raisedStat }: { level: number; raisedStat?: string }): number =>
  STAT_TOTAL - Number(level === 0) + Number(Boolean(raisedStat));

/** Whether the points add up, with each stat from 1 to 3. */
export function hasUsualStats(stats: Record<Stat, { value: number }>, usualTotal = STAT_TOTAL): boolean {
  const values = STATS.map((stat) => stats[stat].value);
  const total = values.reduce((sum, value) => sum + value, 0);
  return total === usualTotal && values.every((value) => value >= 1 && value <= BEST_STAT);
}
