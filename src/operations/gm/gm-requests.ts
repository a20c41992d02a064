/** The requests behind the GM's moves. Whoever writes a store must know them, so they load with the system. */
import * as z from "zod/mini";
import { challengeName } from "../../data/board.ts";
import { type ChallengeItem, isChallenge } from "../../data/items/challenge.ts";
import { Refusal } from "../../platform/refusal.ts";
import { DIE_SIDES } from "../../rules/dice/faces.ts";
import { resolvePool } from "../../rules/dice/pool.ts";
import type { GameEvent } from "../../rules/events.ts";
import { changePool, requirePool } from "../pools/pool-requests.ts";
import { type Change, revert } from "../requests/changes.ts";
import { defineRequest, type Step } from "../requests/request.ts";

export function defineChallengeRequest(
  name: string,
  apply: (system: ChallengeItem["system"], challengeName: string) => GameEvent[],
): (challenge: ChallengeItem) => Step {
  const step = defineRequest({
    name,
    payload: z.null(),
    apply(draft, _, { store }) {
      if (!isChallenge(store.document)) throw new Refusal("BadRequest");
      return apply(draft.system as ChallengeItem["system"], challengeName(store.document));
    },
  });
  return ({ uuid }) => step(uuid, null);
}

export const failStep = defineChallengeRequest("triggerFailState", (system, pool) => {
  if (system.failed) throw new Refusal("AlreadyDone");
  system.failed = true;
  system.fail.pool.value = 0;
  return [{ type: "failStateReached", pool }];
});

export const takeOutStep = defineChallengeRequest("takeOneOut", ({ heads }, pool) => {
  if (heads.value === 0) throw new Refusal("AlreadyDone");
  return [{ type: "headsChanged", pool, from: heads.value, to: --heads.value }];
});

/** A roll also clears a mark, and may earn spark. Neither is a cost. */
export function isCost({ path, before, after }: Change): boolean {
  if (path.endsWith(".marked")) return after === true;
  return path !== "system.spark.value" || Number(after) < Number(before);
}

/** Puts back the costs in some of a store's receipts. */
export const refundStep = defineRequest({
  name: "refund",
  payload: z.array(z.string()),
  apply(draft, stepIds, { store }) {
    const receipts = stepIds.flatMap((id) => (Object.hasOwn(store.ledger, id) && store.ledger[id]) || []);
    const costs = receipts.sort((a, b) => b.sort - a.sort).flatMap(({ changes }) => changes.filter(isCost));
    const restored = costs.filter((change) => revert(draft, change));
    const event = (type: "restored" | "leftAlone", changes: Change[]): GameEvent[] =>
      changes.length > 0 ? [{ type, paths: changes.map(({ path }) => path) }] : [];
    return [
      ...event("restored", restored),
      ...event(
        "leftAlone",
        costs.filter((cost) => !restored.includes(cost)),
      ),
    ];
  },
});

/** Throws all of one document's campaign pools, since a job has one step for each store. */
export const campaignStep = defineRequest({
  name: "throwCampaignPools",
  payload: z.array(
    z.object({ ref: z.string(), name: z.string(), faces: z.array(z.int().check(z.gte(1), z.lte(DIE_SIDES))) }),
  ),
  apply: (draft, throws, { store }) =>
    throws.flatMap(({ ref, name, faces }) => {
      const pool = requirePool(ref);
      if (pool.document !== store.document) throw new Refusal("BadRequest");
      if (pool.dice !== faces.length) throw new Refusal("PoolChanged", { name });
      return changePool(draft, { ...pool, name }, -resolvePool(faces).dropped, "poolThrown");
    }),
});
