/** The crucible's and the ritual's cards, and what they work out from the world. */
import { count, json, list, text } from "../../../data/fields.ts";
import { type ChallengeItem, isChallenge } from "../../../data/items/challenge.ts";
import { common } from "../../../data/messages/card-data.ts";
import { type Card, cardById } from "../../../data/messages/cards.ts";
import { derivedId } from "../../../platform/ids.ts";
import type { Draw } from "../../../rules/crucible.ts";
import { MAX_DICE } from "../../../rules/dice/faces.ts";

import TypeDataModel = foundry.abstract.TypeDataModel;

const crucibleSchema = () => ({ ...common(), name: text(), draws: list(json<Draw>()) });

export class CrucibleData extends TypeDataModel<ReturnType<typeof crucibleSchema>, ChatMessage.Implementation> {
  static override defineSchema = crucibleSchema;
}

const ritualSchema = () => ({ ...common(), source: text(), anchors: list(text()), dice: count(1, MAX_DICE) });

export class RitualData extends TypeDataModel<ReturnType<typeof ritualSchema>, ChatMessage.Implementation> {
  static override defineSchema = ritualSchema;
}

export const readersCopyId = (card: Card): string => derivedId(card.id, "reader", game.user.id);

/** The card that holds this user's picks: the card itself if they rolled it, or else their copy, if they have one. */
export function readersCopy(card: Card<"crucible">): Card<"crucible"> | undefined {
  return [card, cardById(readersCopyId(card), "crucible")].find((each) => each?.isAuthor);
}

export const invocationId = (card: Pick<Card, "id">): string => derivedId(card.id, "invocation");

export function invocationOf(card: Card<"ritual">): ChallengeItem | undefined {
  const item: unknown = game.items.get(invocationId(card));
  return isChallenge(item) ? item : undefined;
}
