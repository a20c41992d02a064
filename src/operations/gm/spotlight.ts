import { type CharacterActor, partyCharacters } from "../../data/actors/character.ts";
import { isCard } from "../../data/messages/cards.ts";
import { isUndone, opensScene } from "../../data/messages/links.ts";
import { assertGm } from "../../platform/documents.ts";
import { SYSTEM_ID } from "../../platform/system.ts";

const startsScene = (message: unknown): boolean => isCard(message) && opensScene(message) && !isUndone(message);

/** How often each of the party has acted in this scene. A defense, or a roll for one's fate, is not one's own move. */
export function actionCounts(): Map<CharacterActor, number> {
  const log: unknown[] = game.messages.contents;
  const actors = log.slice(log.findLastIndex(startsScene) + 1).flatMap((card) => {
    const isOwnMove =
      isCard(card, "assist") || (isCard(card, "roll") && !["defense", "dropped"].includes(card.system.kind));
    return isOwnMove && !isUndone(card) ? card.system.actor : [];
  });
  return new Map(partyCharacters().map((actor) => [actor, actors.filter((uuid) => uuid === actor.uuid).length]));
}

/** Shows everyone whose moment it is. With no character, it is nobody's. */
export async function pointSpotlight(actor?: CharacterActor): Promise<void> {
  assertGm();
  await game.settings.set(SYSTEM_ID, "spotlight", actor?.uuid ?? "");
}
