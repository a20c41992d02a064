import type { ConditionDuration } from "./character/character.ts";
import type { Harm, Stat } from "./character/stats.ts";
import type { MoveEvent } from "./moves/sheet.ts";

/** Something that happened to a character, a pool or suspense. Cards store these and put them into words. */
export type GameEvent =
  | MoveEvent
  | { type: "sparkGained" | "storyReset" | "storySpent"; to: number }
  | { type: "sparkSpent"; count: number }
  | { type: "sparkLost" | "disasterSpark" | "disasterSparkLost" | "disasterSparkReturned" }
  | { type: "marked" | "markOverflowed" | "markCleared"; stat: Stat }
  | { type: "harmed" | "harmRepeated" | "harmCleared"; harm: Harm }
  | { type: "dropped" | "fateDue" | "vexed" | "undoExpired" }
  | { type: "conditionTaken"; condition: string; duration: ConditionDuration }
  | { type: "bondChanged"; bond: string }
  | { type: "conditionCleared"; condition: string }
  | { type: "fateArrived"; condition: string; fate: string }
  | { type: "setupGained" | "setupUsed" | "setupEnded"; label: string }
  | { type: "poolThrown" | "poolChanged"; pool: string; from: number; to: number }
  | { type: "poolEmptied" | "poolUnlocked" | "failStateReached"; pool: string }
  | { type: "suspenseChanged"; from: number; to: number }
  | { type: "restored" | "leftAlone"; paths: string[] };
