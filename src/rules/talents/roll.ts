/** The plan of a roll with talents. It changes nothing: the payment comes once the dice are thrown. */
import { planRoll, type RollChoices, type RollPlan, several } from "../dice/plan.ts";
import type { DieSource, ThornSource } from "../dice/record.ts";
import { refusable, type Refusable, type Refusal, refuse } from "../refusal.ts";
import { isRemovable, type Taken } from "./amendments.ts";
import { spend } from "./cost.ts";
import { counterFor, type Held, type Slot } from "./counters.ts";
import { qualifies } from "./filter.ts";
import { automaticTicks, isBareDice, openerFor } from "./implied.ts";
import { type AnsweredOffer, bonusDice, timesTaken } from "./input.ts";
import { factsAt, type MomentFacts, type RollType, type TalentPlan } from "./moment.ts";
import { does, effectsOf, isPaidWithRoll, poolKey } from "./offer.ts";
import { findOffer, heldOffers, isSameOffer, type OfferOption, optionsIn, refOf, startOf, takenOf } from "./options.ts";
import { type Bearer, copyOfBearer } from "./talent.ts";
import { addThorns, ignoreThorns, removeThorns } from "./thorns.ts";

export interface RollRequest {
  choices: RollChoices;
  /** The offer that opened this roll. */
  start?: AnsweredOffer;
  ticks?: readonly AnsweredOffer[];
  /** The roll that is being helped, when this is an assist. */
  assisting?: RollType;
}

export interface PlannedRoll {
  /** The plan with every tick that holds. */
  plan: TalentPlan;
  /** The ticks to show. */
  options: OfferOption[];
  /** The ticks that no longer hold, or cannot be paid for. A dialog unticks them. */
  refused: { tick: AnsweredOffer; refusal: Refusal }[];
}

export function powerOf(start: Held | undefined): Slot | undefined {
  const key = start && poolKey(effectsOf(start.offer, "roll")[0]?.using);
  return key ? counterFor(start, key)?.slot : undefined;
}

/** The plan before any tick: an assist's die, a roll that an offer opened, or the usual roll. */
function basePlan(bearer: Bearer, { choices, assisting }: RollRequest, start: Held | undefined): RollPlan {
  if (assisting) {
    const dice = [...several<DieSource>(1, "assist"), ...several<DieSource>(choices.spark ?? 0, "spark")];
    return { kind: assisting.kind, stat: null, dice, thorns: [], tags: [], clearsMark: false, setups: [] };
  }
  const opened = start && startOf(start);
  if (!opened) return planRoll(bearer.character, choices, bearer.house);

  const { kind, dice } = opened;
  const [{ damage, using } = {}] = effectsOf(start.offer, "roll");
  const plan = planRoll(
    damage ? undefined : bearer.character,
    {
      ...choices,
      kind,
      stat: dice === undefined ? (choices.stat ?? opened.stat) : null,
      dice: poolKey(using) ? dice : (choices.dice ?? dice),
      tags: [...new Set([...opened.tags, ...(choices.tags ?? [])])],
    },
    bearer.house,
  );
  if (poolKey(using)) for (const die of plan.dice) if (die.source === "base") die.source = "pool";
  const hurts = (damage ?? []).flatMap((key) => counterFor(start, key) ?? []).filter(({ value }) => value > 0);
  plan.thorns.push(...hurts.flatMap(({ label }) => several<ThornSource>(1, "condition", label)));
  addThorns(plan, start);
  return plan;
}

function addDice(plan: TalentPlan, held: Held, { input }: AnsweredOffer): Taken {
  const taken = takenOf(held);
  for (const effect of effectsOf(held.offer, "dice")) {
    const key = poolKey(effect.dice);
    const pool = key ? counterFor(held, key) : undefined;
    const count = bonusDice(effect, held, plan) * timesTaken(held, input);
    const dice = several<DieSource>(count, "extra", pool?.label ?? held.talent.name);
    taken.dice = [...(taken.dice ?? []), ...dice.map((_, place) => plan.dice.length + place)];
    if (pool) taken.pool = pool.slot;
    if (effect.sixIsCritical) taken.sixIsCritical = true;
    plan.dice.push(...dice);
  }
  return taken;
}

/** Builds the plan from a copy that has already paid, so that dice dropped from a pool are not thrown. */
function build(paid: Bearer, request: RollRequest, ticks: readonly AnsweredOffer[]): TalentPlan {
  const start = request.start && findOffer(paid, request.start);
  const base = basePlan(paid, request, start);
  const taken: Taken[] = [];
  const keepsMark = Boolean(paid.house?.marksLast && base.stat && paid.character.stats[base.stat].marked);
  const plan: TalentPlan = { ...base, talents: { taken, marked: base.clearsMark || keepsMark } };
  if (start) {
    const pool = powerOf(start);
    const dice = plan.dice.flatMap(({ source }, place) => (source === "pool" ? [place] : []));
    taken.push({ ...takenOf(start), ...(pool && { pool, dice }) });
  }

  const ticked = ticks.map((tick) => [findOffer(paid, tick), tick] as const);
  for (const [held] of ticked) addThorns(plan, held);
  for (const [held, { input }] of ticked) ignoreThorns(plan, held, input);
  for (const [held, { input }] of ticked) removeThorns(plan, held, input);
  for (const [held, tick] of ticked) {
    taken.push(addDice(plan, held, tick));
    plan.tags = [...new Set([...plan.tags, ...effectsOf(held.offer, "tag").map(({ tag }) => tag)])];
    for (const rule of ["swing", "fives", "split"] as const) if (does(held.offer, rule)) plan.talents[rule] = true;
  }
  return plan;
}

const mayCost = (bearer: Bearer, tick: AnsweredOffer): boolean =>
  heldOffers(bearer).some((held) => held.offer.cost?.spend && isSameOffer(refOf(held), tick));

function plan(bearer: Bearer, request: RollRequest, refused: PlannedRoll["refused"]): PlannedRoll {
  const { start, choices, assisting } = request;
  const ticks = (request.ticks ?? [])
    .filter((tick, place, all) => all.findIndex((other) => isSameOffer(other, tick)) === place)
    .filter((tick) => !tick.declined && !refused.some((entry) => entry.tick === tick));
  const isFree = !start && !choices.spark && !ticks.some((tick) => mayCost(bearer, tick));
  const paid = isFree ? bearer : copyOfBearer(bearer);
  if (choices.spark) paid.character.spark.value = Math.max(0, paid.character.spark.value - choices.spark);

  const opener = start && findOffer(paid, start);
  if (opener && (assisting || !does(opener.offer, "roll"))) refuse("NotOffered");
  const power = powerOf(opener);
  if (opener && isPaidWithRoll(opener.offer)) {
    const { when } = opener.offer;
    if (!qualifies(opener, { ...factsAt({ when: "use" }), when })) refuse("NotOffered");
    spend(opener, start.input ?? {});
  }

  // Ticks lean on each other, so after leaving one out the rest are checked afresh.
  const firstRefused = (check: (tick: AnsweredOffer) => unknown) => {
    for (const tick of ticks) {
      const result = refusable(() => (check(tick), {}));
      if (!result.ok) return plan(bearer, request, [...refused, { tick, refusal: result.refusal }]);
    }
    return undefined;
  };
  const unpaid = firstRefused((tick) => {
    const held = findOffer(paid, tick, power);
    for (let times = timesTaken(held, tick.input); times > 0; times--) spend(held, tick.input ?? {});
  });
  if (unpaid) return unpaid;

  const built = build(paid, request, ticks);
  const others = ticks.filter((tick) => !does(findOffer(paid, tick).offer, "remove"));
  const removable = (others.length < ticks.length ? build(paid, request, others) : built).thorns.filter(isRemovable);
  const facts = { ...factsAt({ when: "before", plan: built, assisting }), removable: removable.length };
  const unqualified = firstRefused((tick) => assertHolds(findOffer(bearer, tick, power), tick, facts, built));
  if (unqualified) return unqualified;
  if (built.dice.length === 0) refuse("TooFewDice");

  // The dialog offers to ignore thorns out of all that the roll would have had.
  const { thorns } = basePlan(paid, request, opener);
  const options = optionsIn(bearer, { ...facts, thorns }, power);
  return {
    plan: built,
    options: options.filter(({ isAutomatic }) => !isAutomatic || !isBareDice(bearer, request)),
    refused,
  };
}

function assertHolds(tick: Held, { input }: AnsweredOffer, facts: MomentFacts, { dice }: TalentPlan): void {
  if (!qualifies(tick, facts)) refuse("NotOffered");
  if (does(tick.offer, "split") && dice.length < 2) refuse("TooFewDice");
  if (does(tick.offer, "remove") && timesTaken(tick, input) > facts.removable)
    refuse("TooFewThorns", { count: facts.removable });
}

/** Plans a roll without changing the bearer. Call it again whenever the dialog changes. */
export const planTalentRoll = (bearer: Bearer, request: RollRequest): Refusable<PlannedRoll> =>
  refusable(() => {
    const { start, ticks = [], choices } = request;
    const opener = start && { ...openerFor(bearer, start, choices.tags), input: start.input };
    const automatic = automaticTicks(bearer, request);
    const planned = plan(bearer, { ...request, start: opener, ticks: [...ticks, ...automatic] }, []);
    return { ...planned, refused: planned.refused.filter(({ tick }) => !automatic.includes(tick)) };
  });
