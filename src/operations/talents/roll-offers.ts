/** The offers that are taken with a roll or an assist, and paid for with its dues. */
import * as v from "valibot";
import type { CharacterActor } from "../../data/actors/character.ts";
import { accepted } from "../../rules/refusal.ts";
import { wholeNumber } from "../../rules/schemas.ts";
import {
  type Bearer,
  type OfferResult,
  payForRoll,
  plannedOffersSchema,
  planTalentRoll,
  type RollRequest,
  type Taken,
  type TalentPlan,
} from "../../rules/talents/index.ts";
import { defineCharacterRequest } from "../characters/character-request.ts";
import type { Part } from "../jobs/job.ts";
import type { Step } from "../jobs/request.ts";
import { type RollDues, rollDuesStep } from "../rolls/roll-dues.ts";
import { offerDuesOf, offerDueSteps } from "./offer-dues.ts";
import { partsFor, storeResult } from "./offer-results.ts";
import { rollerOf } from "./roller.ts";

type PlannedOffers = v.InferOutput<typeof plannedOffersSchema>;

const pay = (bearer: Bearer, { plan, ...request }: PlannedOffers, id: string, dice: readonly number[]): OfferResult =>
  accepted(payForRoll(bearer, request, { plan, refused: [] }, { id, dice }));

/** The settings that leave a roll's own dues to a button have no say over its offers. */
const rollOffersStep = defineCharacterRequest({
  name: "payRollOffers",
  payload: v.object({ offers: plannedOffersSchema, faces: v.array(wholeNumber()) }),
  apply(_, { offers, faces }, context) {
    const result = pay(rollerOf(context.actor, context.draft), offers, context.stepId, faces);
    return storeResult(result, offerDuesOf(result), context);
  },
});

/** Refuses unless every offer holds, and can be paid for. */
export function planWithTalents(actor: CharacterActor, request: RollRequest): TalentPlan {
  const { plan, refused } = accepted(planTalentRoll(rollerOf(actor), request));
  if (refused[0]) throw refused[0].refusal;
  return plan;
}

/** Also refuses, before any die is thrown, unless each offer's questions have been answered. */
export function planToThrow(actor: CharacterActor, request: RollRequest): TalentPlan {
  const plan = planWithTalents(actor, request);
  const anyFaces = plan.dice.map(() => 1);
  if (plan.talents.taken?.length) pay(rollerOf(actor), { ...request, plan }, "", anyFaces);
  return plan;
}

/** Once the dice are thrown: all that pays for a roll. Its own dues go first, since a push may mark the stat that it clears. */
export async function paymentFor(
  actor: CharacterActor,
  { start, ticks, assisting }: RollRequest,
  plan: TalentPlan,
  dues: RollDues,
  faces: number[],
): Promise<{ steps: Step[]; parts: Part[]; taken: Taken[] }> {
  const own = Object.keys(dues).length > 0 ? [rollDuesStep(actor, dues)] : [];
  if (!plan.talents.taken?.length) return { steps: own, parts: [], taken: [] };
  const offers = { plan, start, ticks: ticks?.filter(({ declined }) => !declined), assisting };
  const result = pay(rollerOf(actor), offers, "", faces);
  return {
    steps: [...own, rollOffersStep(actor, { offers, faces }), ...offerDueSteps(actor, offerDuesOf(result))],
    parts: await partsFor(actor, result),
    taken: result.taken,
  };
}
