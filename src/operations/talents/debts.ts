/**
 * What an offer does beyond its own character. The step that pays for it records each debt in its receipt, and that
 * receipt is the sender's right to change another character, a pool or suspense.
 */
import * as z from "zod/mini";
import { type CharacterActor, characterAt, isCharacter } from "../../data/actors/character.ts";
import { isChallenge } from "../../data/items/challenge.ts";
import { type Card, cardById, parentOf } from "../../data/messages/cards.ts";
import { findPool, type StoredPool } from "../../data/pools.ts";
import { owns } from "../../platform/documents.ts";
import { derivedId } from "../../platform/ids.ts";
import { Refusal } from "../../platform/refusal.ts";
import type { Debt, GameEvent } from "../../rules/events.ts";
import { applySheetChange, type Changes } from "../../rules/talents/index.ts";
import type { CharacterDraft } from "../characters/character-request.ts";
import { changePool, mayThrow } from "../pools/pool-requests.ts";
import { defineRequest, type RequestContext, type Step, stepIdOf } from "../requests/request.ts";
import { type Draft, findStore, SUSPENSE } from "../requests/store.ts";

/** The stored pool that a card threw, if its author had the right to throw it. */
function poolThrownOn(card: Card<"pool"> | undefined): StoredPool | undefined {
  const pool = findPool(card?.system.pool ?? "");
  return pool && card?.author && mayThrow(card.author, pool, parentOf(card)) ? pool : undefined;
}

/** `foe` is the uuid of the challenge that takes a foe's suspense. Without one, the GM takes it. */
export function debtsOf(changes: Changes, { card = "", foe = "" } = {}): Debt[] {
  const pool = poolThrownOn(cardById(card, "pool"));
  const suspense = (address: string, by: number): Debt[] => (by ? [{ address, change: { type: "suspense", by } }] : []);
  return [
    ...changes.others.map(({ character, change }) => ({ address: character, change })),
    ...suspense(SUSPENSE, changes.suspense),
    ...suspense(foe || SUSPENSE, changes.foeSuspense),
    ...(pool && changes.poolChange
      ? [{ address: pool.document.uuid, change: { type: "pool" as const, card, by: changes.poolChange } }]
      : []),
  ];
}

const owedAt = (address: string, debts: Debt[]): Debt[] => debts.filter((debt) => debt.address === address);

const isSameDebt = (a: Debt[], b: Debt[]): boolean => JSON.stringify(a) === JSON.stringify(b);

function changeSuspense(draft: Draft, by: number, { store: { document } }: RequestContext): GameEvent[] {
  if (document && !isChallenge(document)) throw new Refusal("NotAChallenge");
  const path = document ? "system.suspense.value" : "system.suspense";
  const from = Number(foundry.utils.getProperty(draft, path));
  const to = Math.max(0, from + by);
  foundry.utils.setProperty(draft, path, to);
  return [{ type: "suspenseChanged", from, to }];
}

/** Applies the debts that fall on this store. */
export function payDebts(draft: Draft, debts: Debt[], context: RequestContext): GameEvent[] {
  const { store, stepId } = context;
  return owedAt(store.document?.uuid ?? SUSPENSE, debts).flatMap(({ change }, place): GameEvent[] => {
    if (change.type === "suspense") return changeSuspense(draft, change.by, context);
    if (change.type === "pool") {
      const pool = poolThrownOn(cardById(change.card, "pool"));
      if (!pool || pool.document !== store.document) throw new Refusal("PoolGone");
      return changePool(draft, pool, change.by, "poolChanged");
    }
    if (!isCharacter(store.document)) throw new Refusal("NotACharacter");
    const events = applySheetChange(draft.system as CharacterDraft, change, derivedId(stepId, place));
    return events.length > 0 ? events : [{ type: "unchanged" }];
  });
}

const debtStep = defineRequest({
  name: "payDebts",
  payload: z.object({ from: z.string(), debts: z.array(z.custom<Debt>()) }),
  allowsOthers({ from, debts }, { sender, store: { document }, jobId }) {
    const receipt = findStore(from)?.ledger[stepIdOf(jobId, from)];
    if (receipt?.by !== sender.id || !owns(sender, characterAt(from))) return false;
    if (isChallenge(document) && document.system.hidden) return false;
    return receipt.events.some((event) => event.type === "owed" && isSameDebt(event.debts, debts));
  },
  apply: (draft, { debts }, context) => payDebts(draft, debts, context),
});

/** One step for each other store. They follow the step that pays for the offer. */
export function debtSteps(actor: CharacterActor, debts: Debt[]): Step[] {
  const addresses = new Set(debts.map(({ address }) => address).filter((address) => address !== actor.uuid));
  return [...addresses].map((address) => debtStep(address, { from: actor.uuid, debts }));
}
