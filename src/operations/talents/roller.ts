import { type CharacterActor, partyCharacters } from "../../data/actors/character.ts";
import { bearerOf, playedItems, readingOf } from "../../data/talents.ts";
import { type Bearer, isForAllies } from "../../rules/talents/index.ts";

const ticksForAllies = (actor: CharacterActor): boolean =>
  playedItems(actor).some((item) => Object.values(readingOf(item).rules.offers ?? {}).some(isForAllies));

/** A character about to roll, with those of the party whose talents can put ticks on that roll. */
export function rollerOf(...[actor, draft]: Parameters<typeof bearerOf>): Bearer {
  const allies = partyCharacters().filter((other) => other !== actor && ticksForAllies(other));
  return { ...bearerOf(actor, draft), allies: allies.map((ally) => bearerOf(ally)) };
}
