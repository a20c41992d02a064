import { assertFaces, cuts, DIE_SIDES, THORN_SIDES } from "./faces.ts";
import { cutOutcome, type Outcome } from "./outcome.ts";

export interface ActionResult {
  outcome: Outcome;
  /** What the dice showed before any thorn cut them. */
  uncut: Outcome;
  /** How many thorns cut. Always 0 on a critical. */
  cuts: number;
  highest: number;
}

export function resolveAction(faces: { dice: readonly number[]; thorns?: readonly number[] }): ActionResult {
  const { dice, thorns = [] } = faces;
  assertFaces("dice", dice, DIE_SIDES);
  assertFaces("thorns", thorns, THORN_SIDES);
  if (dice.length === 0) throw new RangeError("A roll needs at least one die.");

  const highest = Math.max(...dice);
  const isCritical = dice.filter((face) => face === DIE_SIDES).length > 1;
  const uncut = isCritical ? "critical" : readDie(highest);
  const cutCount = isCritical ? 0 : thorns.filter(cuts).length;
  return { outcome: cutOutcome(uncut, cutCount), uncut, cuts: cutCount, highest };
}

function readDie(face: number): Outcome {
  if (face === DIE_SIDES) return "perfect";
  return face >= 4 ? "messy" : "grim";
}
