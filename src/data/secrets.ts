/** What the players may know of the GM's things. Every card, bar, list and sheet asks here. */
import { isOpposition } from "./actors/opposition.ts";
import { type ChallengeItem, isChallenge, lockingLink, partsOf } from "./items/challenge.ts";
import { awaitedTrigger } from "./part-links.ts";
import { isInActiveScene, tokensOf } from "./tokens.ts";

export type Secrecy = "hidden" | "dormant" | "hiddenToken" | "otherScene" | "outOfPlay" | "locked" | "untriggered";

/** A monster is where its tokens are. An encounter's or a faction's token is only a marker, and counts where it is seen. */
function secrecyOfTokens(actor: Actor.Implementation): Secrecy | undefined {
  const tokens = actor.token ? [actor.token] : tokensOf(actor).filter(({ actorLink }) => actorLink);
  const here = tokens.filter(isInActiveScene);
  if (here.length > 0) return here.every(({ hidden }) => hidden) ? "hiddenToken" : undefined;
  return tokens.length > 0 && isOpposition(actor, "monster") ? "otherScene" : undefined;
}

/** Every reason that a pool or a part is kept from the players, the most lasting first. */
export function secreciesOf(challenge: ChallengeItem): Secrecy[] {
  const { parent, system, pack } = challenge;
  if (pack) return system.hidden ? ["hidden"] : [];
  const reasons: (Secrecy | false | undefined)[] = [
    system.hidden && "hidden",
    isOpposition(parent, "faction") && parent.system.dormant && "dormant",
    parent ? secrecyOfTokens(parent) : undefined,
    !system.inPlay && "outOfPlay",
    lockingLink(challenge) && "locked",
    awaitedTrigger(challenge) && "untriggered",
  ];
  return reasons.filter((reason) => typeof reason === "string");
}

/** Whether a pool, part, foe or faction must go unnamed. A foe or a faction is known once any part of it is. */
export function isSecret(document: unknown): boolean {
  if (isChallenge(document)) return secreciesOf(document).length > 0;
  return isOpposition(document) && partsOf(document).every(isSecret);
}

/** Whether it would still be secret if the GM brought it into play. */
export function staysSecretInPlay(document: unknown): boolean {
  if (isChallenge(document)) return secreciesOf(document).some((reason) => reason !== "outOfPlay");
  return isOpposition(document) && partsOf(document).every(staysSecretInPlay);
}

/** For this user. A player who owns a pool knows of it unless the GM has hidden it. */
export function isKnown(document: unknown): boolean {
  if (game.user.isGM || !isSecret(document)) return true;
  if (isChallenge(document)) return document.isOwner && !document.system.hidden;
  return isOpposition(document) && partsOf(document).some(isKnown);
}
