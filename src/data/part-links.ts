/** How the parts of one actor, or the world's loose pools, bear on one another. */
import { type ChallengeItem, challengesBeside, hasRunOut, isOvercome, lockingLink } from "./items/challenge.ts";

const pointingAt = (challenge: ChallengeItem, link: "triggers" | "guards"): ChallengeItem[] =>
  challengesBeside(challenge).filter(({ system }) => system[link].includes(challenge.id ?? ""));

/** The parts that still stand between the players and this one. */
export const guardsOf = (challenge: ChallengeItem): ChallengeItem[] =>
  challenge.parent ? pointingAt(challenge, "guards").filter((guard) => !isOvercome(guard) && !lockingLink(guard)) : [];

/** A pressure pool that others trigger is dormant until one of them has, or until it loses a die. */
export function awaitedTrigger(challenge: ChallengeItem): ChallengeItem | undefined {
  const { kind, pool } = challenge.system;
  if (!challenge.parent || kind !== "pressure" || pool.value !== pool.max || hasRunOut(challenge)) return undefined;
  const triggers = pointingAt(challenge, "triggers");
  // Where pools trigger one another in a ring, the first of them starts the ring.
  return triggers.some(hasRunOut) ? undefined : triggers.find(({ sort }) => sort < challenge.sort);
}
