/** The writer's side of a job: applying its steps for one store, exactly once. */
import * as v from "valibot";
import { owns } from "../../platform/documents.ts";
import { derivedId } from "../../platform/ids.ts";
import { KeyedQueue } from "../../platform/queue.ts";
import { setSetting } from "../../platform/settings.ts";
import type { GameEvent } from "../../rules/events.ts";
import { asJson } from "../../rules/json.ts";
import { nextSort } from "../../rules/keyed-list.ts";
import { Refusal, refuse } from "../../rules/refusal.ts";
import { readAs } from "../../rules/schemas.ts";
import { type Change, changesBetween } from "./changes.ts";
import { documentChanges, isDocumentChange, makeDocumentChange } from "./held-documents.ts";
import { isItemChange, receiptOnItems, writeItems } from "./item-writes.ts";
import { isWorthKeeping, overflowOf, type Receipt, receiptIdOf } from "./receipts.ts";
import { byStore, definitionOf, loadDefinitionOf, type Step } from "./request.ts";
import { type Address, type Draft, draftFrom, openStore, type Store } from "./store.ts";

const envelopeSchema = v.object({
  cardId: v.string(),
  ticket: v.string(),
  address: v.string(),
  steps: v.array(v.object({ request: v.string(), payload: v.unknown() })),
});
export type Envelope = v.InferOutput<typeof envelopeSchema>;

const writing = new KeyedQueue();

const isSettingChange = ({ path }: Change): boolean => path.startsWith("settings.");
const takesOwnWrite = (change: Change): boolean => isDocumentChange(change) || isSettingChange(change);

function applyToDraft({ cardId, ticket, address, steps }: Envelope, store: Store, sender: User, isTrusted: boolean) {
  const draft = draftFrom(store);
  const receiptId = receiptIdOf(cardId, address);
  const events = steps.flatMap(({ request, payload }, place) => {
    const definition = definitionOf(request);
    const parsed = v.safeParse(definition.payload, payload);
    if (!parsed.success) throw new Refusal("BadRequest");
    const context = {
      sender,
      store,
      cardId,
      ticket,
      stepId: place > 0 ? derivedId(receiptId, "step", place) : receiptId,
    };
    // A right to someone else's store is a right to one such step.
    const isFirst = steps.findIndex((step) => step.request === request) === place;
    if (!isTrusted && !(isFirst && definition.allowsOthers?.(parsed.output, context)))
      throw new Refusal("NotAllowed", { name: store.name });
    return definition.apply(draft, parsed.output, context);
  });
  return { draft, events };
}

/** What some steps would do now, tried on copies. Nothing is stored. */
export function rehearse(steps: readonly Step[]): GameEvent[] {
  return byStore(steps).flatMap(
    ([address, own]) =>
      applyToDraft({ cardId: "", ticket: "", address, steps: own }, openStore(address), game.user, true).events,
  );
}

function receiptFor(store: Store, draft: Draft, details: Pick<Receipt, "by" | "ticket" | "events">): Receipt {
  const { system, items, settings } = draft;
  const changes = [...changesBetween(store.data(), { system, items, settings }), ...documentChanges(store, draft)];
  const cancelled = Object.entries(store.receipts).filter(([id]) => id in draft.receipts);
  return asJson({
    ...details,
    sort: nextSort(store.receipts),
    changes,
    ...(cancelled.length > 0 && { cancelled: Object.fromEntries(cancelled) }),
    ...(changes.some(takesOwnWrite) && { isPending: true }),
  });
}

/** Gives whether it is made. A module can veto it. */
async function makeChange(address: Address, change: Change): Promise<boolean> {
  if (isDocumentChange(change)) return makeDocumentChange(openStore(address), change);
  if (isSettingChange(change)) await setSetting(change.path.slice("settings.".length), change.after);
  return true;
}

/** The receipt is stored before its documents and settings, so that any writer can finish what another began. */
async function finishPending(address: Address): Promise<void> {
  for (const [id, receipt] of Object.entries(openStore(address).receipts)) {
    if (!receipt.isPending) continue;
    const changes: Change[] = [];
    // A failure would otherwise hold up the store for good.
    for (const change of receipt.changes)
      if (await makeChange(address, change).catch(console.error)) changes.push(change);
    const isSpoiled = changes.length < receipt.changes.length;
    await openStore(address).write([], { [id]: { ...receipt, changes, isPending: false, isSpoiled } });
  }
}

export async function applyEnvelope(body: unknown, sender: User): Promise<Receipt> {
  const envelope = readAs(envelopeSchema, body) ?? refuse("BadRequest");
  const { cardId, ticket, address, steps } = envelope;
  for (const { request } of steps) await loadDefinitionOf(request);

  return writing.run(address, async () => {
    await finishPending(address);
    const store = openStore(address);
    const id = receiptIdOf(cardId, address);
    const earlier = store.receipts[id];
    if (earlier) return earlier;

    const begun = receiptOnItems(store, id, ticket);
    const applied = begun ? undefined : applyToDraft(envelope, store, sender, owns(sender, store.document));
    const { draft = draftFrom(store), events = [] } = applied ?? {};
    const receipt = begun ?? receiptFor(store, draft, { by: sender.id ?? "", ticket, events });
    if (!isWorthKeeping(receipt)) return receipt;

    if (!begun) await writeItems(store, id, receipt);
    const forgotten = [...overflowOf(store.receipts), ...Object.keys(receipt.cancelled ?? {})];
    await store.write(
      receipt.changes.filter((change) => !isItemChange(change) && !takesOwnWrite(change)),
      { ...Object.fromEntries(forgotten.map((old) => [old, undefined])), ...reinstatedBy(draft), [id]: receipt },
    );
    await finishPending(address);
    return openStore(address).receipts[id] ?? receipt;
  });
}

const reinstatedBy = ({ receipts }: Draft): Draft["receipts"] =>
  Object.fromEntries(Object.entries(receipts).filter(([, receipt]) => receipt));
