import * as z from "zod/mini";
import type { GameEvent } from "../../rules/events.ts";
import { revert } from "./changes.ts";
import { defineRequest } from "./request.ts";

/** Changes nothing. It goes first in a job whose rivals might otherwise share no store with it. */
export const claim = defineRequest({ name: "claim", payload: z.null(), apply: () => [] });

/** Takes back what earlier requests changed, from the store's own receipts and never from the sender's word. */
export const takeBack = defineRequest({
  name: "takeBack",
  payload: z.array(z.string().check(z.regex(/^[a-z0-9]{16}$/i))),
  allowsOthers: (stepIds, { store, sender }) =>
    stepIds.length > 0 && stepIds.every((id) => store.ledger[id]?.by === sender.id),
  cancels: (stepIds) => stepIds,
  apply(draft, stepIds, { store }): GameEvent[] {
    const receipts = stepIds.flatMap((id) => store.ledger[id] ?? []).sort((a, b) => b.sort - a.sort);
    const paths = { restored: new Set<string>(), leftAlone: new Set<string>() };
    for (const change of receipts.flatMap(({ changes }) => changes)) {
      paths[revert(draft, change) ? "restored" : "leftAlone"].add(change.path);
    }
    const events: GameEvent[] = (["restored", "leftAlone"] as const)
      .filter((type) => paths[type].size > 0)
      .map((type) => ({ type, paths: [...paths[type]] }));
    return receipts.length < stepIds.length ? [...events, { type: "undoExpired" }] : events;
  },
});
