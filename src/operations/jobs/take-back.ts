/** The requests that take back earlier ones, from the store's own receipts and never from the sender's word. */
import * as v from "valibot";
import type { GameEvent } from "../../rules/events.ts";
import { inOrder } from "../../rules/keyed-list.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type Change, revert } from "./changes.ts";
import { type DocumentData, heldDocument, isDocumentChange, isTouched, keyChangedBy } from "./held-documents.ts";
import { isItemChange, receiptOnItems } from "./item-writes.ts";
import { defineRequest, type RequestContext } from "./request.ts";
import type { Draft, Store } from "./store.ts";
import { factOf } from "./undo-facts.ts";

const receiptIds = v.array(v.pipe(v.string(), v.regex(/^[a-z0-9]{16}$/i)));

const areOwnReceipts = (ids: string[], { store, sender }: RequestContext): boolean =>
  ids.length > 0 && ids.every((id) => store.receipts[id]?.by === sender.id);

function revertDocument(draft: Draft, store: Store, change: Change, evenIfTouched: boolean): boolean {
  const key = keyChangedBy(change);
  const held = heldDocument(store, key);
  const created = change.after as DocumentData | undefined;
  const isKept = created && held && !evenIfTouched && isTouched(held, change);
  if (created && change.isMove && (!held || isKept)) throw new Refusal("MovedOn", { name: created.name });
  const source = change.before as DocumentData | undefined;
  if (!isKept) draft.documents[key] = { source, isMove: change.isMove, was: source && created };
  return !isKept;
}

/** Several changes to one value are put back together or not at all. */
function revertValue(draft: Draft, store: Store, changes: readonly Change[]): boolean {
  if (changes.some(isDocumentChange)) return changes.every((change) => revertDocument(draft, store, change, false));
  const trial = changes.length > 1 ? structuredClone(draft) : undefined;
  return [trial, draft].every((data) => !data || changes.every((change) => revert(data, change)));
}

/** Puts back each value that has not been changed again since, and says which was which. `changes` are newest first. */
export function putBack(draft: Draft, store: Store, changes: readonly Change[]): GameEvent[] {
  const oldest = [...new Map(changes.map((change) => [change.path, change])).values()];
  const results = oldest.map((change) => ({
    change,
    isBack: revertValue(
      draft,
      store,
      changes.filter(({ path }) => path === change.path),
    ),
  }));
  return results.map(({ change, isBack }) => ({
    type: isBack ? "putBack" : "leftAsItIs",
    ...factOf(change, draft, store),
  }));
}

/** Newest first. */
export const changesOn = ({ receipts }: Store, ids: readonly string[]): Change[] =>
  inOrder(receipts)
    .filter(({ id }) => ids.includes(id))
    .toReversed()
    .flatMap(({ changes }) => changes);

export const undoStep = defineRequest({
  name: "undo",
  payload: receiptIds,
  allowsOthers: areOwnReceipts,
  apply(draft, ids, { store }) {
    for (const id of ids) draft.receipts[id] = undefined;
    return putBack(draft, store, changesOn(store, ids));
  },
});

/** Leaves a store as if one try of a job had never reached it. Nobody has been told of that try, so nothing is said. */
export const rollBackStep = defineRequest({
  name: "rollBack",
  payload: v.object({ id: v.string(), ticket: v.string() }),
  allowsOthers: ({ id }, context) => areOwnReceipts([id], context),
  apply(draft, { id, ticket }, { store }) {
    const stored = Object.hasOwn(store.receipts, id) ? store.receipts[id] : undefined;
    const receipt = stored?.ticket === ticket ? stored : undefined;
    const changes = receipt?.changes ?? receiptOnItems(store, id, ticket)?.changes.filter(isItemChange) ?? [];
    for (const change of changes) {
      if (isDocumentChange(change)) revertDocument(draft, store, change, true);
      else revert(draft, change, true);
    }
    if (receipt) Object.assign(draft.receipts, { ...receipt.cancelled, [id]: undefined });
    return [];
  },
});

/** Cancels a receipt, and keeps what it changed. */
export const forgetStep = defineRequest({
  name: "forget",
  payload: v.string(),
  apply(draft, id) {
    draft.receipts[id] = undefined;
    return [];
  },
});
