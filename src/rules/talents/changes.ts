import type { ArcanaKind } from "../content.ts";
import { DIE_SIDES, isCount } from "../dice/faces.ts";
import type { GameEvent } from "../events.ts";
import type { Amendment, Taken } from "./amendments.ts";
import { badInput } from "./bad-input.ts";
import type { Held } from "./counters.ts";
import type { SheetChange } from "./damage.ts";
import type { OfferInput } from "./input.ts";
import type { MomentFacts } from "./moment.ts";
import type { RollStart } from "./options.ts";
import type { ArcanaTier } from "./schema.ts";
import type { Bearer } from "./talent.ts";

/** What taking offers did, split by who is changed. All but `events` is the caller's to do. */
export interface Changes {
  /** What happened to the bearer's character and talents. */
  events: GameEvent[];
  taken: Taken[];
  /** For `applySheetChange` on other characters. */
  others: { character: string; change: SheetChange }[];
  /** To add to the GM's suspense. */
  suspense: number;
  /** To add to a foe's own suspense, or to the GM's when the foe has none. */
  foeSuspense: number;
  /** Dice to add to the pool that the card threw. Negative to take some. */
  poolChange: number;
  /** How many times to throw a related task pool. */
  poolRolls: number;
  /** Keys of crucibles to roll. */
  crucibles: string[];
  /** Arcana to create for the bearer. */
  arcana: { tier: ArcanaTier; kind: ArcanaKind; touchstones?: string[]; name?: string }[];
  /** Ids of the bearer's arcana to delete. */
  destroyed: string[];
  /** Whether the hit was taken back. */
  negated: boolean;
  /** To post, linked to the card. */
  amendment?: Amendment;
  /** A roll dialog to open. */
  start?: RollStart;
}

export interface OfferResult extends Changes {
  /** The bearer after the `events`. The one that was handed in is left as it was. */
  bearer: Bearer;
}

/** What arrives with a request: its id, which names whatever it creates, and the d6 faces rolled for it. */
export interface Throw {
  id: string;
  dice?: readonly number[];
}

/** One offer in the course of being taken. */
export interface Taking {
  held: Held;
  facts: MomentFacts;
  input: OfferInput;
  id: string;
  changes: Changes;
  throwDice: (count: number) => number[];
}

export const noChanges = (): Changes => ({
  events: [],
  taken: [],
  others: [],
  suspense: 0,
  foeSuspense: 0,
  poolChange: 0,
  poolRolls: 0,
  crucibles: [],
  arcana: [],
  destroyed: [],
  negated: false,
});

/** Hands out the faces in order. Spare ones are ignored, since a pool may have shrunk after they were rolled. */
export function dealer(faces: readonly number[] = []): (count: number) => number[] {
  let dealt = 0;
  return (count) => {
    const next = faces.slice(dealt, (dealt += count));
    return next.length === count && next.every((face) => isCount(face, 1, DIE_SIDES)) ? next : badInput("dice");
  };
}
