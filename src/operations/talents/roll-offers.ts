/** The offers that are taken with a roll or an assist, and paid for in its bill. */
import type { CharacterActor } from "../../data/actors/character.ts";
import { ownerOf } from "../../data/talents.ts";
import type { GameEvent } from "../../rules/events.ts";
import {
  type Changes,
  type Owner,
  payForRoll,
  planTalentRoll,
  type RollRequest,
  type TalentPlan,
} from "../../rules/talents/index.ts";
import type { CharacterContext } from "../characters/character-request.ts";
import type { Step } from "../requests/request.ts";
import { bookChanges } from "./booking.ts";
import { debtsOf, debtSteps } from "./debts.ts";
import { accepted, refusalFor } from "./engine.ts";

export interface RolledOffers {
  request: RollRequest;
  plan: TalentPlan;
  faces: number[];
}

/** Refuses, before any die is thrown, unless every offer holds, and can be paid for. */
export function planWithTalents(actor: CharacterActor, request: RollRequest): TalentPlan {
  const { plan, refused } = accepted(planTalentRoll(ownerOf(actor), request));
  if (refused[0]) throw refusalFor(refused[0].refusal);
  return plan;
}

/** As `planWithTalents`, and it also refuses unless each offer's questions have been answered. */
export function planToThrow(actor: CharacterActor, request: RollRequest): TalentPlan {
  const plan = planWithTalents(actor, request);
  pay(ownerOf(actor), { request, plan, faces: plan.dice.map(() => 1) }, "");
  return plan;
}

const pay = (owner: Owner, { request, plan, faces }: RolledOffers, id: string): Changes =>
  accepted(payForRoll(owner, request, { plan, options: [], refused: [] }, { id, dice: faces }));

/** What the offers will do, and the steps that must follow the bill. Gives nothing for a roll with none. */
export function rehearseOffers(
  actor: CharacterActor,
  offers: RolledOffers,
): { offers: RolledOffers; changes: Changes; steps: Step[] } | undefined {
  if (!offers.plan.talents.taken?.length) return undefined;
  const changes = pay(ownerOf(actor), offers, "");
  return { offers, changes, steps: debtSteps(actor, debtsOf(changes)) };
}

export function bookOffers(offers: RolledOffers, context: CharacterContext): GameEvent[] {
  const { actor, draft, stepId } = context;
  const changes = pay(ownerOf(actor, draft), offers, stepId);
  return bookChanges(draft, changes, debtsOf(changes), context);
}
