/** When an offer is taken, named in a way that its writer can look up and check for themselves. */
import * as v from "valibot";
import type { CharacterActor } from "../../data/actors/character.ts";
import { type Card, cardById, isCard, parentOf } from "../../data/messages/cards.ts";
import { isUndone, linkedTo } from "../../data/messages/links.ts";
import { poolCardOf, resolutionOf, rollCardOf } from "../../data/messages/results.ts";
import { bearerOf } from "../../data/talents.ts";
import { type Harm, HARMS, type Stat, STATS } from "../../rules/character/stats.ts";
import type { GameEvent } from "../../rules/events.ts";
import { inOrder } from "../../rules/keyed-list.ts";
import {
  changesDice,
  findOffer,
  type Hit,
  type Moment,
  type OfferOption,
  offersAt,
  type PoolCard,
  type Taken,
} from "../../rules/talents/index.ts";
import { isOpen } from "../rolls/standing.ts";

export const momentRefSchema = v.object({
  when: v.picklist(["use", "session", "scene", "after", "hit"]),
  /** The id of the card that it answers. */
  card: v.optional(v.string()),
  /** Which of that card's hits. */
  hit: v.optional(v.string()),
  /** For a hit with no card, the box that was ticked by hand. */
  box: v.optional(v.picklist([...STATS, ...HARMS])),
});
export type MomentRef = v.InferOutput<typeof momentRefSchema>;

/** The damage that a card dealt, to one character or to anyone, each with the answers that it has had. */
export function hitsOn(card: Card, actor?: CharacterActor): Hit[] {
  return inOrder(card.system.effects).flatMap(({ address, events }) =>
    !actor || address === actor.uuid ? hitsAmong(events, address, card) : [],
  );
}

function hitsAmong(events: GameEvent[], victim: string, card: Card): Hit[] {
  return events.flatMap((event, place) => {
    if (event.type !== "hit") return [];
    const { consequence, id, length } = event;
    const answers = linkedTo(card, "offer").filter(({ system }) => system.hit === id);
    const taken = answers.flatMap(({ system }) => system.amendment.taken ?? []);
    const negated = answers.some(({ system }) => system.negates);
    return [{ consequence, id, victim, taken, negated, events: events.slice(place + 1, place + 1 + length) }];
  });
}

/** The pool that was thrown to pay for the offer on a card, if one was. */
export const costThrownOn = (card: Card | undefined): Taken["threw"] =>
  isCard(card, "offer") ? card.system.amendment.taken?.[0]?.threw : undefined;

/** That throw, as a pool's card of its own would show it. */
export function costCardOf(card: Card): PoolCard | undefined {
  const thrown = costThrownOn(card);
  if (!thrown) return undefined;
  const amendments = linkedTo(card, "offer").map(({ system }) => system.amendment);
  return { roller: card.system.actor, kind: "resource", faces: thrown.faces, amendments };
}

const isStat = (box: Stat | Harm): box is Stat => STATS.some((stat) => stat === box);

export const tickedBoxes = ({ system }: CharacterActor): (Stat | Harm)[] => [
  ...HARMS.filter((harm) => system.harm[harm]).toReversed(),
  ...STATS.filter((stat) => system.stats[stat].marked),
];

function hitInBox(actor: CharacterActor, box: Stat | Harm): Hit {
  if (isStat(box)) return { id: "", consequence: { type: "mark", stat: box }, events: [{ type: "marked", stat: box }] };
  if (box === "dropped") return { id: "", consequence: { type: box }, events: [{ type: box }] };
  const harm = box !== "desperate" ? box : actor.system.harm.bloodied ? "bloodied" : "rattled";
  return { id: "", consequence: { type: "harm", harm }, events: [{ type: "harmed", harm: box }] };
}

/** Gives nothing if that moment has gone. */
export function momentOf(
  actor: CharacterActor,
  { when, card: id = "", hit: hitId, box }: MomentRef,
  card = cardById(id),
): Moment | undefined {
  if (when !== "after" && when !== "hit") return { when };
  if (box) return tickedBoxes(actor).includes(box) ? { when: "hit", hit: hitInBox(actor, box) } : undefined;
  if (!card || isUndone(card)) return undefined;
  if (when === "hit") {
    const hit = hitsOn(card).find((dealt) => dealt.id === hitId);
    return hit && { when, hit: { ...hit, outcome: resolutionOf(parentOf(card))?.outcome } };
  }
  if (isCard(card, "roll")) return { when, card: rollCardOf(card) };
  const pool = isCard(card, "pool") ? poolCardOf(card) : costCardOf(card);
  return pool && { when, card: pool };
}

/** The offers that a character can take. Once something has followed from a roll, none can change its dice. */
export function offersFor(
  actor: CharacterActor,
  at: MomentRef,
  { bearer = bearerOf(actor), card = cardById(at.card ?? "") } = {},
): OfferOption[] {
  const moment = momentOf(actor, at, card);
  if (!moment) return [];
  const options = offersAt(bearer, moment, { unaffordable: moment.when === "use" });
  const isSettled = moment.when === "after" && isCard(card, "roll") && !isOpen(card, { toHelp: false });
  return isSettled ? options.filter(({ ref }) => !changesDice(findOffer(bearer, ref).offer)) : options;
}
