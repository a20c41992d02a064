import * as z from "zod/mini";
import type { CharacterActor } from "../../data/actors/character.ts";
import { type Card, cardById } from "../../data/messages/cards.ts";
import { allLinkedTo, slotFor, slotId } from "../../data/messages/links.ts";
import { ownerOf } from "../../data/talents.ts";
import { throwDice } from "../../platform/dice.ts";
import { privacyOf } from "../../platform/generation.ts";
import { randomId } from "../../platform/ids.ts";
import { KeyedQueue } from "../../platform/queue.ts";
import { Refusal } from "../../platform/refusal.ts";
import type { Debt } from "../../rules/events.ts";
import * as engine from "../../rules/talents/index.ts";
import { defineCharacterRequest } from "../characters/character-request.ts";
import { checkOwnCharacter } from "../checks.ts";
import { perform } from "../requests/job.ts";
import type { Link } from "../requests/post.ts";
import { settleParent } from "../rolls/dues.ts";
import { assertAsRehearsed, bookChanges, followUp } from "./booking.ts";
import { debtsOf, debtSteps } from "./debts.ts";
import { accepted } from "./engine.ts";
import { momentOf, type Occasion, occasionSchema, offersFor } from "./occasions.ts";

const orderSchema = z.object({
  occasion: occasionSchema,
  step: z.custom<engine.Step>(),
  dice: z.array(z.int()),
  foe: z.string(),
});
type OfferOrder = z.infer<typeof orderSchema>;

function carryOut(actor: CharacterActor, owner: engine.Owner, order: OfferOrder, id: string) {
  const { occasion, step, dice, foe } = order;
  const moment = momentOf(actor, occasion);
  if (!moment) throw new Refusal("NotOffered");
  const changes = accepted(engine.takeOffer(owner, moment, step, { id, dice }));
  const debts: Debt[] = debtsOf(changes, { card: occasion.card, foe });
  return { changes, debts, outward: [debts, changes.amendment, changes.negated] };
}

const offerStep = defineCharacterRequest({
  name: "takeOffer",
  payload: z.object({ order: orderSchema, rehearsed: z.unknown() }),
  apply(_, { order, rehearsed }, context) {
    const { actor, draft, jobId } = context;
    const { changes, debts, outward } = carryOut(actor, ownerOf(actor, draft), order, jobId);
    assertAsRehearsed(outward, rehearsed);
    return bookChanges(draft, changes, debts, context);
  },
});

/** Two presses of one button at once fill one slot. An offer that repeats moves on to the next. */
function linkFor(card: Card, actor: CharacterActor, { talent, offer, pick }: engine.OfferRef, hit = ""): Link {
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
  occasion: Occasion,
  step: engine.Step,
  foe = "",
): Promise<Card<"offer">> {
  checkOwnCharacter(actor);
  const { card, changes } = await taking.run(actor.uuid, () => takeAndPost(actor, { occasion, step, foe, dice: [] }));
  await settleParent(card);
  await followUp(actor, changes, card);
  return card;
}

async function takeAndPost(actor: CharacterActor, asked: OfferOrder) {
  const { occasion, step } = asked;
  const option = offersFor(actor, occasion).find(({ ref }) => engine.isSameOffer(ref, step));
  if (!option) throw new Refusal("NotOffered");
  const parent = cardById(occasion.card ?? "");
  const link = parent && linkFor(parent, actor, step, occasion.hit);
  const id = link ? slotId(link.card, link.slot) : randomId();
  const rehearse = (dice: number[]) => carryOut(actor, ownerOf(actor), { ...asked, dice }, id);

  // A faulty answer is refused before any die is thrown. Sixes, since they never make an offer fizzle.
  const count = option.needs.dice ?? 0;
  rehearse(Array<number>(count).fill(6));
  const { roll, dice = [] } = count > 0 ? await throwDice(count) : {};
  const { changes, debts, outward } = rehearse(dice);

  const steps = [offerStep(actor, { order: { ...asked, dice }, rehearsed: outward }), ...debtSteps(actor, debts)];
  const system = {
    amendment: changes.amendment ?? { id, taken: changes.taken },
    label: option.picked ?? "",
    hit: occasion.hit ?? "",
    negates: changes.negated,
    starts: changes.start ? [changes.start] : [],
  };
  const privacy = link || roll ? undefined : privacyOf("public");
  return { card: await perform(steps, { type: "offer", system, actor, link, roll, privacy }, { id }), changes };
}
