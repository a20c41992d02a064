import { allChoices, allowances, mayLend, talentsForLevel } from "./choices.ts";
import { activeTalents, type Bearer } from "./talent.ts";

export type Breach = "severalPaths" | "severalCores" | "repeatedTalent" | "tooManyTalents" | "barredTalent";

/** The rules for building that a character breaks. The lists hold their talents' ids, with those barred to their path. */
export function breachesOf(
  bearer: Bearer,
  held: { paths: number; cores: string[]; others: string[]; barred?: string[] },
): Breach[] {
  const own = bearer.talents.filter(({ state }) => !state.lent);
  const keys = own.map(({ key }) => key).filter(Boolean);
  const borrowed = bearer.talents.flatMap(({ state }) => state.form?.borrowed ?? []);
  const chosen = activeTalents(bearer).filter(({ key, state }) => state.lent && !borrowed.includes(key));
  const isMeant = (key: string): boolean =>
    allChoices(bearer).some(
      (choice) =>
        choice.as === "talent" && choice.entries.includes(key) && mayLend(choice, { key, path: "", core: true }),
    );
  const unmeant = activeTalents(bearer).filter(({ key, state }) => state.lent && !isMeant(key));
  const among = (talents: typeof own, ids: string[]): number => talents.filter(({ id }) => ids.includes(id)).length;
  const found: Record<Breach, boolean> = {
    severalPaths: held.paths > 1,
    severalCores: among([...own, ...unmeant], held.cores) > 1,
    barredTalent: among(activeTalents(bearer), held.barred ?? []) > 0,
    repeatedTalent: new Set(keys).size < keys.length,
    // A talent that a choice lends may take the place of a core one, so it counts only against what grants allow.
    tooManyTalents:
      among(own, held.others) >
      Math.max(talentsForLevel(bearer), allowances(bearer).talents - among(chosen, held.others)),
  };
  return (Object.keys(found) as Breach[]).filter((breach) => found[breach]);
}
