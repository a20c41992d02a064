import type { GameEvent } from "../events.ts";
import type { Character } from "./character.ts";
import { levelFor, type Pace } from "./level.ts";
import { gainSpark, STORY_PER_SESSION } from "./spark.ts";
import { HARMS, STATS } from "./stats.ts";

/** A dropped character is back. One who has not yet learnt their fate now must. */
function wake(character: Character): GameEvent[] {
  const { harm, fateSettled } = character;
  const wasDropped = harm.dropped;
  harm.dropped = character.fateSettled = false;
  return wasDropped ? [fateSettled ? { type: "harmCleared", harm: "dropped" } : { type: "fateDue" }] : [];
}

/** Setups lapse, and a dropped character is back with their harm. */
export function endScene(character: Character): GameEvent[] {
  const events: GameEvent[] = Object.values(character.setups).map(({ label }) => ({ type: "setupEnded", label }));
  character.setups = {};
  return [...events, ...wake(character)];
}

/** The first session has no recap, and so no spark. Damage is untouched. */
export function startSession(character: Character, { first = false } = {}): GameEvent[] {
  character.story.value = STORY_PER_SESSION;
  return [...(first ? [] : gainSpark(character)), { type: "storyReset", to: STORY_PER_SESSION }];
}

/** Clears every mark and all harm, and refills nothing. A dropped character's fate is still to be learnt. */
export function rest(character: Character): GameEvent[] {
  const events = wake(character);
  for (const stat of STATS.filter((key) => character.stats[key].marked)) {
    character.stats[stat].marked = false;
    events.push({ type: "markCleared", stat });
  }
  for (const harm of HARMS.filter((key) => character.harm[key])) {
    character.harm[harm] = false;
    events.push({ type: "harmCleared", harm });
  }
  return events;
}

/** Ends the scene, rests, and clears the conditions with these ids. The caller refills story and talents. */
export function takeDowntime(character: Character, cured: readonly string[]): GameEvent[] {
  const events = [...endScene(character), ...rest(character)];
  for (const [id, { name }] of Object.entries(character.conditions)) {
    if (!cured.includes(id)) continue;
    Reflect.deleteProperty(character.conditions, id);
    events.push({ type: "conditionCleared", condition: name });
  }
  return events;
}

export function gainXp(character: { xp: number; isSide?: boolean }, count: number, pace: Pace): GameEvent[] {
  if (character.isSide) return [];
  const before = levelFor(character.xp, pace);
  character.xp += count;
  const level = levelFor(character.xp, pace);
  const gained: GameEvent = { type: "xpGained", count, to: character.xp };
  return level > before ? [gained, { type: "levelReached", to: level }] : [gained];
}

export const endSession = (
  character: { xp: number },
  { bonus = false, ...pace }: Pace & { bonus?: boolean } = {},
): GameEvent[] => gainXp(character, bonus ? 2 : 1, pace);
