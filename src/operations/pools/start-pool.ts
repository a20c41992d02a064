import { type ChallengeItem, isChallenge } from "../../data/items/challenge.ts";
import { assertGm } from "../../platform/documents.ts";
import { randomId } from "../../platform/ids.ts";
import { Refusal } from "../../platform/refusal.ts";
import { POOL_KINDS, type PoolKind } from "../../rules/dice/pool.ts";
import { checkCount, checkNamed, checkOneOf } from "../checks.ts";
import { note } from "../requests/note.ts";
import type { Link } from "../requests/post.ts";

const POOL_ICON = "icons/svg/d6-grey.svg";

export interface NewPool {
  name: string;
  dice: number;
  /** What happens at 0d. */
  fate?: string;
}

export interface StartOptions {
  kind?: PoolKind;
  /** Whether each link waits for the one before it, or all can be worn down side by side. */
  inSequence?: boolean;
  hidden?: boolean;
  link?: Link | undefined;
}

/** Starts one pool, or several that are linked, as items of the world. */
export async function startPools(pools: readonly NewPool[], options: StartOptions = {}): Promise<ChallengeItem[]> {
  const { kind = "task", inSequence = true, hidden = false, link } = options;
  assertGm();
  checkOneOf(kind, POOL_KINDS);
  for (const { name, dice } of pools) {
    checkNamed(name);
    checkCount("pool", dice, 1);
  }

  const ids = pools.map(randomId);
  const data = pools.map(({ name, dice, fate = "" }, index) => {
    const follows = (inSequence && ids[index - 1]) || "";
    const system = {
      kind,
      pool: { value: dice, max: dice },
      suspense: { value: 0, max: 0 },
      fail: { text: fate },
      follows,
      inPlay: true,
      hidden,
    };
    return { _id: ids[index], name, type: "challenge" as const, img: POOL_ICON, system };
  });
  await Item.createDocuments(data, { keepId: true });
  const started = ids.map((id): unknown => game.items.get(id)).filter(isChallenge);
  const label = pools.map(({ name, dice }) => `${dice}d ${name}`).join(" + ");
  if (started.length === 0) throw new Refusal("NotStored", { name: label });

  await note("poolStarted", [], { label, link, created: started.map(({ uuid }) => uuid), forGmsOnly: hidden });
  return started;
}
