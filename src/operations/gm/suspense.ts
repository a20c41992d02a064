import * as v from "valibot";
import { characterAt } from "../../data/actors/character.ts";
import { type ChallengeItem, isOvercome } from "../../data/items/challenge.ts";
import { type Card, cardById } from "../../data/messages/cards.ts";
import { slotId } from "../../data/messages/links.ts";
import { assertGm, assertInWorld } from "../../platform/documents.ts";
import { Refusal } from "../../rules/refusal.ts";
import { wholeNumber } from "../../rules/schemas.ts";
import { note } from "../jobs/note.ts";
import { defineRequest, type Step } from "../jobs/request.ts";
import { currentSuspense, SUSPENSE } from "../jobs/store.ts";
import { INTERRUPT_SLOT, mayPayForInterrupt } from "../rolls/earned.ts";
import { defineChallengeRequest } from "./gm-requests.ts";

export function checkSuspense(): void {
  if (currentSuspense() < 1) throw new Refusal("NoSuspense");
}

function changed(from: number, by: number): { type: "suspenseChanged"; from: number; to: number } {
  if (from + by < 0) throw new Refusal("NoSuspense");
  return { type: "suspenseChanged", from, to: from + by };
}

const changeStep = defineRequest({
  name: "changeSuspense",
  payload: v.object({ by: wholeNumber(), interrupt: v.optional(v.string()) }),
  allowsOthers({ by, interrupt = "" }, { sender, cardId }) {
    const card = cardById(interrupt, "roll");
    return (
      by === 1 && card !== undefined && mayPayForInterrupt(sender, card) && cardId === slotId(card, INTERRUPT_SLOT)
    );
  },
  apply(draft, { by }, { store }) {
    if (store.document) throw new Refusal("BadRequest");
    const system = draft.system as { suspense: number };
    const event = changed(system.suspense, by);
    system.suspense = event.to;
    return [event];
  },
});

const ownSuspenseStep = defineChallengeRequest("spendOwnSuspense", ({ suspense }) => {
  const event = changed(suspense.value, -1);
  suspense.value = event.to;
  return [{ ...event, type: "ownSuspenseSpent" }];
});

export const suspenseStep = (by: number): Step => changeStep(SUSPENSE, { by });

export async function changeSuspense(by: 1 | -1): Promise<Card<"note">> {
  assertGm();
  return note(by > 0 ? "takeSuspense" : "spendSuspense", [suspenseStep(by)]);
}

export function payForInterrupt(card: Card<"roll">): Promise<Card<"note">> {
  const step = changeStep(SUSPENSE, { by: 1, interrupt: card.id });
  return note("takeSuspense", [step], {
    actor: characterAt(card.system.actor),
    link: { card, slot: INTERRUPT_SLOT },
  });
}

/** A challenge pays with its own suspense while it has any. */
export const priceOfMove = (challenge?: ChallengeItem): Step =>
  challenge && challenge.system.suspense.value > 0 && !isOvercome(challenge)
    ? ownSuspenseStep(challenge)
    : suspenseStep(-1);

/** Makes one of a challenge's moves. Unless a trait prompted it, it costs the challenge's own suspense, then the GM's. */
export async function makeChallengeMove(
  challenge: ChallengeItem,
  move: string,
  isPrompted = false,
): Promise<Card<"note">> {
  assertGm();
  assertInWorld(challenge);
  return note("move", isPrompted ? [] : [priceOfMove(challenge)], { label: move, about: challenge });
}
