import { binomial } from "../dice/binomial.ts";
import { DIE_SIDES, THORN_SIDES } from "../dice/faces.ts";
import type { Outcome } from "../dice/outcome.ts";
import type { ThornSource } from "../dice/record.ts";
import { isRaising, readResults, type RollChanges, swung } from "./amendments.ts";

type Odds = Record<Outcome, number>;

/** All that matters about the dice so far: the two highest, and whether a 6 has forced a critical. */
interface Hand {
  best: number[];
  forced: boolean;
  chance: number;
}

const CUT_CHANCE = 2 / THORN_SIDES;
const noOdds = (): Odds => ({ critical: 0, perfect: 0, messy: 0, grim: 0, disaster: 0 });

function addDie(hands: Hand[], changes: RollChanges, sixIsCritical: boolean): Hand[] {
  const next = new Map<string, Hand>();
  for (const hand of hands) {
    for (let face = 1; face <= DIE_SIDES; face++) {
      const reads = swung(face, changes);
      const best = [...hand.best, reads].sort((a, b) => b - a).slice(0, 2);
      const forced = hand.forced || (sixIsCritical && reads === DIE_SIDES);
      const key = [...best, forced].join();
      next.set(key, { best, forced, chance: (next.get(key)?.chance ?? 0) + hand.chance / DIE_SIDES });
    }
  }
  return [...next.values()];
}

/** One character's dice, with what their talents do to them. */
export interface PlannedDice {
  dice: readonly unknown[];
  talents?: RollChanges;
}

/** A helper's swing changes their own first die alone, and the leader's changes every die. */
function addDice(hands: Hand[], { dice, talents = {} }: PlannedDice, leader: RollChanges): Hand[] {
  const decisive = (talents.taken ?? []).flatMap(({ dice: places = [], sixIsCritical }) =>
    sixIsCritical ? places : [],
  );
  const swings = (place: number): RollChanges => (place === 0 ? { ...leader, ...talents } : leader);
  return dice.reduce<Hand[]>((held, _, place) => addDie(held, swings(place), decisive.includes(place)), hands);
}

/** The exact chance of each outcome of a plan with the help pledged to it, and of its second result when it is split. */
export function planOdds(
  plan: PlannedDice & { thorns: readonly { source: ThornSource }[] },
  help: readonly PlannedDice[] = [],
): { first: Odds; second?: Odds } {
  const { talents = {}, thorns } = plan;
  const hands = [plan, ...help].reduce<Hand[]>(
    (held, dice) => addDice(held, dice, talents),
    [{ best: [], forced: false, chance: 1 }],
  );

  const odds = { first: noOdds(), second: noOdds() };
  // Thorns are turned only when none is left to cut, so the d8s are all of one sort.
  const raises = thorns.some(isRaising);
  binomial(thorns.length, CUT_CHANCE).forEach((cutChance, high) => {
    const cutting = Array<number>(raises ? 0 : high).fill(THORN_SIDES);
    for (const { best, forced, chance } of hands) {
      const { first, second } = readResults(best, cutting, forced, raises ? high : 0);
      odds.first[first.outcome] += chance * cutChance;
      if (second) odds.second[second.outcome] += chance * cutChance;
    }
  });
  return talents.split ? odds : { first: odds.first };
}
