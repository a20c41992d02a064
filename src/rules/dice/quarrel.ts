/** The sides that hold the highest single die: one winner, or several when they tie. No other die counts. */
export function quarrelLeaders<Side extends { faces: readonly number[] }>(sides: readonly Side[]): Side[] {
  const highest = Math.max(...sides.flatMap((side) => side.faces));
  return sides.filter((side) => side.faces.includes(highest));
}
