import { type Amendment, resolvePoolCard } from "./amendments.ts";
import { applyCardEffect } from "./card-effects.ts";
import { allOrNothing, carryOut } from "./carry-out.ts";
import { type Changes, dealer, noChanges, type Throw } from "./changes.ts";
import { qualifies } from "./filter.ts";
import { needsOf, type Step } from "./input.ts";
import { type Moment, situationAt } from "./moment.ts";
import { isPaidWithRoll } from "./offer.ts";
import { findOffer, startOf } from "./options.ts";
import { type Refusable, refuse } from "./refusal.ts";
import type { Owner } from "./talent.ts";

/** Takes one offer from a sheet, a card or a prompt, checking it again against the owner as they stand. */
export function takeOffer(owner: Owner, moment: Moment, step: Step, { id, dice }: Throw): Refusable<Changes> {
  const situation = situationAt(moment);
  return allOrNothing(owner, (taker) => {
    const held = findOffer(taker, step);
    if (!qualifies(held, situation)) refuse({ code: "notOffered" });
    if (isPaidWithRoll(held.offer)) refuse({ code: "takenWithRoll" });

    const changes = noChanges();
    const amendment: Amendment | undefined = moment.when === "after" ? { id, taken: changes.taken } : undefined;
    const { face: kept = [] } = needsOf(held, situation);
    const input = { ...(kept.length === 1 && { face: kept[0] }), ...step.input };
    const taking = { held, situation, input, id, changes, throwDice: dealer(dice) };
    const { works } = carryOut(
      taking,
      amendment && ((effect, taken) => applyCardEffect(effect, taking, amendment, taken)),
    );

    if (amendment && "card" in moment && "faces" in moment.card) {
      const { remaining } = resolvePoolCard({ ...moment.card, amendments: [...moment.card.amendments, amendment] });
      changes.poolChange = remaining - (situation.remaining ?? 0);
    }
    const start = works && startOf(held);
    return { ...changes, ...(amendment && { amendment }), ...(start && { start }) };
  });
}
