/**
 * A step on a character can change their talents too. That takes two writes, the items and then the actor, so the
 * items carry a copy of the receipt: a writer who takes over between the two finishes the step and does not repeat it.
 */
import { isCharacter } from "../../data/actors/character.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type Change, updateOf } from "./changes.ts";
import type { Receipt } from "./receipts.ts";
import type { Store } from "./store.ts";

const LAST_STEP_PATH = `flags.${SYSTEM_ID}.lastStep`;

export const isItemChange = ({ path }: Change): boolean => path.startsWith("items.");

export async function writeItems({ document: actor }: Store, stepId: string, receipt: Receipt): Promise<void> {
  if (!isCharacter(actor)) return;
  const updates = actor.items.contents.flatMap(({ id }) => {
    const prefix = `items.${id}.`;
    const changes = receipt.changes
      .filter(({ path }) => path.startsWith(prefix))
      .map((change) => ({ ...change, path: change.path.replace(prefix, "system.") }));
    // Stored as text, since Foundry would merge an object with the one before it.
    const lastStep = JSON.stringify({ stepId, receipt });
    return changes.length > 0 ? [{ _id: id, ...updateOf(changes), [LAST_STEP_PATH]: lastStep }] : [];
  });
  if (updates.length === 0) return;
  const stored = await actor.updateEmbeddedDocuments("Item", updates);
  if (stored.length === 0) throw new Refusal("NotStored", { name: actor.name });
}

/** The receipt of a step whose items have been written, for the same try of the same job. */
export function receiptOnItems({ document }: Store, stepId: string, ticket: string): Receipt | undefined {
  for (const item of isCharacter(document) ? document.items : []) {
    const text: unknown = foundry.utils.getProperty(item, LAST_STEP_PATH);
    if (typeof text !== "string" || !text.includes(ticket)) continue;
    const last = JSON.parse(text) as { stepId: string; receipt: Receipt };
    if (last.stepId === stepId && last.receipt.ticket === ticket) return last.receipt;
  }
  return undefined;
}
