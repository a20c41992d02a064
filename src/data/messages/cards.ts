import { featureCard } from "../../feature.ts";
import type { Privacy } from "../../platform/generation.ts";
import type { GameEvent } from "../../rules/events.ts";
import { inOrder } from "../../rules/keyed-list.ts";
import { CARD_MODELS, type CardModels } from "./card-data.ts";

export type CardType = keyof CardModels;

export type CardData<Type extends CardType> = InstanceType<CardModels[Type]>;

/** A stored chat message of one of this system's types. */
export type Card<Type extends CardType = CardType> = Type extends CardType
  ? ChatMessage.OfType<Type> & { id: string }
  : never;

export function isCard<Type extends CardType = CardType>(message: unknown, type?: Type): message is Card<Type> {
  if (!(message instanceof ChatMessage)) return false;
  const own = message.type as string;
  return type ? own === type : Object.hasOwn(CARD_MODELS, own) || featureCard(own) !== undefined;
}

export function cardById<Type extends CardType = CardType>(id: string, type?: Type): Card<Type> | undefined {
  const message: unknown = id ? game.messages.get(id) : undefined;
  return isCard(message, type) ? message : undefined;
}

export const parentOf = (card: Card): Card | undefined => cardById(card.system.linkedTo);

export const eventsOf = (card: Card): GameEvent[] => inOrder(card.system.effects).flatMap(({ events }) => events);

/** What a card changed, as far as this user may be told. */
export const effectsKnownOn = (card: Card): Card["system"]["effects"][string][] =>
  inOrder(card.system.effects).filter(({ isSecret }) => game.user.isGM || !isSecret);

/** The privacy of a card that follows from this one: the same people see both. */
export function privacyFollowing(card: Card): Privacy {
  const whisper = card.whisper.filter((id) => id !== null);
  const blind = card.blind || (isCard(card, "call") && card.system.blindAnswers);
  if (whisper.length === 0) return { whisper, blind: false };
  if (blind) return { whisper: whisper.filter((id) => game.users.get(id)?.isGM), blind };
  return { whisper: [...new Set([...whisper, ...(card.author ? [card.author.id] : [])])], blind };
}
