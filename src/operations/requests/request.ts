/** The writer's side: the named requests that exist, and applying one exactly once. */
import * as z from "zod/mini";
import { owns } from "../../platform/documents.ts";
import { derivedId } from "../../platform/ids.ts";
import { KeyedQueue } from "../../platform/queue.ts";
import { Refusal } from "../../platform/refusal.ts";
import type { GameEvent } from "../../rules/events.ts";
import { nextSort } from "../../rules/keyed-list.ts";
import { changesBetween } from "./changes.ts";
import { overflowOf, type Receipt } from "./ledger.ts";
import { type Address, type Draft, openStore, type Store } from "./store.ts";

/** One intent, aimed at one store. */
export interface Step {
  request: string;
  address: Address;
  payload: unknown;
}

export interface RequestContext {
  sender: User;
  store: Store;
  /** The id of the job that the step is part of, which its card will also have. */
  jobId: string;
  stepId: string;
  /** Whether the sender could make any change to the store by hand. */
  isOwner: boolean;
}

export interface RequestDefinition<Payload> {
  name: string;
  payload: z.ZodMiniType<Payload>;
  /** Whether someone who does not own the store may send this now. An owner always may. */
  allowsOthers?(payload: Payload, context: RequestContext): boolean;
  /** Changes the draft and says what happened, or throws a refusal. */
  apply(draft: Draft, payload: Payload, context: RequestContext): GameEvent[];
  /** The receipts that it cancels. */
  cancels?(payload: Payload): string[];
}

const envelopeSchema = z.object({
  jobId: z.string(),
  ticket: z.string(),
  request: z.string(),
  address: z.string(),
  payload: z.unknown(),
});
export type Envelope = z.infer<typeof envelopeSchema>;

const definitions = new Map<string, RequestDefinition<unknown>>();
/** Loads the code that defines a family of requests, by the start of their names: `moves` for `moves.book`, or else blank. */
export const requestLoaders = new Map<string, () => Promise<unknown>>();
const writing = new KeyedQueue();

/** Names a request, and gives the function that makes a step of it. */
export function defineRequest<Payload>(
  definition: RequestDefinition<Payload>,
): (address: Address, payload: Payload) => Step {
  definitions.set(definition.name, definition);
  return (address, payload) => ({ request: definition.name, address, payload });
}

/** A job changes each store once, so rival answers to one question collide on the first store that they share. */
export const stepIdOf = (jobId: string, address: Address): string => derivedId(jobId, address);

/** What a step would do now, tried on a copy. Nothing is stored. */
export function rehearse({ request, address, payload }: Step): GameEvent[] {
  const store = openStore(address);
  const context = { sender: game.user, store, jobId: "", stepId: "", isOwner: true };
  return definitions.get(request)?.apply(store.draft(), payload, context) ?? [];
}

async function definitionOf(name: string): Promise<RequestDefinition<unknown> | undefined> {
  if (!definitions.has(name)) await (requestLoaders.get(name.split(".")[0] ?? "") ?? requestLoaders.get(""))?.();
  return definitions.get(name);
}

export async function applyRequest(body: unknown, sender: User): Promise<Receipt> {
  const envelope = envelopeSchema.safeParse(body).data;
  const definition = envelope && (await definitionOf(envelope.request));
  const parsed = definition?.payload.safeParse(envelope?.payload);
  if (!envelope || !definition || !parsed?.success) throw new Refusal("BadRequest");
  const { jobId, ticket, address } = envelope;

  return writing.run(address, async () => {
    const store = openStore(address);
    const stepId = stepIdOf(jobId, address);
    const earlier = store.ledger[stepId];
    if (earlier) return earlier;

    const context = { sender, store, jobId, stepId, isOwner: owns(sender, store.document) };
    if (!context.isOwner && !definition.allowsOthers?.(parsed.data, context)) {
      throw new Refusal("NotAllowed", { name: store.name });
    }
    const apply = (): Receipt => {
      const draft = store.draft();
      const events = definition.apply(draft, parsed.data, context);
      const changes = changesBetween(store.draft(), draft);
      return asJson({ sort: nextSort(store.ledger), by: sender.id ?? "", ticket, changes, events });
    };
    const receipt = store.halfWritten?.(stepId, ticket) ?? apply();
    const cancelled = definition.cancels?.(parsed.data).filter((id) => id in store.ledger) ?? [];
    await store.write(stepId, asJson(receipt), [...overflowOf(store.ledger), ...cancelled]);
    return receipt;
  });
}

const asJson = (receipt: Receipt): Receipt => JSON.parse(JSON.stringify(receipt)) as Receipt;
