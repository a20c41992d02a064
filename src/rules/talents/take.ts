import { type Refusable, refuse } from "../refusal.ts";
import { type Amendment, resolvePoolCard } from "./amendments.ts";
import { applyCardEffect } from "./card-effects.ts";
import { carryOut, onCopyOf } from "./carry-out.ts";
import { dealer, noChanges, type OfferResult, type Throw } from "./changes.ts";
import { qualifies } from "./filter.ts";
import { type AnsweredOffer, needsOf } from "./input.ts";
import { factsAt, type Moment } from "./moment.ts";
import { isPaidWithRoll } from "./offer.ts";
import { findOffer, startOf } from "./options.ts";
import type { Bearer } from "./talent.ts";

/** Takes one offer from a sheet, a card or a prompt, checking it again against the bearer as they stand. */
export function resolveOffer(
  bearer: Bearer,
  moment: Moment,
  answered: AnsweredOffer,
  { id, dice }: Throw,
): Refusable<OfferResult> {
  const facts = factsAt(moment);
  return onCopyOf(bearer, (taker) => {
    const held = findOffer(taker, answered);
    if (!qualifies(held, facts)) refuse("NotOffered");
    if (isPaidWithRoll(held.offer) && held.offer.when !== "before") refuse("TakenWithRoll");

    const changes = noChanges();
    const amendment: Amendment | undefined = moment.when === "after" ? { id, taken: changes.taken } : undefined;
    const { face: kept = [] } = needsOf(held, facts);
    const input = { ...(kept.length === 1 && { face: kept[0] }), ...answered.input };
    const taking = { held, facts, input, id, changes, throwDice: dealer(dice) };
    const { works } = carryOut(
      taking,
      amendment && ((effect, taken) => applyCardEffect(effect, taking, amendment, taken)),
    );

    if (amendment && "card" in moment && "faces" in moment.card) {
      const { remaining } = resolvePoolCard({ ...moment.card, amendments: [...moment.card.amendments, amendment] });
      changes.poolChange = remaining - (facts.remaining ?? 0);
    }
    const start = works && startOf(held);
    return { ...changes, ...(amendment && { amendment }), ...(start && { start }) };
  });
}
