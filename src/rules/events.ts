import type { ConditionDuration } from "./character/character.ts";
import type { Consequence } from "./character/damage.ts";
import type { Harm, Stat } from "./character/stats.ts";
import type { PoolKind } from "./dice/pool.ts";
import type { SheetChange } from "./talents/damage.ts";
import type { TalentEvent } from "./talents/events.ts";

/** What an offer does to a store other than its own character's. */
export interface OfferDue {
  address: string;
  change: SheetChange | { type: "suspense"; by: number } | { type: "pool"; card: string; by: number };
}

/** Kept for the program, and never shown. A hit is followed by the `length` events that it caused. */
export type SilentEvent =
  { type: "hit"; consequence: Consequence; id: string; length: number } | { type: "owed"; debts: OfferDue[] };

/** One stored value that an undo dealt with. */
export interface UndoFact {
  path: string;
  /** The name of the entry, tracker or document that it is part of. */
  label?: string | undefined;
  /** What it was before the card that is undone. */
  value?: number | boolean;
  isDice?: boolean;
  /** For a whole entry or document, whether it was there before that card. */
  isThere?: boolean;
}

/** Undo notes in stored worlds still hold these. */
type OlderUndoEvent = { type: "restored" | "leftAlone"; paths: string[] } | { type: "undoExpired" };

/** A feature adds its own events to this by declaring it again. */
export interface FeatureEvents {}

/** Something that happened to a character, a pool or suspense. Cards store these and put them into words. */
export type GameEvent =
  | FeatureEvents[keyof FeatureEvents]
  | TalentEvent
  | SilentEvent
  | { type: "sparkGained" | "storyReset" | "storySpent" | "levelReached"; to: number }
  | { type: "xpGained"; count: number; to: number }
  | { type: "sparkSpent"; count: number }
  | { type: "sparkLost" | "disasterSpark" | "disasterSparkLost" | "disasterSparkReturned" | "disasterSparkSpent" }
  | { type: "marked" | "markOverflowed" | "markCleared"; stat: Stat }
  | { type: "harmed" | "harmRepeated" | "harmCleared"; harm: Harm }
  | { type: "dropped" | "fateDue" | "vexed" | "setupGone" }
  | { type: "conditionTaken"; condition: string; duration: ConditionDuration }
  | { type: "bondChanged"; bond: string }
  | { type: "conditionCleared"; condition: string }
  | { type: "fateArrived"; condition: string; fate: string }
  | { type: "setupGained" | "setupUsed" | "setupEnded" | "expired"; label: string }
  | { type: "poolThrown" | "poolChanged" | "headsChanged"; pool: string; from: number; to: number }
  | { type: "poolEmptied"; pool: string; kind?: PoolKind; fate?: string }
  | { type: "poolUnlocked" | "failStateReached"; pool: string }
  | { type: "suspenseChanged" | "ownSuspenseSpent"; from: number; to: number }
  | { type: "itemReceived"; item: string }
  | ({ type: "putBack" | "leftAsItIs" } & UndoFact)
  | OlderUndoEvent;
