/**
 * Token initiative. A character stores only the round in which they last paid and what they paid in it, so that the
 * refill is worked out and never written, and two people who pay their last tokens at once cannot miss it.
 */
export const TOKENS = 2;

export interface Beats {
  round: number;
  paid: number;
}

const paidIn = (round: number, beats: Beats): number => (beats.round === round ? beats.paid : 0);

export function currentRound(everyone: readonly Beats[]): number {
  const latest = Math.max(0, ...everyone.map(({ round }) => round));
  return latest + Number(everyone.every((beats) => paidIn(latest, beats) >= TOKENS));
}

export const tokensLeft = (own: Beats, everyone: readonly Beats[]): number =>
  Math.max(0, TOKENS - paidIn(currentRound(everyone), own));

export const afterPaying = (own: Beats, everyone: readonly Beats[]): Beats => ({
  round: currentRound(everyone),
  paid: TOKENS - tokensLeft(own, everyone) + 1,
});
