import type { ConditionDuration } from "./character/character.ts";
import type { Consequence } from "./character/damage.ts";
import type { Harm, Stat } from "./character/stats.ts";
import type { MoveEvent } from "./moves/sheet.ts";
import type { SheetChange } from "./talents/damage.ts";
import type { TalentEvent } from "./talents/events.ts";

/** What an offer does to a store other than its own character's. */
export interface Debt {
  address: string;
  change: SheetChange | { type: "suspense"; by: number } | { type: "pool"; card: string; by: number };
}

/** Kept for the program, and never shown. A hit is followed by the `length` events that it caused. */
export type SilentEvent =
  { type: "hit"; consequence: Consequence; id: string; length: number } | { type: "owed"; debts: Debt[] };

/** Something that happened to a character, a pool or suspense. Cards store these and put them into words. */
export type GameEvent =
  | MoveEvent
  | TalentEvent
  | SilentEvent
  | { type: "sparkGained" | "storyReset" | "storySpent" | "levelReached"; to: number }
  | { type: "xpGained"; count: number; to: number }
  | { type: "treasureSold"; treasure: string }
  | { type: "groupArcResolved" }
  | { type: "sparkSpent"; count: number }
  | { type: "sparkLost" | "disasterSpark" | "disasterSparkLost" | "disasterSparkReturned" }
  | { type: "marked" | "markOverflowed" | "markCleared"; stat: Stat }
  | { type: "harmed" | "harmRepeated" | "harmCleared"; harm: Harm }
  | { type: "dropped" | "fateDue" | "vexed" | "undoExpired" }
  | { type: "conditionTaken"; condition: string; duration: ConditionDuration }
  | { type: "bondChanged"; bond: string }
  | { type: "conditionCleared"; condition: string }
  | { type: "fateArrived"; condition: string; fate: string }
  | { type: "setupGained" | "setupUsed" | "setupEnded" | "expired"; label: string }
  | { type: "poolThrown" | "poolChanged" | "headsChanged"; pool: string; from: number; to: number }
  | { type: "poolEmptied" | "poolUnlocked" | "failStateReached"; pool: string }
  | { type: "suspenseChanged" | "ownSuspenseSpent"; from: number; to: number }
  | { type: "restored" | "leftAlone"; paths: string[] };
