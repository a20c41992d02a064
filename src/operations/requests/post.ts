import type { Card, CardData, CardType } from "../../data/messages/cards.ts";
import { cardById, privacyFollowing } from "../../data/messages/cards.ts";
import { type Privacy, privacyOf } from "../../platform/generation.ts";
import { escapeHtml } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";

/** Which question of which card a new card answers. A blank slot links the two and answers nothing. */
export interface Link {
  card: Card;
  slot: string;
}

export interface CardDraft<Type extends CardType = CardType> {
  type: Type;
  system: Partial<CardData<Type>>;
  actor?: Actor.Implementation | undefined;
  link?: Link | undefined;
  /** Without this, a linked card is as private as its parent, and any other follows the user's chosen mode. */
  privacy?: Privacy;
  /** It is about something hidden, so it goes to the GMs and stays with them when its parent is revealed. */
  forGmsOnly?: boolean | undefined;
  roll?: Roll | undefined;
}

/** A card ready to post, as JSON. */
export interface MessageData {
  type: CardType;
  system: object;
  rolls: object[];
}

export type Effects = Card["system"]["effects"];

export const privacyFor = (link?: Link): Privacy => (link ? privacyFollowing(link.card) : privacyOf());

export function messageData<Type extends CardType>(draft: CardDraft<Type>): MessageData {
  const { type, actor, link, roll } = draft;
  const data = {
    type,
    system: { ...draft.system, actor: actor?.uuid ?? "", linkedTo: link?.card.id ?? "", slot: link?.slot ?? "" },
    speaker: actor ? ChatMessage.getSpeaker({ actor }) : { alias: game.user.name },
    // Seen only where the system is not running, such as in an exported log.
    content: `<p>${escapeHtml(t(`Card.fallback.${type}`))}</p>`,
    rolls: roll ? [roll.toJSON()] : [],
    ...(roll && { sound: CONFIG.sounds.dice }),
    ...(draft.privacy ?? privacyFor(link)),
    ...(draft.forGmsOnly && { whisper: privacyOf("gm").whisper, flags: { [SYSTEM_ID]: { forGmsOnly: true } } }),
  };
  return data;
}

export async function postCard(id: string, data: MessageData, effects: Effects): Promise<Card> {
  const rolls = data.rolls.map((roll) => Roll.fromJSON(JSON.stringify(roll)));
  const message = { ...data, _id: id, rolls, system: { ...data.system, effects } };
  if (!cardById(id)) await ChatMessage.create(message as ChatMessage.CreateData, { keepId: true });
  const card = cardById(id);
  if (!card) throw new Refusal("NotStored", { name: t(`Card.fallback.${data.type}`) });
  return card;
}

export const isForGmsOnly = (card: Card): boolean =>
  foundry.utils.getProperty(card, `flags.${SYSTEM_ID}.forGmsOnly`) === true;
