import type { Refusable } from "../refusal.ts";
import { carryOut, onCopyOf } from "./carry-out.ts";
import { dealer, noChanges, type OfferResult, type Throw } from "./changes.ts";
import { counterAt, counterFor, diminish } from "./counters.ts";
import { factsAt } from "./moment.ts";
import { does, isPaidWithRoll, poolsThrown } from "./offer.ts";
import { findOffer, isSameOffer } from "./options.ts";
import { type PlannedRoll, powerOf, type RollRequest } from "./roll.ts";
import type { Bearer } from "./talent.ts";

/**
 * Pays for a planned roll's offers, applies their other effects and diminishes the pools whose dice it threw.
 * `dice` holds one face for each die of the plan. Call it after the roll has cleared its mark, since a push may mark
 * that same stat. For an assist it also gives the amendment to post.
 */
export function payForRoll(
  bearer: Bearer,
  request: Omit<RollRequest, "choices">,
  planned: Omit<PlannedRoll, "options">,
  { id, dice }: Throw,
): Refusable<OfferResult> {
  const { start, ticks = [], assisting } = request;
  const { taken = [] } = planned.plan.talents;
  const facts = factsAt({ when: "before", plan: planned.plan, assisting });

  return onCopyOf(bearer, (payer) => {
    if (planned.refused[0]) throw planned.refused[0].refusal;
    const faces = dealer(dice)(planned.plan.dice.length);
    const changes = noChanges();
    // The offer that opened the roll is the first that was taken.
    const power = powerOf(start && findOffer(payer, taken[0] ?? start));
    const offers = taken.map((ref) => [findOffer(payer, ref, power), ref] as const);

    offers.forEach(([held, ref], place) => {
      const input = (start && place === 0 ? start : ticks.find((tick) => isSameOffer(tick, ref)))?.input ?? {};
      if (isPaidWithRoll(held.offer))
        carryOut({ held, facts, input, id: `${id}${place}`, changes, throwDice: dealer() });
    });
    const spares = offers.some(([{ offer }]) => does(offer, "spare"));
    for (const [held, { pool: slot, dice: places = [] }] of offers) {
      const thrown = faces.filter((_, place) => places.includes(place));
      // Another character's pool is the one that their offer names, whatever the plan says.
      const pool = held.isAllys ? counterFor(held, poolsThrown(held.offer)[0] ?? "") : counterAt(payer, slot);
      if (!pool?.slot) continue;
      if (!held.isAllys)
        changes.events.push(...diminish(pool, thrown, spares && held === offers[0]?.[0] && Boolean(power)));
      else
        changes.others.push({
          character: held.bearer.id,
          change: { type: "diminish", pool: pool.slot, faces: thrown },
        });
    }

    const rolled = planned.plan.dice.map((die, place) => ({ ...die, face: faces[place] ?? 1 }));
    return { ...changes, taken, ...(assisting && { amendment: { ...planned.plan.talents, id, dice: rolled } }) };
  });
}
