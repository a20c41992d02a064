import { binomial } from "./binomial.ts";
import { assertCount } from "./faces.ts";
import { cutOutcome, type Outcome } from "./outcome.ts";

const CUT_CHANCE = 2 / 8;

/** The exact chance of each outcome for a number of dice and thorns. */
export function actionOdds({ dice, thorns = 0 }: { dice: number; thorns?: number }): Record<Outcome, number> {
  assertCount("dice", dice, 1);
  assertCount("thorns", thorns);

  const [noSix = 0, perfect = 0, ...severalSixes] = binomial(dice, 1 / 6);
  const grim = (3 / 6) ** dice;
  const critical = severalSixes.reduce((sum, chance) => sum + chance, 0);
  const odds = { critical, perfect: 0, messy: 0, grim: 0, disaster: 0 };

  binomial(thorns, CUT_CHANCE).forEach((chance, cuts) => {
    odds[cutOutcome("perfect", cuts)] += chance * perfect;
    odds[cutOutcome("messy", cuts)] += chance * (noSix - grim);
    odds[cutOutcome("grim", cuts)] += chance * grim;
  });
  return odds;
}
