import { Refusal } from "../../platform/refusal.ts";
import { ask } from "../../platform/relay/relay.ts";
import type { Receipt } from "./ledger.ts";
import { type Envelope, stepIdOf } from "./request.ts";
import { type Address, openStore, writersOf } from "./store.ts";

/** A writer who reloads in the middle of a request gets a second chance at it. */
const TRIES_PER_WRITER = 2;

export function assertWriter(address: Address): void {
  const store = openStore(address);
  if (writersOf(store).length === 0) throw new Refusal("NoWriter", { name: store.name });
}

/** Has a step applied by the first of its writers who responds. Sending it again is harmless. */
export async function send(envelope: Envelope): Promise<Receipt> {
  const tries = new Map<string, number>();
  const triesOf = (user: User.Stored): number => tries.get(user.id) ?? 0;

  for (;;) {
    const store = openStore(envelope.address);
    const stored = store.ledger[stepIdOf(envelope.jobId, envelope.address)];
    if (stored) return stored;

    assertWriter(envelope.address);
    const [writer] = writersOf(store).sort((a, b) => triesOf(a) - triesOf(b));
    if (!writer || triesOf(writer) >= TRIES_PER_WRITER) throw new Refusal("NoAnswer", { name: store.name });
    tries.set(writer.id, triesOf(writer) + 1);
    const reply = await ask(writer, envelope);
    if (reply) return reply.result as Receipt;
  }
}
