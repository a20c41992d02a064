/** Which challenges the world has, wherever they are kept, and what the table calls them. */
import { textsOf } from "../rules/keyed-list.ts";
import { isOpposition, type OppositionActor } from "./actors/opposition.ts";
import { type ChallengeItem, isChallenge, worldChallenges } from "./items/challenge.ts";

export const partsOf = (actor: Actor.Implementation): ChallengeItem[] =>
  (actor.items.contents as unknown[]).filter(isChallenge).sort((a, b) => a.sort - b.sort);

const isOwnCopy = (token: TokenDocument.Implementation): boolean =>
  !token.actorLink && isOpposition(token.baseActor, "monster");

/** Every monster, encounter and faction. A monster that has unlinked tokens is there as each of them, and not as itself. */
export function allOpposition(): OppositionActor[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(isOwnCopy));
  const originals = game.actors.filter(({ id }) => !tokens.some(({ actorId }) => actorId === id));
  return [...originals, ...tokens.map(({ actor }) => actor)].filter((actor: unknown) => isOpposition(actor));
}

/** The world's own challenge items, and those of its actors that are in play. */
export const challengesAtHand = (): ChallengeItem[] => [
  ...worldChallenges(),
  ...allOpposition().flatMap((actor) => partsOf(actor).filter(({ system }) => system.inPlay)),
];

export const challengesInPlay = (): ChallengeItem[] => challengesAtHand().filter(({ system }) => system.inPlay);

function numbered<Named extends { name: string }>(one: Named, all: Named[]): string {
  const namesakes = all.filter(({ name }) => name === one.name);
  return namesakes.length > 1 ? `${one.name} ${namesakes.indexOf(one) + 1}` : one.name;
}

/** A token's actor goes by the token's name, with a number if its scene has several. */
export function holderName({ token, name }: Actor.Implementation): string {
  return token ? numbered(token, token.parent?.tokens.contents ?? []) : name;
}

/** Its name among the other parts of its actor. Waves that share a name are numbered. */
export function partName(challenge: ChallengeItem): string {
  const { parent } = challenge;
  if (!parent) return challenge.name;
  const parts = partsOf(parent);
  return isOpposition(parent, "monster") && parts.length === 1 ? holderName(parent) : numbered(challenge, parts);
}

/** Its name on a card or in a list, where nothing else shows whose goal, or which token's part, it is. */
export function challengeName(challenge: ChallengeItem): string {
  const { parent } = challenge;
  const needsHolder = parent && (isOpposition(parent, "faction") || (parent.token && partsOf(parent).length > 1));
  return needsHolder ? `${holderName(parent)}: ${partName(challenge)}` : partName(challenge);
}

/** The traits that may put a thorn on a roll: the challenge's own, then the features of every battleground in play. */
export function traitsAgainst(challenge?: ChallengeItem): string[] {
  const holders = [challenge, ...challengesInPlay()].flatMap((each) =>
    each && (game.user.isGM || !each.system.hidden) ? [each.parent] : [],
  );
  const features = holders.flatMap((holder) =>
    isOpposition(holder, "encounter") ? textsOf(holder.system.features) : [],
  );
  return [...new Set([...(challenge ? textsOf(challenge.system.traits) : []), ...features])];
}
