/** Changing a pool without a throw. Reaching 0d means the same this way as any other. */
import * as v from "valibot";
import { isCharacter } from "../../data/actors/character.ts";
import { isChallenge } from "../../data/items/challenge.ts";
import type { Card } from "../../data/messages/cards.ts";
import { conditionPoolRef, failPoolRef, findPool, type PoolRef, type StoredPool } from "../../data/pools.ts";
import type { GameDocument } from "../../platform/documents.ts";
import { Refusal } from "../../rules/refusal.ts";
import { note } from "../jobs/note.ts";
import type { Step } from "../jobs/request.ts";
import { isJobsWrite } from "../jobs/store.ts";
import { watchOwnEdits } from "../own-edits.ts";
import { changePool, definePoolRequest } from "./pool-requests.ts";

export const emptyPoolStep = definePoolRequest({
  name: "emptyPool",
  payload: v.null(),
  allowsOthers: () => false,
  apply: (draft, pool) => changePool(draft, pool, -pool.dice, "poolChanged"),
});

/** For a pool that an edit has already set to 0d. */
const settleStep = definePoolRequest({
  name: "settleEmptiedPool",
  payload: v.null(),
  allowsOthers: () => false,
  apply(draft, pool) {
    if (pool.dice > 0) throw new Refusal("PoolChanged", { name: pool.name });
    return pool.emptied(draft);
  },
});

const tellOf = ({ document }: StoredPool, step: Step): Promise<Card<"note">> =>
  note("poolEmptied", [step], { about: document, actor: isCharacter(document) ? document : undefined });

export const emptyPool = (pool: StoredPool): Promise<Card<"note">> => tellOf(pool, emptyPoolStep(pool, null));

function poolsOn(document: GameDocument): PoolRef[] {
  if (isChallenge(document)) return [document.uuid, failPoolRef(document)];
  return isCharacter(document)
    ? Object.keys(document.system.conditions).map((id) => conditionPoolRef(document, id))
    : [];
}

/** A pool that is being resized, or is not in play, is only being prepared. */
function followEmptying(document: GameDocument, changes: object): (() => unknown) | undefined {
  const paths = Object.entries(foundry.utils.flattenObject(changes));
  const isZeroed = (key: string): boolean => paths.some(([path, value]) => path.endsWith(key) && value === 0);
  if (!isZeroed("pool.value") || isZeroed("pool.max") || isJobsWrite(changes)) return undefined;
  const running = poolsOn(document).filter((ref) => findPool(ref)?.inPlay && findPool(ref)?.dice);
  return async () => {
    for (const pool of running.flatMap((ref) => findPool(ref) ?? []))
      if (pool.dice === 0) await tellOf(pool, settleStep(pool, null));
  };
}

export const followEmptiedPools = (): void => watchOwnEdits(followEmptying);
