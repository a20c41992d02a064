import { type Edition, EDITIONS, FIRST_EDITION } from "../editions.ts";
import type { GameEvent } from "../events.ts";
import { nextSort } from "../keyed-list.ts";
import type { Character, ConditionDuration } from "./character.ts";
import { type Harm, harmOf, type Stat, type StatHarm } from "./stats.ts";

export const VEX_RESPONSES = ["fight", "flight", "freeze", "freakout"] as const;
export const ENDINGS = ["sacrifice", "retirement", "anotherEnd"] as const;

/** One thing that Hit Hard can do to a character. Severe harm, as at high stakes, also leaves them desperate. */
export type Consequence =
  | { type: "mark"; stat: Stat }
  | { type: "harm"; harm: StatHarm; severe?: boolean }
  | { type: "dropped" }
  | { type: "vex" }
  | { type: "condition"; name: string; duration: ConditionDuration; dice: number; fate: string };

/** Applies a consequence through the ladder of mark, harm, desperate and dropped. A condition is stored under `id`. */
export function inflict(character: Character, consequence: Consequence, id: string, edition?: Edition): GameEvent[] {
  switch (consequence.type) {
    case "mark":
      return takeMark(character, consequence.stat, edition);
    case "harm":
      return takeHarm(character, consequence.harm, edition, consequence.severe);
    case "dropped":
      return drop(character);
    case "vex":
      return [{ type: "vexed" }];
    case "condition": {
      const { name, duration, dice, fate } = consequence;
      const sort = nextSort(character.conditions);
      character.conditions[id] = { name, duration, fate, pool: { value: dice, max: dice }, sort };
      return [{ type: "conditionTaken", condition: name, duration }];
    }
  }
}

export function takeMark(character: Character, stat: Stat, edition?: Edition): GameEvent[] {
  if (character.isSide) return takeHarm(character, harmOf(stat), edition);
  if (character.stats[stat].marked)
    return [{ type: "markOverflowed", stat }, ...takeHarm(character, harmOf(stat), edition)];
  character.stats[stat].marked = true;
  return [{ type: "marked", stat }];
}

function takeHarm(
  character: Character,
  harm: StatHarm,
  { anyHarmDrops } = EDITIONS[FIRST_EDITION],
  severe = false,
): GameEvent[] {
  const hadIt = character.harm[harm];
  if (character.harm.desperate && (anyHarmDrops || hadIt || severe)) return drop(character);
  character.harm[harm] = true;
  const events: GameEvent[] = [{ type: hadIt ? "harmRepeated" : "harmed", harm }];
  if (hadIt || severe) {
    character.harm.desperate = true;
    events.push({ type: "harmed", harm: "desperate" });
  }
  return events;
}

function drop(character: Character): GameEvent[] {
  character.harm.dropped = true;
  character.fateSettled = false;
  return [{ type: "dropped" }];
}

/** One treatment clears one harm. Desperate stays until it is itself treated. */
export function treat(character: Character, harm: Harm): GameEvent[] {
  character.harm[harm] = false;
  return [{ type: "harmCleared", harm }];
}
