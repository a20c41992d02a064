/** Damage as talents see it: what a character has, what a hit did, and what one character does to another. */
import type { Character } from "../character/character.ts";
import { type Consequence, inflict, treat } from "../character/damage.ts";
import { gainSpark } from "../character/spark.ts";
import { harmOf, HARMS, type Stat, STATS } from "../character/stats.ts";
import type { Outcome } from "../dice/outcome.ts";
import type { Edition } from "../editions.ts";
import type { GameEvent } from "../events.ts";
import { nextSort } from "../keyed-list.ts";
import type { Taken } from "./amendments.ts";
import type { Slot } from "./counters.ts";
import type { Damage } from "./schema.ts";

/** Damage that has just been applied. */
export interface Hit {
  consequence: Consequence;
  /** What `inflict` returned. Negating the hit takes exactly this back. */
  events: readonly GameEvent[];
  /** The id that `inflict` was given. */
  id: string;
  /** The id of the character who took it. Without one, the bearer did. */
  victim?: string;
  /** The outcome of the roll that it followed from, if it followed from one. */
  outcome?: Outcome;
  /** The offers already taken in answer. */
  taken?: readonly Taken[];
  negated?: boolean;
}

export type CharacterChange =
  | { type: "spark"; n: number }
  | { type: "clear"; damage: Damage; stat?: Stat; condition?: string }
  | { type: "take"; consequence: Consequence }
  | { type: "setup"; label: string };

/** What a talent does to a character or to a pool of theirs, in a form that can be sent to whoever writes to them. */
export type SheetChange = CharacterChange | { type: "diminish"; pool: Slot; faces: number[] };

export const markedStats = ({ stats }: Character): Stat[] => STATS.filter((stat) => stats[stat].marked);

export function damageOf(character: Character): Damage[] {
  return [
    ...(markedStats(character).length > 0 ? ["mark" as const] : []),
    ...HARMS.filter((harm) => character.harm[harm]),
  ];
}

/** What was dealt, and all that it climbed to on the ladder. */
export function damageIn({ consequence, events }: Hit): Damage[] {
  return [
    consequence.type === "harm" ? consequence.harm : consequence.type,
    ...events.flatMap((event): Damage[] => {
      if (event.type === "markOverflowed") return [harmOf(event.stat)];
      if (event.type === "harmed") return [event.harm];
      return event.type === "dropped" ? ["dropped"] : [];
    }),
  ];
}

export const isOwnHit = ({ victim }: Hit, bearer: { id: string }): boolean => (victim ?? bearer.id) === bearer.id;

/** The changes that take back exactly what a hit did. */
export function reversalOf({ events, id }: Hit): CharacterChange[] {
  return events.flatMap((event): CharacterChange[] => {
    if (event.type === "marked") return [{ type: "clear", damage: "mark", stat: event.stat }];
    if (event.type === "harmed") return [{ type: "clear", damage: event.harm }];
    if (event.type === "dropped") return [{ type: "clear", damage: "dropped" }];
    return event.type === "conditionTaken" ? [{ type: "clear", damage: "condition", condition: id }] : [];
  });
}

export function undoHit(character: Character, hit: Hit): void {
  for (const change of reversalOf(hit)) applySheetChange(character, change, hit.id);
}

function clearCondition({ conditions }: Character, id: string): GameEvent[] {
  const condition = Object.hasOwn(conditions, id) ? conditions[id] : undefined;
  Reflect.deleteProperty(conditions, id);
  return condition ? [{ type: "conditionCleared", condition: condition.name }] : [];
}

function clear(character: Character, damage: Damage, stat = markedStats(character)[0]): GameEvent[] {
  if (damage === "vex" || damage === "condition") return [];
  if (damage !== "mark") return character.harm[damage] ? treat(character, damage) : [];
  if (!stat || !character.stats[stat].marked) return [];
  character.stats[stat].marked = false;
  return [{ type: "markCleared", stat }];
}

/** Returns no event when there was nothing to change. A setup or a condition is stored under `id`. */
export function applySheetChange(
  character: Character,
  change: CharacterChange,
  id: string,
  edition?: Edition,
): GameEvent[] {
  switch (change.type) {
    case "spark": {
      if (change.n >= 0) return Array.from({ length: change.n }).flatMap(() => gainSpark(character));
      const count = Math.min(-change.n, character.spark.value);
      character.spark.value -= count;
      return count > 0 ? [{ type: "sparkSpent", count }] : [];
    }
    case "clear":
      return change.condition
        ? clearCondition(character, change.condition)
        : clear(character, change.damage, change.stat);
    case "take":
      return inflict(character, change.consequence, id, edition);
    case "setup":
      character.setups[id] = { label: change.label, lastsScene: false, sort: nextSort(character.setups) };
      return [{ type: "setupGained", label: change.label }];
  }
}
