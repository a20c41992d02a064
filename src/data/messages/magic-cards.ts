/** What the crucible's and the ritual's cards work out from the world. */
import { derivedId } from "../../platform/ids.ts";
import { type ChallengeItem, isChallenge } from "../items/challenge.ts";
import { type Card, cardById } from "./cards.ts";

export const readersCopyId = (card: Card): string => derivedId(card.id, "reader", game.user.id);

/** The card that holds this user's picks: the card itself if they rolled it, or else their copy, if they have one. */
export function readersCopy(card: Card<"crucible">): Card<"crucible"> | undefined {
  return [card, cardById(readersCopyId(card), "crucible")].find((each) => each?.isAuthor);
}

export const invocationId = (card: Card): string => derivedId(card.id, "invocation");

export function invocationOf(card: Card<"ritual">): ChallengeItem | undefined {
  const item: unknown = game.items.get(invocationId(card));
  return isChallenge(item) ? item : undefined;
}
