/** What a roll takes without being asked to: automatic ticks, and the dearer way to open a roll that is potent. */
import { usesStat } from "../dice/record.ts";
import { isSameJson } from "../json.ts";
import type { OfferRef } from "./amendments.ts";
import type { AnsweredOffer } from "./input.ts";
import { effectsOf, isPaidWithRoll, poolKey } from "./offer.ts";
import { findOffer, heldOffers, isSameOffer, refOf, startOf } from "./options.ts";
import type { RollRequest } from "./roll.ts";
import type { Bearer } from "./talent.ts";

/** Whether dice are thrown in place of a stat, as by a companion or a typed command, and so are not the character's own. */
export function isBareDice(bearer: Bearer, { choices, start, assisting }: RollRequest): boolean {
  if (assisting) return false;
  const held = start && findOffer(bearer, start);
  const [{ damage, using } = {}] = held ? effectsOf(held.offer, "roll") : [];
  if (poolKey(using)) return Boolean(damage);
  const opened = held && startOf(held);
  return usesStat(opened?.kind ?? choices.kind) && (opened?.dice !== undefined || !(choices.stat ?? opened?.stat));
}

/** The automatic ticks that a request neither takes nor declines. Whether each holds is still to be seen. */
export function automaticTicks(bearer: Bearer, request: RollRequest): AnsweredOffer[] {
  return heldOffers(bearer)
    .flatMap((held) => (held.offer.automatic && !isBareDice(bearer, request) ? refOf(held) : []))
    .filter((ref) => !request.ticks?.some((tick) => isSameOffer(tick, ref)));
}

/** Where a talent opens the same roll as a potent one at another price, a roll that is called potent pays that price. */
export function openerFor(bearer: Bearer, start: OfferRef, tags: readonly string[] = []): OfferRef {
  const { offer } = findOffer(bearer, start);
  const [roll] = effectsOf(offer, "roll");
  if (!roll || !tags.includes("potent")) return start;
  const sorted = (opening: typeof roll, ...more: string[]) => ({
    ...opening,
    tags: [...(opening.tags ?? []), ...more].sort(),
  });
  const potent = heldOffers(bearer).find(
    (other) =>
      isSameOffer(refOf(other), { ...start, offer: other.key }) &&
      other.offer.when === offer.when &&
      isPaidWithRoll(other.offer) === isPaidWithRoll(offer) &&
      !isSameJson(other.offer.cost, offer.cost) &&
      effectsOf(other.offer, "roll").some((opening) => isSameJson(sorted(opening), sorted(roll, "potent"))),
  );
  return potent ? refOf(potent) : start;
}
