/** What the tokens on the map say: which of them stand for an actor, and which this user has selected or targeted. */
import type { GameDocument } from "../platform/documents.ts";
import { type CharacterActor, isCharacter, myCharacters } from "./actors/character.ts";

export type Token = TokenDocument.Implementation;

export const isInActiveScene = (token: Token): boolean => token.parent?.active === true;

/** The tokens of a world actor, in every scene. */
export const tokensOf = (actor: Actor.Implementation): Token[] =>
  game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorId }) => actorId === actor.id));

export const hasTokens = (document: GameDocument): boolean =>
  document instanceof Actor && tokensOf(document).length > 0;

/** The canvas can be switched off. */
export const selectedActors = (): Actor.Implementation[] =>
  (canvas.tokens?.controlled ?? []).flatMap(({ actor }) => actor ?? []);

export const targetedActors = (): Actor.Implementation[] => [...game.user.targets].flatMap(({ actor }) => actor ?? []);

/** Who rolls where nothing else says: the character whose token is selected, or else this user's own. */
export function actingCharacter(): CharacterActor | undefined {
  const selected = (selectedActors() as unknown[]).filter(isCharacter).find(({ isOwner }) => isOwner);
  return selected ?? myCharacters()[0];
}
