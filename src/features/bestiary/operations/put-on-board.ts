import type { EncounterSource, MonsterSource } from "../../../convert/documents/sources.ts";
import { isOpposition } from "../../../data/actors/opposition.ts";
import { hasTokens } from "../../../data/tokens.ts";
import { checkOneOf } from "../../../operations/checks.ts";
import { create } from "../../../operations/gm/prepare.ts";
import { needsTier, withTier } from "../../../operations/gm/tiers.ts";
import { assertGm, type GameDocument, worldDocument } from "../../../platform/documents.ts";
import { randomId } from "../../../platform/ids.ts";
import { isSameJson } from "../../../rules/json.ts";
import { type Tier, TIERS } from "../../../rules/opposition.ts";
import { Refusal, refuse } from "../../../rules/refusal.ts";

/** Puts a new copy of a compendium's monster or encounter in play. A part that is written as hidden stays so. */
export async function putOnBoard(uuid: string, tier: Tier | "", hidden: boolean): Promise<GameDocument> {
  assertGm();
  const original: unknown = await fromUuid(uuid);
  if (!isOpposition(original)) throw new Refusal("Deleted");
  if (tier || needsTier(original)) checkOneOf(tier, TIERS);
  const fresh = { _id: randomId(), sort: 0, ownership: { default: 0 }, _stats: { compendiumSource: uuid } };
  const source = { ...(original as Actor.Implementation).toObject(), ...fresh } as unknown as
    MonsterSource | EncounterSource;
  const ranked = tier && source.type === "monster" ? withTier(source, tier) : source;
  const [copy] = await create([ranked], { inPlay: true, ...(hidden && { hidden }) });
  return copy ?? refuse("NotStored", { name: source.name });
}

/** Deletes a copy that is still as it was when it `arrived`. One that has been placed, played or edited stays. */
export async function takeOffBoard(uuid: string, arrived: object): Promise<void> {
  assertGm();
  const copy = worldDocument(uuid) ?? refuse("Deleted");
  if (!isSameJson(copy.toObject(), arrived) || hasTokens(copy))
    throw new Refusal("ChangedOnBoard", { name: copy.name });
  await copy.delete();
}
