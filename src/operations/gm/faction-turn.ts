import { isCharacter, partyCharacters } from "../../data/actors/character.ts";
import { isOpposition } from "../../data/actors/opposition.ts";
import { allOpposition, isInPlay } from "../../data/board.ts";
import { partsOf, worldChallenges } from "../../data/items/challenge.ts";
import type { Card } from "../../data/messages/cards.ts";
import { conditionPoolRef, findPool, type StoredPool } from "../../data/pools.ts";
import { throwDice } from "../../platform/dice.ts";
import { assertGm } from "../../platform/documents.ts";
import { privacyOf } from "../../platform/generation.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type Part, perform } from "../jobs/job.ts";
import { throwUntilCurrent } from "../jobs/throw-again.ts";
import { campaignStep } from "./gm-requests.ts";

/** The goals of every faction that is not dormant, the other campaign pools, and the party's long-term conditions. */
export function campaignPools(): StoredPool[] {
  const parts = allOpposition().flatMap((actor) =>
    partsOf(actor).filter(({ system }) => (isOpposition(actor, "faction") ? !actor.system.dormant : system.inPlay)),
  );
  const conditions = partyCharacters().flatMap((actor) =>
    Object.keys(actor.system.conditions).map((id) => conditionPoolRef(actor, id)),
  );
  return [...[...parts, ...worldChallenges().filter(isInPlay)].map(({ uuid }) => uuid), ...conditions]
    .flatMap((ref) => findPool(ref) ?? [])
    .filter(({ kind, dice, lockedBy, ticks }) => kind === "campaign" && dice > 0 && !lockedBy && !ticks);
}

/** Throws some campaign pools, for one digest that goes to the GMs. */
export async function factionTurnOf(pools: readonly StoredPool[]): Promise<Part<"note">> {
  if (pools.length === 0) throw new Refusal("NoCampaignPools");
  const { roll, dice } = await throwDice(pools.reduce((total, pool) => total + pool.dice, 0));
  const steps = pools.map((pool) => {
    const name = isCharacter(pool.document) ? `${pool.document.name}: ${pool.name}` : pool.name;
    return campaignStep(pool, { name, faces: dice.splice(0, pool.dice) });
  });
  return { steps, draft: { type: "note", system: { topic: "factionTurn" }, privacy: privacyOf("gm"), rolls: [roll] } };
}

export async function factionTurn(): Promise<Card<"note">> {
  assertGm();
  return throwUntilCurrent(async () => {
    const { steps, draft } = await factionTurnOf(campaignPools());
    return perform(steps, draft);
  });
}
