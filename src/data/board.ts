/** Which challenges the world has, wherever they are kept, and what the table calls them. */
import type { GameDocument } from "../platform/documents.ts";
import { t } from "../platform/i18n.ts";
import { isSameJson } from "../rules/json.ts";
import { textsOf } from "../rules/keyed-list.ts";
import { isOpposition, type OppositionActor } from "./actors/opposition.ts";
import {
  type ChallengeItem,
  isChallenge,
  isOvercome,
  lockingLink,
  partsOf,
  worldChallenges,
} from "./items/challenge.ts";
import { guardsOf } from "./part-links.ts";
import { isKnown } from "./secrets.ts";
import { isInActiveScene, selectedActors, targetedActors, type Token, tokensOf } from "./tokens.ts";

export const isInPlay = ({ system }: ChallengeItem): boolean => system.inPlay;

export const isOwnCopy = (token: Token): boolean => !token.actorLink && isOpposition(token.baseActor, "monster");

/** A token follows its monster until it is changed, so one that waits in another scene counts only once it has been. */
function isOnBoard(token: Token): boolean {
  if (isInActiveScene(token)) return true;
  const differs = (part: ChallengeItem): boolean =>
    !isSameJson(part._source.system, token.baseActor?.items.get(part.id ?? "")?._source.system);
  return token.actor !== null && partsOf(token.actor).some((part) => isInPlay(part) && differs(part));
}

/** Every monster, encounter and faction. A monster with unlinked tokens in the active scene is there as each of them. */
export function allOpposition(): OppositionActor[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(isOwnCopy)).filter(isOnBoard);
  const replaced = new Set(tokens.filter(isInActiveScene).map(({ actorId }) => actorId));
  const originals = game.actors.filter(({ id }) => !replaced.has(id));
  return [...originals, ...tokens.map(({ actor }) => actor)].filter((actor: unknown) => isOpposition(actor));
}

/** What stands on the board for one of the GM's documents: a monster's tokens in the active scene, or else itself. */
export function standIns(target: GameDocument): GameDocument[] {
  const tokens = target instanceof Actor && !target.token && !target.pack ? tokensOf(target) : [];
  const copies = tokens.filter((token) => isOwnCopy(token) && isInActiveScene(token));
  return copies.length > 0 ? copies.flatMap(({ actor }) => actor ?? []) : [target];
}

export const partsOnBoard = (target: GameDocument): ChallengeItem[] =>
  standIns(target).flatMap((each) => (each instanceof Actor ? partsOf(each) : [each].filter(isChallenge)));

/** The world's own challenge items, and those of its actors that are in play. */
export const challengesAtHand = (): ChallengeItem[] => [
  ...worldChallenges(),
  ...allOpposition().flatMap((actor) => partsOf(actor).filter(isInPlay)),
];

export const challengesInPlay = (): ChallengeItem[] => challengesAtHand().filter(isInPlay);

/** The first open part of the foe that this user has targeted, or else selected. */
export function challengeAtStake(): ChallengeItem | undefined {
  const isOpen = (part: ChallengeItem): boolean =>
    part.system.kind === "task" && isKnown(part) && !isOvercome(part) && !lockingLink(part);
  return [...targetedActors(), ...selectedActors()].flatMap(partsOf).find(isOpen);
}

function numbered<Named extends { name: string }>(one: Named, all: Named[]): string {
  const namesakes = all.filter(({ name }) => name === one.name);
  return namesakes.length > 1 && namesakes.includes(one) ? `${one.name} ${namesakes.indexOf(one) + 1}` : one.name;
}

/** A token's actor goes by the token's name. Namesakes in one scene, or in play together, are numbered. */
export function holderName(actor: Actor.Implementation): string {
  const { token, name } = actor;
  if (token) return numbered(token, token.parent?.tokens.contents ?? []);
  return numbered(
    actor,
    game.actors.filter((other) => other.name === name && partsOf(other).some(isInPlay)),
  );
}

/** Its name among the other parts of its actor, or the other loose pools in play. */
export function partName(challenge: ChallengeItem): string {
  const { parent, name } = challenge;
  if (!parent) {
    const namesakes: unknown[] = game.items.filter((other) => other.name === name);
    return numbered(challenge, namesakes.filter(isChallenge).filter(isInPlay));
  }
  const parts = partsOf(parent);
  const standsForHolder = parts.length === 1 && (isOpposition(parent, "monster") || name === parent.name);
  return standsForHolder ? holderName(parent) : numbered(challenge, parts);
}

/** Its name on a card or in a list, where nothing else shows whose goal, or which of two foes' parts, it is. */
export function challengeName(challenge: ChallengeItem): string {
  const { parent } = challenge;
  if (!parent) return partName(challenge);
  const holder = holderName(parent);
  const isOneOfSeveral = partsOf(parent).length > 1 && (parent.token !== null || holder !== parent.name);
  return isOpposition(parent, "faction") || isOneOfSeveral ? `${holder}: ${partName(challenge)}` : partName(challenge);
}

/** The traits that may put a thorn on a roll: the challenge's own, its guards, then the features of every battleground in play. */
export function traitsAgainst(
  challenge?: ChallengeItem,
  isListed: (part: ChallengeItem) => boolean = isKnown,
): string[] {
  const own = challenge && isListed(challenge) ? [challenge] : [];
  const features = [...own, ...challengesInPlay().filter(isListed)].flatMap(({ parent }) =>
    isOpposition(parent, "encounter") ? textsOf(parent.system.features) : [],
  );
  const guards = own.flatMap(guardsOf).filter((guard) => isInPlay(guard) && isListed(guard));
  const guarded = guards.map((guard) => t("Part.guardedBy", { name: partName(guard) }));
  return [...new Set([...own.flatMap(({ system }) => textsOf(system.traits)), ...guarded, ...features])];
}
