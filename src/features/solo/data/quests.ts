/** A quest is an encounter with a flag. Its task pools are its arcs, and its pressure pools are its peril. */
import { type CharacterActor, playerCharacters } from "../../../data/actors/character.ts";
import { isOpposition, type OppositionActor } from "../../../data/actors/opposition.ts";
import { challengesInPlay, isInPlay } from "../../../data/board.ts";
import { type ChallengeItem, isOvercome, lockingLink, partsOf } from "../../../data/items/challenge.ts";
import { storedSuspense } from "../../../platform/settings.ts";
import { SYSTEM_ID } from "../../../platform/system.ts";
import type { StateOfPlay } from "../rules/guardrails.ts";
import { type Standing, standingOf } from "../rules/quests.ts";

export interface Quest {
  actor: OppositionActor<"encounter">;
  arcs: ChallengeItem[];
  peril: ChallengeItem[];
  standing: Standing;
}

export function questOf(actor: unknown): Quest | undefined {
  if (!isOpposition(actor, "encounter") || !foundry.utils.getProperty(actor, `flags.${SYSTEM_ID}.quest`))
    return undefined;
  const parts = partsOf(actor);
  const arcs = parts.filter(({ system }) => system.kind === "task");
  const peril = parts.filter(({ system }) => system.kind === "pressure");
  const dice = (pools: ChallengeItem[]): number[] => pools.map(({ system }) => system.pool.value);
  const hasFailed = arcs.some(({ system }) => system.failed);
  return { actor, arcs, peril, standing: standingOf(dice(arcs), dice(peril), hasFailed) };
}

export const allQuests = (): Quest[] => game.actors.contents.flatMap((actor) => questOf(actor) ?? []);

export const openQuests = (): Quest[] =>
  allQuests().filter(({ standing, arcs }) => standing === "open" && arcs.some(isInPlay));

export const rollable = (pools: readonly ChallengeItem[]): ChallengeItem[] =>
  pools.filter((pool) => pool.system.pool.value > 0 && !lockingLink(pool));

/** The full characters, who take a quest's XP. This user's own comes first. */
export const mainCharacters = (): CharacterActor[] =>
  playerCharacters()
    .filter(({ system }) => !system.isSide)
    .sort((a, b) => Number(b === game.user.character) - Number(a === game.user.character));

/** One whom nobody plays, and who has a main character to stand beside. */
export function mayBecomeSide(actor: CharacterActor): boolean {
  const mains = mainCharacters();
  return !actor.system.isSide && mains.length > 0 && !mains.includes(actor);
}

/** A quest's pools outlast every scene, so they are no challenge in this one. */
export function stateOfPlay(): StateOfPlay {
  const isChallenging = (part: ChallengeItem): boolean =>
    part.system.kind === "task" && !part.system.failed && !isOvercome(part) && !questOf(part.parent);
  return {
    hasChallenge: challengesInPlay().some(isChallenging),
    isLastArc: openQuests().some(({ arcs }) => arcs.filter((arc) => !isOvercome(arc)).length === 1),
    suspense: storedSuspense().value,
  };
}
