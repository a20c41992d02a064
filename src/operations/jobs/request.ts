/** The named requests that exist. A request says what is wanted, such as "inflict these", and never carries an update. */
import type * as v from "valibot";
import { features } from "../../feature.ts";
import type { GameEvent } from "../../rules/events.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Address, Draft, Store } from "./store.ts";

/** One request, aimed at one store. */
export interface Step {
  request: string;
  address: Address;
  payload: unknown;
}

export interface RequestContext {
  sender: User;
  store: Store;
  /** The id of the card that will tell of the step. */
  cardId: string;
  /** The same each time that the step is sent, so it can name whatever the step makes. */
  stepId: string;
  ticket: string;
}

export interface RequestDefinition<Payload> {
  /** A feature's begin with its id and a dot, by which a writer knows what to load. */
  name: string;
  payload: v.GenericSchema<unknown, Payload>;
  /** Whether someone who does not own the store may send this now. An owner always may. */
  allowsOthers?(payload: Payload, context: RequestContext): boolean;
  /** Changes the draft and says what happened, or throws a refusal. Earlier steps of the job may have changed the draft. */
  apply(draft: Draft, payload: Payload, context: RequestContext): GameEvent[];
}

const definitions = new Map<string, RequestDefinition<unknown>>();

/** Names a request, and gives the function that makes a step of it. */
export function defineRequest<Payload>(
  definition: RequestDefinition<Payload>,
): (address: Address, payload: Payload) => Step {
  definitions.set(definition.name, definition);
  return (address, payload) => ({ request: definition.name, address, payload });
}

export const definitionOf = (name: string): RequestDefinition<unknown> => definitions.get(name) ?? refuse("BadRequest");

let loadSeldomRequests: (() => Promise<unknown>) | undefined;

export function onUnknownRequest(load: () => Promise<unknown>): void {
  loadSeldomRequests = load;
}

/** A writer may be asked for something that its own user has never opened. */
export async function loadDefinitionOf(name: string): Promise<void> {
  if (definitions.has(name)) return;
  await (features.find(({ id }) => name.startsWith(`${id}.`))?.load() ?? loadSeldomRequests?.());
}

/** The steps for each store, in the order in which the stores are first met. A store takes all of its steps in one write. */
export function byStore(steps: readonly Step[]): [Address, Step[]][] {
  const addresses = [...new Set(steps.map(({ address }) => address))];
  return addresses.map((store) => [store, steps.filter(({ address }) => address === store)]);
}
