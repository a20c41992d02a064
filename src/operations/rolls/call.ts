import type { CharacterActor } from "../../data/actors/character.ts";
import { traitsAgainst } from "../../data/board.ts";
import { type ChallengeItem, isChallenge } from "../../data/items/challenge.ts";
import type { Card, CardData } from "../../data/messages/cards.ts";
import { findPool } from "../../data/pools.ts";
import { staysSecretInPlay } from "../../data/secrets.ts";
import { assertGm, owns } from "../../platform/documents.ts";
import { type Privacy, privacyOf } from "../../platform/generation.ts";
import { sceneStakes } from "../../platform/settings.ts";
import { ROLL_KINDS } from "../../rules/dice/record.ts";
import { Refusal } from "../../rules/refusal.ts";
import { checkCount, checkOneOf } from "../checks.ts";
import { bringIntoPlay } from "../gm/gm-requests.ts";
import { type Part, perform } from "../jobs/job.ts";
import { type Link, privacyFor } from "../jobs/post.ts";

type CallFields =
  "kind" | "stat" | "label" | "stakes" | "pool" | "threat" | "tags" | "dice" | "thorns" | "namedThorns" | "verdict";
export type CallDetails = Partial<Pick<CardData<"call">, CallFields>>;

/** Asks some characters for a roll, or with no targets whoever wants to answer. Only a quarrel is open to players. */
export async function callForRoll(
  targets: readonly CharacterActor[],
  details: CallDetails,
  link?: Link,
): Promise<Card<"call">> {
  const { steps, draft } = callOf(targets, details, link);
  return perform(steps, draft);
}

/** A call, for a job that is still to be performed. It brings the challenge that it is against into play. */
export function callOf(targets: readonly CharacterActor[], details: CallDetails, link?: Link): Part<"call"> {
  const { kind = "action", stakes = sceneStakes(), pool = "" } = details;
  checkOneOf(kind, ROLL_KINDS);
  checkCount("thorns", details.thorns ?? 0);
  checkCount("dice", details.dice ?? 2, 1);
  if (kind !== "quarrel") assertGm();
  if (kind === "quarrel" && targets.length < 2) throw new Refusal("QuarrelNeedsTwo");

  const against = findPool(pool);
  if (against?.lockedBy) throw new Refusal("PoolLocked", { name: against.name, previous: against.lockedBy });
  const challenge = isChallenge(against?.document) ? against.document : undefined;
  const steps = game.user.isGM && challenge ? bringIntoPlay([challenge]) : [];

  const { whisper, blind } = callPrivacy(targets, link);
  const named = targets.map(({ uuid, name }) => ({ uuid, name }));
  const system = { ...details, ...thornsAsTold(details, challenge), kind, stakes, targets: named, blindAnswers: blind };
  const actor = game.user.isGM ? undefined : targets.find((target) => target.isOwner);
  return { steps, draft: { type: "call", system, actor, link, privacy: { whisper, blind: false } } };
}

/** A thorn from a trait that the players may not know of is a plain thorn. */
function thornsAsTold({ thorns = 0, namedThorns = [] }: CallDetails, challenge?: ChallengeItem): CallDetails {
  const known = traitsAgainst(challenge, (part) => !staysSecretInPlay(part));
  const all = traitsAgainst(challenge);
  const told = namedThorns.filter((name) => known.includes(name) || !all.includes(name));
  return { thorns: thorns + namedThorns.length - told.length, namedThorns: told };
}

/** A private call still reaches the GMs and the players who must answer it. */
function callPrivacy(targets: readonly CharacterActor[], link?: Link): Privacy {
  const privacy = privacyFor(link);
  if (privacy.whisper.length === 0) return privacy;
  const isAsked = (user: User): boolean => targets.length === 0 || targets.some((target) => owns(user, target));
  const asked = game.users.filter(isAsked).map(({ id }) => id);
  return { whisper: [...new Set([...privacyOf("gm").whisper, ...privacy.whisper, ...asked])], blind: privacy.blind };
}
