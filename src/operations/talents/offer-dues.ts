/**
 * What an offer does beyond its own character. The step that pays for it lists what is due elsewhere in its receipt, and that
 * receipt is the sender's right to change another character, a pool or suspense.
 */
import * as v from "valibot";
import { type CharacterActor, characterAt, isCharacter } from "../../data/actors/character.ts";
import { isChallenge } from "../../data/items/challenge.ts";
import { cardById, isCard, parentOf } from "../../data/messages/cards.ts";
import { findPool, type StoredPool } from "../../data/pools.ts";
import { isSecret } from "../../data/secrets.ts";
import { talentPoolRef } from "../../data/talent-pools.ts";
import { bearerOf } from "../../data/talents.ts";
import { owns } from "../../platform/documents.ts";
import { derivedId } from "../../platform/ids.ts";
import { edition } from "../../platform/settings.ts";
import type { GameEvent, OfferDue } from "../../rules/events.ts";
import { isSameJson } from "../../rules/json.ts";
import { Refusal, refuse } from "../../rules/refusal.ts";
import { wholeNumber } from "../../rules/schemas.ts";
import { applySheetChange, type Changes, counterAt, diminish, sheetChangeSchema } from "../../rules/talents/index.ts";
import type { CharacterDraft } from "../characters/character-request.ts";
import { receiptIdOf } from "../jobs/receipts.ts";
import { defineRequest, type RequestContext, type Step } from "../jobs/request.ts";
import { type Draft, findStore, SUSPENSE } from "../jobs/store.ts";
import { changePool, mayThrow } from "../pools/pool-requests.ts";
import { costThrownOn } from "./moments.ts";

/** The stored pool that a card threw, if its author had the right to throw it. */
function poolThrownOn(cardId: string): StoredPool | undefined {
  const card = cardById(cardId);
  const [thrower, paidWith] = [characterAt(card?.system.actor ?? ""), costThrownOn(card)?.pool];
  const pool = findPool(
    isCard(card, "pool") ? card.system.pool : thrower && paidWith ? talentPoolRef(thrower, paidWith) : "",
  );
  return pool && card?.author && mayThrow(card.author, pool, parentOf(card)) ? pool : undefined;
}

/** `foe` is the uuid of the challenge that takes a foe's suspense. Without one, the GM takes it. */
export function offerDuesOf(changes: Changes, { card = "", foe = "" } = {}): OfferDue[] {
  const pool = poolThrownOn(card);
  const suspense = (address: string, by: number): OfferDue[] =>
    by ? [{ address, change: { type: "suspense", by } }] : [];
  return [
    ...changes.others.map(({ character, change }) => ({ address: character, change })),
    ...suspense(SUSPENSE, changes.suspense),
    ...suspense(foe || SUSPENSE, changes.foeSuspense),
    ...(pool && changes.poolChange
      ? [{ address: pool.document.uuid, change: { type: "pool" as const, card, by: changes.poolChange } }]
      : []),
  ];
}

const dueAt = (address: string, dues: OfferDue[]): OfferDue[] => dues.filter((due) => due.address === address);

function changeSuspense(draft: Draft, by: number, { store: { document } }: RequestContext): GameEvent[] {
  if (document && !isChallenge(document)) throw new Refusal("NotAChallenge");
  const path = document ? "system.suspense.value" : "system.suspense";
  const from = Number(foundry.utils.getProperty(draft, path));
  const to = Math.max(0, from + by);
  foundry.utils.setProperty(draft, path, to);
  return [{ type: "suspenseChanged", from, to }];
}

/** Applies the dues that fall on this store. */
export function payOfferDues(draft: Draft, dues: OfferDue[], context: RequestContext): GameEvent[] {
  const { store, stepId } = context;
  return dueAt(store.document?.uuid ?? SUSPENSE, dues).flatMap(({ change }, place): GameEvent[] => {
    if (change.type === "suspense") return changeSuspense(draft, change.by, context);
    if (change.type === "pool") {
      const pool = poolThrownOn(change.card);
      if (!pool || pool.document !== store.document) throw new Refusal("PoolGone");
      return changePool(draft, pool, change.by, "poolChanged");
    }
    if (!isCharacter(store.document)) throw new Refusal("NotACharacter");
    if (change.type === "diminish")
      return diminish(counterAt(bearerOf(store.document, draft), change.pool) ?? refuse("PoolGone"), change.faces);
    const events = applySheetChange(draft.system as CharacterDraft, change, derivedId(stepId, place), edition());
    return events.length > 0 ? events : [{ type: "unchanged" }];
  });
}

const offerDueSchema: v.GenericSchema<unknown, OfferDue> = v.object({
  address: v.string(),
  change: v.union([
    sheetChangeSchema,
    v.object({ type: v.literal("suspense"), by: wholeNumber() }),
    v.object({ type: v.literal("pool"), card: v.string(), by: wholeNumber() }),
  ]),
});

const offerDueStep = defineRequest({
  name: "payOfferDues",
  payload: v.object({ from: v.string(), dues: v.array(offerDueSchema) }),
  allowsOthers({ from, dues }, { sender, store: { document }, cardId }) {
    const receipt = findStore(from)?.receipts[receiptIdOf(cardId, from)];
    if (receipt?.by !== sender.id || !owns(sender, characterAt(from))) return false;
    if (isSecret(document)) return false;
    return receipt.events.some((event) => event.type === "owed" && isSameJson(event.debts, dues));
  },
  apply: (draft, { dues }, context) => payOfferDues(draft, dues, context),
});

/** One step for each other store. They follow the step that pays for the offer. */
export function offerDueSteps(actor: CharacterActor, dues: OfferDue[]): Step[] {
  const addresses = new Set(dues.map(({ address }) => address).filter((address) => address !== actor.uuid));
  return [...addresses].map((address) => offerDueStep(address, { from: actor.uuid, dues }));
}
