/** The dice of each arc. */
export const DIFFICULTIES = {
  trivial: [4],
  moderate: [4, 4],
  daunting: [4, 4, 6],
  epic: [4, 4, 6, 6],
  legendary: [4, 4, 6, 6, 8],
} as const;

export type Difficulty = keyof typeof DIFFICULTIES;
export const DIFFICULTY_NAMES = Object.keys(DIFFICULTIES) as Difficulty[];

/** A quest has one pool of peril fewer than it has arcs. */
export const perilOf = (difficulty: Difficulty): number[] => DIFFICULTIES[difficulty].slice(0, -1);

export type Standing = "open" | "won" | "lost";

/** From the dice that are left in each pool. */
export function standingOf(arcs: readonly number[], peril: readonly number[], hasFailed: boolean): Standing {
  const isEmpty = (pools: readonly number[]): boolean => pools.length > 0 && pools.every((dice) => dice === 0);
  if (hasFailed) return "lost";
  if (isEmpty(arcs)) return "won";
  return isEmpty(peril) ? "lost" : "open";
}
