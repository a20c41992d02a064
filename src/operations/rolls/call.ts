import { type CharacterActor, characterAt, myCharacters } from "../../data/actors/character.ts";
import { traitsAgainst } from "../../data/board.ts";
import { type ChallengeItem, isChallenge } from "../../data/items/challenge.ts";
import type { Card, CardData } from "../../data/messages/cards.ts";
import { inSlot, isUndone, linkedTo } from "../../data/messages/links.ts";
import { answerSlot, answersTo } from "../../data/messages/results.ts";
import { findPool } from "../../data/pools.ts";
import { staysSecretInPlay } from "../../data/secrets.ts";
import { assertGm, owns, updatePaths } from "../../platform/documents.ts";
import { type Privacy, privacyOf } from "../../platform/generation.ts";
import { sceneStakes } from "../../platform/settings.ts";
import type { Stakes } from "../../rules/character/stakes.ts";
import { ROLL_KINDS, usesStat } from "../../rules/dice/record.ts";
import { Refusal } from "../../rules/refusal.ts";
import { checkCount, checkOneOf } from "../checks.ts";
import { bringIntoPlay } from "../gm/gm-requests.ts";
import { type Part, perform } from "../jobs/job.ts";
import { type Link, privacyFor } from "../jobs/post.ts";
import type { RollOrder } from "./roll.ts";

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

/** The characters that this user can still answer a call with. */
export function answerableBy(call: Card<"call">): CharacterActor[] {
  const { targets, kind, verdict } = call.system;
  const isClosed = linkedTo(call).some(
    ({ type, system }) => type !== "roll" && type !== "assist" && system.slot !== "",
  );
  if (verdict || isUndone(call) || (isClosed && (kind === "quarrel" || kind === "montage"))) return [];
  const named = targets.flatMap(({ uuid }) => characterAt(uuid) ?? []).filter((actor) => actor.isOwner);
  const joiners = targets.length === 0 || kind === "quarrel" ? myCharacters() : [];
  const assisting = answersTo(call).flatMap((answer) => linkedTo(answer, "assist").map(({ system }) => system.actor));
  const pledged = linkedTo(call, "assist").map(({ system }) => system.actor);
  const helpers = kind === "quarrel" ? [...pledged, ...assisting] : pledged;
  return [...new Set([...named, ...joiners])].filter(
    ({ uuid }) => !inSlot(call, answerSlot(uuid)) && !helpers.includes(uuid),
  );
}

/** The roll that answers a call, before the player's own choices. */
export function orderFor(call: Card<"call">, actor: CharacterActor): RollOrder {
  const { kind, stat, label, stakes, pool, threat, tags, dice, thorns, namedThorns } = call.system;
  return {
    ...{ kind, label, stakes, threat, tags, thorns, namedThorns },
    ...(usesStat(kind) ? { stat: stat || null } : { dice }),
    // A montage rolls its pool once, for the whole group, from the call.
    pool: kind === "montage" ? "" : pool,
    link: { card: call, slot: answerSlot(actor.uuid) },
  };
}

/** Changes the stakes of the rolls that have not been made yet. */
export async function changeStakes(call: Card<"call">, stakes: Stakes): Promise<void> {
  assertGm();
  await updatePaths(call, { "system.stakes": stakes });
}
