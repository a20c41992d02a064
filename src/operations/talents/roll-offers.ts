/** The offers that are taken with a roll or an assist, and paid for with its bill. */
import * as z from "zod/mini";
import type { CharacterActor } from "../../data/actors/character.ts";
import type { Card } from "../../data/messages/cards.ts";
import { ownerOf } from "../../data/talents.ts";
import { type Changes, type Owner, payForRoll, type RollRequest, type TalentPlan } from "../../rules/talents/index.ts";
import { defineCharacterRequest } from "../characters/character-request.ts";
import type { Step } from "../requests/request.ts";
import { type Bill, billSchema, bookBill } from "../rolls/bill.ts";
import { bookChanges, followUp } from "./booking.ts";
import { debtsOf, debtSteps } from "./debts.ts";
import { accepted } from "./engine.ts";

interface Thrown {
  request: RollRequest;
  plan: TalentPlan;
  faces: number[];
}

/** Once the dice are thrown: the steps that book the bill and the offers, and what follows the posting of the card. */
export type RollOffers = (bill: Bill, faces: number[]) => { steps: Step[]; followUp(card: Card): Promise<void> };

const pay = (owner: Owner, { request, plan, faces }: Thrown, id: string): Changes =>
  accepted(payForRoll(owner, request, { plan, options: [], refused: [] }, { id, dice: faces }));

/** No switch holds the offers back, as one can a part of the bill. */
const billWithOffersStep = defineCharacterRequest({
  name: "bookRollWithOffers",
  payload: z.object({ bill: billSchema, thrown: z.custom<Thrown>() }),
  apply(character, { bill, thrown }, context) {
    const { actor, draft, stepId } = context;
    const billed = bookBill(character, bill, context);
    const changes = pay(ownerOf(actor, draft), thrown, stepId);
    return [...billed, ...bookChanges(draft, changes, debtsOf(changes), context)];
  },
});

/** Refuses if the offers could not be paid for. */
export function offersOf(actor: CharacterActor, request: RollRequest, plan: TalentPlan): RollOffers {
  pay(ownerOf(actor), { request, plan, faces: plan.dice.map(() => 1) }, "");
  return (bill, faces) => {
    const thrown = { request, plan, faces };
    const changes = pay(ownerOf(actor), thrown, "");
    return {
      steps: [billWithOffersStep(actor, { bill, thrown }), ...debtSteps(actor, debtsOf(changes))],
      followUp: (card) => followUp(actor, changes, card),
    };
  };
}
