import { deliverTo } from "../../platform/relay/relay.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type Receipt, receiptIdOf } from "./receipts.ts";
import { type Address, openStore, writersOf } from "./store.ts";
import type { Envelope } from "./writer.ts";

/** A writer who reloads in the middle of a request gets a second chance at it. */
const TRIES_PER_WRITER = 2;

export function assertWriter(address: Address): void {
  const store = openStore(address);
  if (writersOf(store).length === 0) throw new Refusal("NoWriter", { name: store.name });
}

/** Has steps applied by the first of their writers who responds. Sending them again is harmless. */
export async function send(envelope: Envelope): Promise<Receipt> {
  const tries = new Map<string, number>();
  const triesOf = (user: User.Stored): number => tries.get(user.id) ?? 0;

  for (;;) {
    const store = openStore(envelope.address);
    const stored = store.receipts[receiptIdOf(envelope.cardId, envelope.address)];
    if (stored && !stored.isPending) return stored;

    assertWriter(envelope.address);
    const [writer] = writersOf(store).sort((a, b) => triesOf(a) - triesOf(b));
    if (!writer || triesOf(writer) >= TRIES_PER_WRITER) throw new Refusal("NoAnswer", { name: store.name });
    tries.set(writer.id, triesOf(writer) + 1);
    const reply = await deliverTo(writer, envelope);
    if (reply) return reply.result as Receipt;
  }
}
