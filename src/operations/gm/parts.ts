/** Changing the parts of a foe by hand: on and off the board, and back to full. */
import { standIns } from "../../data/board.ts";
import { type ChallengeItem, isChallenge, partsOf } from "../../data/items/challenge.ts";
import { assertGm, type GameDocument, updatePaths } from "../../platform/documents.ts";

/** Sets the same values on one challenge, or on every part of an actor. */
export async function changeParts(
  target: GameDocument,
  changesFor: (part: ChallengeItem) => Record<string, unknown>,
): Promise<void> {
  if (isChallenge(target)) await updatePaths(target, changesFor(target));
  else if (target instanceof Actor) {
    const updates = partsOf(target).map((part) => ({ _id: part.id, ...changesFor(part) }));
    await target.updateEmbeddedDocuments("Item", updates);
  }
}

export async function setInPlay(target: GameDocument, inPlay: boolean): Promise<void> {
  assertGm();
  for (const each of new Set([...standIns(target), ...(inPlay ? [] : [target])]))
    await changeParts(each, () => ({ "system.inPlay": inPlay }));
}

/** Puts dice, heads and suspense back as they started. */
export const refill = (target: GameDocument): Promise<void> =>
  changeParts(target, ({ system: { pool, heads, suspense, fail } }) => ({
    "system.pool.value": pool.max,
    "system.heads.value": heads.max,
    "system.suspense.value": suspense.max,
    "system.fail.pool.value": fail.pool.max,
    "system.failed": false,
    "system.hasRepeated": false,
  }));
