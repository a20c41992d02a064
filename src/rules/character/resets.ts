import type { GameEvent } from "../events.ts";
import type { Character } from "./character.ts";
import { gainSpark, STORY_PER_SESSION } from "./spark.ts";

/** Setups lapse and a dropped character is back, with their harm. One who has not yet learnt their fate now must. */
export function endScene(character: Character): GameEvent[] {
  const events: GameEvent[] = Object.values(character.setups).map(({ label }) => ({ type: "setupEnded", label }));
  character.setups = {};
  if (character.harm.dropped) {
    events.push(character.fateSettled ? { type: "harmCleared", harm: "dropped" } : { type: "fateDue" });
    character.harm.dropped = false;
  }
  character.fateSettled = false;
  return events;
}

/** The first session has no recap, and so no spark. Damage is untouched. */
export function startSession(character: Character, { first = false } = {}): GameEvent[] {
  character.story.value = STORY_PER_SESSION;
  return [...(first ? [] : gainSpark(character)), { type: "storyReset", to: STORY_PER_SESSION }];
}
