import { assertCount, DIE_SIDES } from "../../../rules/dice/faces.ts";

/** Hex 1 is at the bottom, 2 and 3 are right and left above it, 4 is the middle, 5 and 6 are right and left, and 7 is the top. */
export const HEXES = 7;

/** From each hex, where each face leads: up-left, up, up-right, down-right, down and down-left. A wall leads nowhere new. */
const MOVES = ["342111", "451621", "164135", "675213", "723724", "237437", "576546"];

/** A move off the flower comes back in at the far end of the same line. */
export function moveOnFlower(hex: number, face: number): number {
  assertCount("hex", hex, 1, HEXES);
  assertCount("face", face, 1, DIE_SIDES);
  return Number(MOVES[hex - 1]?.[face - 1]);
}
