/** The requests behind the GM's moves. */
import * as v from "valibot";
import { challengeName } from "../../data/board.ts";
import { type ChallengeItem, failHolder, isChallenge } from "../../data/items/challenge.ts";
import { DIE_SIDES } from "../../rules/dice/faces.ts";
import { resolvePool } from "../../rules/dice/pool.ts";
import type { GameEvent } from "../../rules/events.ts";
import { Refusal } from "../../rules/refusal.ts";
import { wholeNumber } from "../../rules/schemas.ts";
import type { Change } from "../jobs/changes.ts";
import { defineRequest, type Step } from "../jobs/request.ts";
import { changesOn, putBack } from "../jobs/take-back.ts";
import { changePool, definePoolRequest } from "../pools/pool-requests.ts";

export function defineChallengeRequest(
  name: string,
  apply: (system: ChallengeItem["system"], challengeName: string) => GameEvent[],
): (challenge: ChallengeItem) => Step {
  const step = defineRequest({
    name,
    payload: v.null(),
    apply(draft, _, { store }) {
      if (!isChallenge(store.document)) throw new Refusal("BadRequest");
      return apply(draft.system as ChallengeItem["system"], challengeName(store.document));
    },
  });
  return ({ uuid }) => step(uuid, null);
}

const ownFailStep = defineChallengeRequest("triggerFailState", (system, pool) => {
  if (system.failed) throw new Refusal("AlreadyDone");
  system.failed = true;
  system.fail.pool.value = 0;
  return [{ type: "failStateReached", pool }];
});

export const failStep = (challenge: ChallengeItem): Step => ownFailStep(failHolder(challenge));

const inPlayStep = defineChallengeRequest("bringIntoPlay", (system) => {
  system.inPlay = true;
  return [];
});

export const bringIntoPlay = (challenges: readonly ChallengeItem[]): Step[] =>
  challenges.filter(({ system }) => !system.inPlay).map(inPlayStep);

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
  payload: v.array(v.string()),
  apply: (draft, ids, { store }) => putBack(draft, store, changesOn(store, ids).filter(isCost)),
});

export const campaignStep = definePoolRequest({
  name: "throwCampaignPool",
  payload: v.object({ name: v.string(), faces: v.array(wholeNumber(1, DIE_SIDES)) }),
  allowsOthers: () => false,
  apply(draft, pool, { name, faces }) {
    if (pool.dice !== faces.length) throw new Refusal("PoolChanged", { name });
    return changePool(draft, { ...pool, name }, -resolvePool(faces).dropped, "poolThrown");
  },
});
