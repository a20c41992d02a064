/** What the characters have chosen on a downtime's card, and what they have to choose from. */
import { type CharacterActor, characterAt } from "../../../data/actors/character.ts";
import { type ChallengeItem, worldChallenges } from "../../../data/items/challenge.ts";
import { isTreasure, type TreasureItem } from "../../../data/items/treasure.ts";
import type { Card } from "../../../data/messages/cards.ts";
import { inSlot, slotFor } from "../../../data/messages/links.ts";
import { SYSTEM_ID } from "../../../platform/system.ts";
import { readAs } from "../../../rules/schemas.ts";
import { membersOf, unspentTreasures, visibleParties } from "../../party/data/party.ts";
import { type Choice, choiceSchema } from "../rules/downtime.ts";

export const BOOKED_SLOT = "booked";
export const TURNS = ["first", "second"] as const;
export type Turn = (typeof TURNS)[number];

export const choosersOn = (card: Card<"downtime">): CharacterActor[] =>
  card.system.targets.flatMap((uuid) => characterAt(uuid) ?? []);

export function choiceOn(card: Card<"downtime">, { uuid }: CharacterActor, turn: Turn): Choice | undefined {
  const answer = inSlot(card, slotFor(turn, uuid), "downtimeChoice");
  return answer?.system.actor === uuid ? readAs(choiceSchema, answer.system.choice) : undefined;
}

/** A second action whose first has been undone is the only one, and costs nothing. */
export function choicesOn(card: Card<"downtime">, actor: CharacterActor): Choice[] {
  const [first, second] = TURNS.flatMap((turn) => choiceOn(card, actor, turn) ?? []);
  if (!first) return [];
  return [{ ...first, treasure: undefined }, ...(second?.treasure && second.action !== first.action ? [second] : [])];
}

export function treasuresOf(actor: CharacterActor): TreasureItem[] {
  const shared = visibleParties().filter((party) => membersOf(party).includes(actor));
  return [...(actor.items.contents as unknown[]).filter(isTreasure), ...shared.flatMap(unspentTreasures)];
}

/** Those that nobody has already promised to sell on this card. */
export function treasuresLeft(card: Card<"downtime">, actor: CharacterActor): TreasureItem[] {
  const promised = choosersOn(card).map((each) => choiceOn(card, each, "second")?.treasure);
  return treasuresOf(actor).filter(({ uuid }) => !promised.includes(uuid));
}

/** A goal is an ordinary task pool of the world, which says whose it is. */
export const goalsOf = ({ uuid }: CharacterActor): ChallengeItem[] =>
  worldChallenges().filter(
    (pool) => pool.system.pool.value > 0 && foundry.utils.getProperty(pool, `flags.${SYSTEM_ID}.goalOf`) === uuid,
  );
