/** How operations ask for a job: some steps and a card, and perhaps further cards that stand or fall with it. */
import { type Card, cardById, type CardType } from "../../data/messages/cards.ts";
import { inSlot, isUndone, PART_SLOT, slotId } from "../../data/messages/links.ts";
import { derivedId, randomId } from "../../platform/ids.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type CardDraft, messageData } from "./post.ts";
import type { Step } from "./request.ts";
import { runJob } from "./run-job.ts";

export interface Part<Type extends CardType = CardType> {
  steps: Step[];
  draft: CardDraft<Type>;
}

export interface JobOptions {
  /** The card's id, where several people may try the same job at once and it fills no slot. */
  id?: string;
  /** A card that this user may edit, to add the effects to in place of posting another. */
  into?: Card | undefined;
  parts?: readonly Part[] | undefined;
}

export const partId = (cardId: string, place: number): string => derivedId(cardId, PART_SLOT, place);

/** Does the steps and posts their card. Where the card answers another's question, that happens once for the table. */
export async function perform<Type extends CardType>(
  steps: Step[],
  draft: CardDraft<Type>,
  { id: sharedId, into, parts = [] }: JobOptions = {},
): Promise<Card<Type>> {
  const { link } = draft;
  if (link && !cardById(link.card.id)) throw new Refusal("CardGone");
  const slots = link?.slot && !sharedId ? [link.slot, ...(link.alsoFills ?? [])] : [];
  const claims = sharedId ? [sharedId] : slots.flatMap((slot) => (link ? slotId(link.card, slot) : []));
  const cardId = claims[0] ?? randomId();

  const further = parts.map((part, place) => {
    const message = messageData(part.draft);
    const system = { ...message.system, linkedTo: cardId, slot: PART_SLOT };
    return { cardId: partId(cardId, place), steps: part.steps, message: { ...message, system } };
  });
  const isStillWanted = (): boolean =>
    !cardById(cardId) && !(link && (isUndone(link.card) || slots.some((slot) => inSlot(link.card, slot))));
  const own = { cardId, steps, message: messageData(draft), into: into?.id };
  await runJob({ claims, parts: [own, ...further], undoes: [] }, isStillWanted);

  const card = cardById(cardId) ?? (into && cardById(into.id));
  if (!card) throw new Refusal(link && isUndone(link.card) ? "CardUndone" : "AlreadyDone");
  return card as Card<Type>;
}
