import { isChallenge } from "../../data/items/challenge.ts";
import type { Card } from "../../data/messages/cards.ts";
import { linkedTo } from "../../data/messages/links.ts";
import { challengePool } from "../../data/pools.ts";
import { assertGm } from "../../platform/documents.ts";
import { randomId } from "../../platform/ids.ts";
import { POOL_KINDS, type PoolKind } from "../../rules/dice/pool.ts";
import { checkCount, checkNamed, checkOneOf } from "../checks.ts";
import { ownFolder } from "../folders.ts";
import { note } from "../jobs/note.ts";
import type { Link } from "../jobs/post.ts";
import type { Step } from "../jobs/request.ts";
import { createStep } from "../jobs/world-requests.ts";
import { followPoolThrow, throwOf } from "./roll-pool.ts";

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
  ticks?: boolean;
  /** Throws the first of them at once. */
  throwsFirst?: boolean;
  link?: Link | undefined;
}

async function sourcesOf(pools: readonly NewPool[], options: StartOptions) {
  const { kind = "task", inSequence = true, hidden = false, ticks = false } = options;
  assertGm();
  checkOneOf(kind, POOL_KINDS);
  for (const { name, dice } of pools) {
    checkNamed(name);
    checkCount("pool", dice, 1);
  }

  const folder = await ownFolder("Item", "pools");
  const ids = pools.map(randomId);
  return pools.map(({ name, dice, fate = "" }, index) => {
    const follows = (inSequence && ids[index - 1]) || "";
    const system = {
      kind,
      pool: { value: dice, max: dice },
      suspense: { value: 0, max: 0 },
      fail: { text: fate },
      follows,
      inPlay: true,
      hidden,
      ticks,
    };
    return { _id: ids[index] ?? "", name, type: "challenge" as const, img: POOL_ICON, folder, system };
  });
}

/** For a job that starts pools among other things. */
export const newPoolSteps = async (pools: readonly NewPool[], options: StartOptions = {}): Promise<Step[]> =>
  (await sourcesOf(pools, options)).map((source) => createStep("Item", source));

/** Starts one pool, or several that are linked, as items of the world. */
export async function startPools(pools: readonly NewPool[], options: StartOptions = {}): Promise<Card<"note">> {
  const { inSequence = true, hidden = false, throwsFirst, link } = options;
  const sources = await sourcesOf(pools, options);
  const first: unknown = throwsFirst && sources[0] && new CONFIG.Item.documentClass(sources[0]);
  const thrown = isChallenge(first) ? await throwOf(challengePool(first), { link }) : undefined;
  const told = inSequence && !hidden ? pools.slice(0, 1) : pools;
  const label = told.map(({ name, dice }) => `${dice}d ${name}`).join(" + ");
  const steps = sources.map((source) => createStep("Item", source));
  const card = await note("poolStarted", steps, { label, link, forGmsOnly: hidden, parts: thrown && [thrown] });
  for (const part of linkedTo(card, "pool")) await followPoolThrow(part);
  return card;
}
