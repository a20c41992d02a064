import { assertFaces } from "../../../rules/dice/faces.ts";
import type { MoveResult } from "./words.ts";

/** The lowest total that gives each result. */
export interface Thresholds {
  success: number;
  tie: number;
}

export const USUAL_THRESHOLDS: Thresholds = { success: 10, tie: 7 };

export const MOST_SIDES = 100;

export function resultFor(total: number, { success, tie }: Thresholds): MoveResult {
  if (total >= success) return "success";
  return total >= tie ? "tie" : "failure";
}

/** Adds a modifier to the faces that count, and reads the total. */
export function resolveMove(roll: { dice: readonly number[]; modifier?: number; thresholds?: Thresholds }): {
  result: MoveResult;
  total: number;
} {
  const { dice, modifier = 0, thresholds = USUAL_THRESHOLDS } = roll;
  assertFaces("dice", dice, MOST_SIDES);
  if (dice.length === 0) throw new RangeError("dice must hold at least one face.");
  if (!Number.isInteger(modifier)) throw new RangeError(`modifier must be a whole number, not ${String(modifier)}.`);
  const total = dice.reduce((sum, face) => sum + face, modifier);
  return { result: resultFor(total, thresholds), total };
}
