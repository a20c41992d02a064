import { isCharacter, partyCharacters } from "../../data/actors/character.ts";
import { isOpposition } from "../../data/actors/opposition.ts";
import { allOpposition, partsOf } from "../../data/board.ts";
import { worldChallenges } from "../../data/items/challenge.ts";
import type { Card } from "../../data/messages/cards.ts";
import { conditionPoolRef, findPool, type StoredPool } from "../../data/pools.ts";
import { throwDice } from "../../platform/dice.ts";
import { assertGm } from "../../platform/documents.ts";
import { privacyOf } from "../../platform/generation.ts";
import { Refusal } from "../../platform/refusal.ts";
import { retryWhilePoolChanges } from "../pools/pool-requests.ts";
import { perform } from "../requests/job.ts";
import { campaignStep } from "./gm-requests.ts";

/** The goals of every faction that is not dormant, the other campaign pools, and the party's long-term conditions. */
export function campaignPools(): StoredPool[] {
  const parts = allOpposition().flatMap((actor) =>
    partsOf(actor).filter(({ system }) => (isOpposition(actor, "faction") ? !actor.system.dormant : system.inPlay)),
  );
  const conditions = partyCharacters().flatMap((actor) =>
    Object.keys(actor.system.conditions).map((id) => conditionPoolRef(actor, id)),
  );
  return [...[...parts, ...worldChallenges()].map(({ uuid }) => uuid), ...conditions]
    .flatMap((ref) => findPool(ref) ?? [])
    .filter(({ kind, dice, lockedBy }) => kind === "campaign" && dice > 0 && !lockedBy);
}

/** Rolls every one of `campaignPools` and posts one digest for the GMs, which one undo takes back. */
export async function factionTurn(): Promise<Card<"note">> {
  assertGm();
  return retryWhilePoolChanges(async () => {
    const pools = campaignPools();
    if (pools.length === 0) throw new Refusal("NoCampaignPools");
    const { roll, dice } = await throwDice(pools.reduce((total, pool) => total + pool.dice, 0));
    const throws = pools.map(({ ref, name, document, dice: size }) => ({
      address: document.uuid,
      thrown: { ref, name: isCharacter(document) ? `${document.name}: ${name}` : name, faces: dice.splice(0, size) },
    }));
    const steps = [...new Set(throws.map(({ address }) => address))].map((store) =>
      campaignStep(
        store,
        throws.flatMap(({ address, thrown }) => (address === store ? thrown : [])),
      ),
    );
    return perform(steps, { type: "note", system: { topic: "factionTurn" }, privacy: privacyOf("gm"), roll });
  });
}
