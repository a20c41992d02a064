import { allOrNothing, carryOut } from "./carry-out.ts";
import { type Changes, dealer, noChanges, type Throw } from "./changes.ts";
import { counterAt, diminish } from "./counters.ts";
import { situationAt } from "./moment.ts";
import { isPaidWithRoll } from "./offer.ts";
import { findOffer, isSameOffer } from "./options.ts";
import { type Refusable, refuse } from "./refusal.ts";
import { type PlannedRoll, powerOf, type RollRequest } from "./roll.ts";
import type { Owner } from "./talent.ts";

/**
 * Pays for a planned roll's offers, applies their other effects and diminishes the pools whose dice it threw.
 * `dice` holds one face for each die of the plan. Call it after the roll has cleared its mark, since a push may mark
 * that same stat. For an assist it also gives the amendment to post.
 */
export function payForRoll(
  owner: Owner,
  request: RollRequest,
  planned: PlannedRoll,
  { id, dice }: Throw,
): Refusable<Changes> {
  const { start, ticks = [], assisting } = request;
  const { taken = [] } = planned.plan.talents;
  const situation = situationAt({ when: "before", plan: planned.plan, assisting });

  return allOrNothing(owner, (payer) => {
    if (planned.refused[0]) refuse(planned.refused[0].refusal);
    const faces = dealer(dice)(planned.plan.dice.length);
    const changes = noChanges();
    const power = powerOf(start && findOffer(payer, start));
    const offers = taken.map((ref) => [findOffer(payer, ref, power), ref] as const);

    offers.forEach(([held, ref], place) => {
      const input = [...(start ? [start] : []), ...ticks].find((step) => isSameOffer(step, ref))?.input ?? {};
      if (isPaidWithRoll(held.offer))
        carryOut({ held, situation, input, id: `${id}${place}`, changes, throwDice: dealer() });
    });
    for (const { pool: slot, dice: places = [] } of taken) {
      const pool = counterAt(payer, slot);
      const thrown = faces.filter((_, place) => places.includes(place));
      if (pool) changes.events.push(...diminish(pool, thrown));
    }

    const rolled = planned.plan.dice.map((die, place) => ({ ...die, face: faces[place] ?? 1 }));
    return { ...changes, taken, ...(assisting && { amendment: { ...planned.plan.talents, id, dice: rolled } }) };
  });
}
