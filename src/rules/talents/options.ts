/** The offers that a character can take at a moment. */
import type { Stat } from "../character/stats.ts";
import type { RollKind } from "../dice/record.ts";
import { refusable, type Refusal, refuse } from "../refusal.ts";
import type { OfferRef, Taken } from "./amendments.ts";
import { assertAffordable } from "./cost.ts";
import { counterAt, counterFor, type Held, type Slot } from "./counters.ts";
import { pickOf, qualifies } from "./filter.ts";
import { type Needs, needsOf } from "./input.ts";
import { factsAt, type Moment, type MomentFacts } from "./moment.ts";
import { effectsOf, isForAllies, isPaidWithRoll, poolKey } from "./offer.ts";
import type { Cost } from "./schema.ts";
import { activeTalents, type Bearer, type Talent } from "./talent.ts";
import { readTracker } from "./trackers.ts";

/** How to fill in the roll dialog. Pass `from` to `planTalentRoll` as its `start`. */
export interface RollStart {
  from: OfferRef;
  kind: RollKind;
  stat: Stat | null;
  /** The dice to start from, where no stat gives them. */
  dice?: number;
  tags: string[];
}

export interface OfferOption {
  ref: OfferRef;
  /** The talent's name. */
  name: string;
  label: string;
  /** The label of the tracker or pool that this option is for, when the offer has one option for each. */
  picked?: string;
  cost: Cost;
  needs: Needs;
  /** Present when the button opens the roll dialog, and the offer is paid for with that roll. */
  start?: RollStart;
  /** A tick that is on the roll unless it is declined. */
  isAutomatic?: true;
  /** A tick that is offered as a button, for when there is no roll. */
  isWithoutRoll?: true;
  /** Why it cannot be paid for. */
  refusal?: Refusal;
}

function slotsFor(talent: Talent, tracker: string, level: number): Slot[] {
  const view = readTracker(talent, tracker, level);
  const slot = { talent: talent.id, tracker };
  if (view?.kind === "pools") return view.pools.map(({ id }) => ({ ...slot, pool: id }));
  return view ? [slot] : [];
}

function ownOffers(bearer: Bearer, power?: Slot): Held[] {
  return activeTalents(bearer).flatMap((talent) =>
    Object.entries(talent.rules.offers ?? {}).flatMap(([key, offer]) => {
      const held = { bearer, talent, key, offer, power };
      if (!offer.pick) return [held];
      return offer.pick
        .flatMap((tracker) => slotsFor(talent, tracker, bearer.level))
        .map((picked) => ({ ...held, picked }));
    }),
  );
}

export function heldOffers(bearer: Bearer, power?: Slot): Held[] {
  const allies = (bearer.allies ?? []).flatMap((ally) => ownOffers(ally)).filter(({ offer }) => isForAllies(offer));
  return [...ownOffers(bearer, power), ...allies.map((held) => ({ ...held, isAllys: true }))];
}

export function refOf(held: Held): OfferRef {
  const pick = pickOf(held);
  return {
    talent: held.talent.id,
    offer: held.key,
    ...(pick && { pick }),
    ...(held.isAllys && { ally: held.bearer.id }),
  };
}

export const isSameOffer = (a: OfferRef, b: OfferRef): boolean =>
  a.talent === b.talent && a.offer === b.offer && (a.pick ?? "") === (b.pick ?? "") && a.ally === b.ally;

export function findOffer(bearer: Bearer, ref: OfferRef, power?: Slot): Held {
  return heldOffers(bearer, power).find((held) => isSameOffer(refOf(held), ref)) ?? refuse("NotOffered");
}

export function takenOf(held: Held): Taken {
  return { ...refOf(held), owner: held.bearer.id, name: held.talent.name, label: held.offer.label };
}

export function startOf(held: Held): RollStart | undefined {
  const [effect] = effectsOf(held.offer, "roll");
  if (!effect) return undefined;
  const { roll: kind, using, tags = [] } = effect;
  const pool = poolKey(using);
  const dice = pool ? counterFor(held, pool)?.value : using;
  return {
    from: refOf(held),
    kind,
    stat: typeof using === "string" ? using : null,
    ...(typeof dice === "number" && { dice }),
    tags,
  };
}

export function optionsIn(bearer: Bearer, facts: MomentFacts, power?: Slot): OfferOption[] {
  return heldOffers(bearer, power)
    .filter((held) => qualifies(held, facts))
    .map((held) => {
      const payment = refusable(() => (assertAffordable(held), {}));
      const start = isPaidWithRoll(held.offer) && startOf(held);
      return {
        ref: refOf(held),
        name: held.talent.name,
        label: held.offer.label,
        ...(held.picked && { picked: counterAt(held.bearer, held.picked)?.label }),
        cost: held.offer.cost ?? {},
        needs: needsOf(held, facts),
        ...(start && { start }),
        ...(held.offer.automatic && { isAutomatic: true as const }),
        ...(held.offer.when !== facts.when && { isWithoutRoll: true as const }),
        ...(!payment.ok && { refusal: payment.refusal }),
      };
    });
}

/** The buttons to show. A sheet may also ask for those that cannot be paid for, to show them disabled. */
export function offersAt(bearer: Bearer, moment: Moment, { unaffordable = false } = {}): OfferOption[] {
  return optionsIn(bearer, factsAt(moment)).filter(({ refusal }) => unaffordable || !refusal);
}
