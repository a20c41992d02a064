import type { CharacterActor } from "../../data/actors/character.ts";
import { ownerOf } from "../../data/talents.ts";
import { planTalentRoll, type RollRequest, type TalentPlan } from "../../rules/talents/index.ts";
import { accepted, refusalFor } from "./engine.ts";
import type { RollOffers } from "./roll-offers.ts";

/** Refuses, before any die is thrown, unless every offer holds, and can be paid for. */
export function planWithTalents(actor: CharacterActor, request: RollRequest): TalentPlan {
  const { plan, refused } = accepted(planTalentRoll(ownerOf(actor), request));
  if (refused[0]) throw refusalFor(refused[0].refusal);
  return plan;
}

/** Also refuses unless each offer's questions have been answered. Only a roll that takes one fetches the code for it. */
export async function planToThrow(
  actor: CharacterActor,
  request: RollRequest,
): Promise<{ plan: TalentPlan; offers?: RollOffers }> {
  const plan = planWithTalents(actor, request);
  if (!plan.talents.taken?.length) return { plan };
  const { offersOf } = await import("./roll-offers.ts");
  return { plan, offers: offersOf(actor, request, plan) };
}
