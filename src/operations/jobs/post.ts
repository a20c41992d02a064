import { FORMAT } from "../../convert/migrations/index.ts";
import type { Source } from "../../data/format.ts";
import { type Card, cardById, type CardData, type CardType, privacyFollowing } from "../../data/messages/cards.ts";
import { isSecret } from "../../data/secrets.ts";
import type { GameDocument } from "../../platform/documents.ts";
import { type Privacy, privacyOf } from "../../platform/generation.ts";
import { t } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { JobPart } from "./open-jobs.ts";

/** Which question of which card a new card answers. A blank slot links the two and answers nothing. */
export interface Link {
  card: Card;
  slot: string;
  /** Any further questions of that card which the same answer settles. */
  alsoFills?: string[];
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
  /** The pool or foe that its words tell of. While that is secret, it is for the GMs only. */
  about?: GameDocument | undefined;
  /** The name at its head, where that is a foe's. */
  signedBy?: string | undefined;
  rolls?: (Roll | undefined)[];
}

/** A card ready to post, as JSON. */
export type MessageData = JobPart["message"];

export const privacyFor = (link?: Link): Privacy => (link ? privacyFollowing(link.card) : privacyOf());

export function messageData<Type extends CardType>(draft: CardDraft<Type>): MessageData {
  const { type, actor, link, signedBy } = draft;
  const rolls = (draft.rolls ?? []).flatMap((roll) => (roll ? { ...roll.toJSON() } : []));
  const data = {
    type,
    system: {
      ...draft.system,
      actor: actor?.uuid ?? "",
      linkedTo: link?.card.id ?? "",
      slot: link?.slot ?? "",
      ...(link?.alsoFills && { alsoFills: link.alsoFills }),
    },
    speaker: actor && !signedBy ? ChatMessage.getSpeaker({ actor }) : { alias: signedBy ?? game.user.name },
    rolls,
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
    ...(draft.privacy ?? privacyFor(link)),
    // Blind is for dice. In v14 it would also keep a card that has none from its own author.
    ...(rolls.length === 0 && !link?.card.blind && { blind: false }),
    ...((draft.forGmsOnly === true || (game.user.isGM && isSecret(draft.about))) && {
      whisper: privacyOf("gm").whisper,
      // Players would hear dice that they cannot see.
      sound: null,
      flags: { [SYSTEM_ID]: { forGmsOnly: true } },
    }),
  };
  return data;
}

/** How many of the latest messages a new card is sure to be later than, besides the one that it answers. */
const RECENT_MESSAGES = 30;

/** Each sender's own clock dates a message, and cards are ordered by date. A slow clock must not put one in the past. */
function nextTimestamp(cards: MessageData[]): number {
  const parents = cards.flatMap(({ system }) => cardById(String(system.linkedTo)) ?? []);
  const earlier = [...game.messages.contents.slice(-RECENT_MESSAGES), ...parents];
  return Math.max(Date.now(), ...earlier.map(({ timestamp }) => timestamp + 1));
}

/** Posts them in one write, so that all of them arrive or none. */
export async function postCards(cards: (MessageData & { _id: string })[]): Promise<void> {
  if (cards.length === 0) return;
  const timestamp = nextTimestamp(cards);
  const messages = cards.map((card) => ({
    ...card,
    timestamp,
    // The guard would stamp the format too, but by preparing the whole message again.
    flags: { [SYSTEM_ID]: { ...(card.flags as Source["flags"])?.[SYSTEM_ID], format: FORMAT } },
    rolls: card.rolls.map((roll) => JSON.stringify(roll)),
  }));
  await ChatMessage.createDocuments(messages as ChatMessage.CreateData[], { keepId: true });
  const missing = cards.find(({ _id }) => !cardById(_id));
  if (!missing) return;
  // A module can veto one of them.
  await ChatMessage.deleteDocuments(cards.flatMap(({ _id }) => (cardById(_id) ? _id : [])));
  throw new Refusal("NotStored", { name: t(`Card.name.${missing.type as CardType}`) });
}

export const isForGmsOnly = (card: Card): boolean =>
  foundry.utils.getProperty(card, `flags.${SYSTEM_ID}.forGmsOnly`) === true;
