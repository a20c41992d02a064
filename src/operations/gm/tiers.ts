/** The book's monsters have no tier until one comes into play. */
import { sizeOf } from "../../convert/documents/quick-monster.ts";
import type { MonsterSource } from "../../convert/documents/sources.ts";
import { isOpposition, type OppositionActor } from "../../data/actors/opposition.ts";
import { partsOf } from "../../data/items/challenge.ts";
import { assertGm, updatePaths } from "../../platform/documents.ts";
import { type ChallengeContent, type Tier, TIERS } from "../../rules/opposition.ts";
import { checkOneOf } from "../checks.ts";

type Sized = { system: Pick<ChallengeContent, "pool" | "heads" | "suspense"> };

const hasNoSize = ({ system: { pool, heads, suspense } }: Sized): boolean =>
  pool.max + pool.value + heads.max + heads.value + suspense.max === 0;

export const needsTier = (target: unknown): target is OppositionActor<"monster"> =>
  isOpposition(target, "monster") && !target.system.tier && !target.system.quantity && partsOf(target).some(hasNoSize);

/** A part that has a size already keeps it. */
export const withTier = (monster: MonsterSource, tier: Tier): MonsterSource => ({
  ...monster,
  system: { ...monster.system, tier },
  items: monster.items.map((part) =>
    "pool" in part.system && hasNoSize(part) ? { ...part, system: { ...part.system, ...sizeOf({ tier }) } } : part,
  ),
});

export async function giveTier(monster: OppositionActor<"monster">, tier: Tier): Promise<void> {
  assertGm();
  checkOneOf(tier, TIERS);
  const updates = partsOf(monster)
    .filter(hasNoSize)
    .map(({ id }) => ({ _id: id, system: sizeOf({ tier }) }));
  await monster.updateEmbeddedDocuments("Item", updates);
  await updatePaths(monster, { "system.tier": tier });
}
