import * as v from "valibot";
import type { CharacterActor } from "../../data/actors/character.ts";
import { type Card, cardById } from "../../data/messages/cards.ts";
import { allLinkedTo, slotFor, slotId } from "../../data/messages/links.ts";
import { bearerOf } from "../../data/talents.ts";
import { throwDice } from "../../platform/dice.ts";
import { privacyOf } from "../../platform/generation.ts";
import { randomId } from "../../platform/ids.ts";
import { KeyedQueue } from "../../platform/queue.ts";
import { DIE_SIDES } from "../../rules/dice/faces.ts";
import { isSameJson } from "../../rules/json.ts";
import { accepted, Refusal, refuse } from "../../rules/refusal.ts";
import { wholeNumber } from "../../rules/schemas.ts";
import {
  type AnsweredOffer,
  answeredOfferSchema,
  type Bearer,
  isSameOffer,
  type OfferRef,
  resolveOffer,
} from "../../rules/talents/index.ts";
import { defineCharacterRequest } from "../characters/character-request.ts";
import { checkOwnCharacter } from "../checks.ts";
import { perform } from "../jobs/job.ts";
import type { Link } from "../jobs/post.ts";
import { payParentsDues } from "../rolls/dues.ts";
import { momentOf, type MomentRef, momentRefSchema, offersFor } from "./moments.ts";
import { offerDuesOf, offerDueSteps } from "./offer-dues.ts";
import { followUp, partsFor, storeResult } from "./offer-results.ts";

const orderSchema = v.object({
  at: momentRefSchema,
  offer: answeredOfferSchema,
  dice: v.array(wholeNumber()),
  foe: v.string(),
});
type OfferOrder = v.InferOutput<typeof orderSchema>;

/** `outward` is all that the result does beyond its bearer, which the sender's other steps and its card rely on. */
function workOut(actor: CharacterActor, bearer: Bearer, { at, offer, dice, foe }: OfferOrder, id: string) {
  const moment = momentOf(actor, at) ?? refuse("NotOffered");
  const result = accepted(resolveOffer(bearer, moment, offer, { id, dice }));
  const dues = offerDuesOf(result, { card: at.card, foe });
  return { result, dues, outward: [dues, result.amendment, result.negated] };
}

const offerStep = defineCharacterRequest({
  name: "takeOffer",
  payload: v.object({ order: orderSchema, outward: v.unknown() }),
  apply(_, { order, outward }, context) {
    const { actor, draft, cardId } = context;
    const found = workOut(actor, bearerOf(actor, draft), order, cardId);
    if (!isSameJson(found.outward, outward)) throw new Refusal("OfferChanged");
    return storeResult(found.result, found.dues, context);
  },
});

/** Two presses of one button at once fill one slot. An offer that repeats moves on to the next. */
function linkFor(card: Card, actor: CharacterActor, { talent, offer, pick }: OfferRef, hit = ""): Link {
  const filled = allLinkedTo(card).map(({ system }) => system.slot);
  for (let time = 0; ; time++) {
    const slot = slotFor(["offer", talent, offer, pick, hit, time].join(":"), actor.uuid);
    if (!filled.includes(slot)) return { card, slot };
  }
}

const taking = new KeyedQueue();

/** Pays for an offer, applies it, and posts its card. `foe` is the challenge that takes any suspense of a foe's. */
export async function takeOffer(
  actor: CharacterActor,
  at: MomentRef,
  offer: AnsweredOffer,
  foe = "",
): Promise<Card<"offer">> {
  checkOwnCharacter(actor);
  const { card, taken } = await taking.run(actor.uuid, () => takeAndPost(actor, { at, offer, foe, dice: [] }));
  await payParentsDues(card);
  await followUp(actor, taken, card);
  return card;
}

async function takeAndPost(actor: CharacterActor, asked: OfferOrder) {
  const { at, offer } = asked;
  const option = offersFor(actor, at).find(({ ref }) => isSameOffer(ref, offer)) ?? refuse("NotOffered");
  const parent = cardById(at.card ?? "");
  const link = parent && linkFor(parent, actor, offer, at.hit);
  const id = link ? slotId(link.card, link.slot) : randomId();

  // A faulty answer is refused before any die is thrown. Sixes, since they never make an offer fizzle.
  const count = option.needs.dice ?? 0;
  if (count > 0) workOut(actor, bearerOf(actor), { ...asked, dice: Array<number>(count).fill(DIE_SIDES) }, id);
  const { roll, dice = [] } = count > 0 ? await throwDice(count) : {};
  const order = { ...asked, dice };
  const { result, dues, outward } = workOut(actor, bearerOf(actor), order, id);

  const system = {
    amendment: result.amendment ?? { id, taken: result.taken },
    label: option.picked ?? "",
    hit: at.hit ?? "",
    negates: result.negated,
    starts: result.start ? [result.start] : [],
  };
  const privacy = link || roll ? undefined : privacyOf("public");
  const card = await perform(
    [offerStep(actor, { order, outward }), ...offerDueSteps(actor, dues)],
    { type: "offer", system, actor, link, rolls: [roll], privacy },
    { id, parts: await partsFor(actor, result) },
  );
  return { card, taken: result.taken };
}
