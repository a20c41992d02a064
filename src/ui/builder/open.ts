/** The ways in to the builder and the level-up prompt, which are one download. */
import type { CharacterActor } from "../../data/actors/character.ts";

export const openBuilder = async (actor: CharacterActor): Promise<unknown> =>
  (await import("./index.ts")).showBuilder(actor);
export const openLevelUp = async (actor: CharacterActor, lastLevel?: number): Promise<unknown> =>
  (await import("./index.ts")).showLevelUp(actor, lastLevel);
