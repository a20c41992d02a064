import { type Amendment, resolvePoolCard } from "./amendments.ts";
import { applyCardEffect } from "./card-effects.ts";
import { type Changes, dealer, noChanges, type Taking, type Throw } from "./changes.ts";
import { push, rollCost, spend } from "./cost.ts";
import { qualifies } from "./filter.ts";
import { needsOf, type Step } from "./input.ts";
import { type Moment, situationAt } from "./moment.ts";
import { isPaidWithRoll } from "./offer.ts";
import { findOffer, startOf, takenOf } from "./options.ts";
import { attempt, type Refusable, refuse } from "./refusal.ts";
import { applySheetEffect } from "./sheet-effects.ts";
import { copyOf, type Owner } from "./talent.ts";

/** Rehearses on a copy first, so that a refusal halfway leaves the owner untouched. */
export function allOrNothing<Result extends object>(owner: Owner, work: (owner: Owner) => Result): Refusable<Result> {
  const rehearsal = attempt(() => work(copyOf(owner)));
  return rehearsal.ok ? attempt(() => work(owner)) : rehearsal;
}

/** Pays for an offer and applies it. The mark for pushing yourself lands last. */
export function carryOut(taking: Taking, amendment?: Amendment): { works: boolean } {
  const { held, input, changes } = taking;
  const { talent, offer, key } = held;
  const taken = takenOf(held);
  changes.taken.push(taken);
  changes.events.push({ type: "offerTaken", talent: talent.name, label: offer.label }, ...spend(held, input));

  const { events, works } = rollCost(held, taking.throwDice);
  changes.events.push(...events);
  for (const effect of works ? (offer.do ?? []) : []) {
    changes.events.push(...applySheetEffect(effect, taking));
    if (amendment) changes.events.push(...applyCardEffect(effect, taking, amendment, taken));
  }
  changes.events.push(...push(held, input.push));
  if (offer.when === "session" || offer.when === "scene")
    talent.state.answered = [...(talent.state.answered ?? []), key];
  return { works };
}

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
    const { works } = carryOut({ held, situation, input, id, changes, throwDice: dealer(dice) }, amendment);

    if (amendment && "card" in moment && "faces" in moment.card) {
      const { remaining } = resolvePoolCard({ ...moment.card, amendments: [...moment.card.amendments, amendment] });
      changes.poolChange = remaining - (situation.remaining ?? 0);
    }
    const start = works && startOf(held);
    return { ...changes, ...(amendment && { amendment }), ...(start && { start }) };
  });
}
