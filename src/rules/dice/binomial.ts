/** The chance of exactly 0, 1, ... `trials` hits. */
export function binomial(trials: number, chance: number): number[] {
  const chances = [(1 - chance) ** trials];
  for (let hits = 1; hits <= trials; hits++) {
    chances.push(((chances[hits - 1] ?? 0) * (trials - hits + 1) * chance) / (hits * (1 - chance)));
  }
  return chances;
}
