import { houseRules } from "../../data/house-rules.ts";
import { type ChallengeItem, challengesBeside, lockingLink } from "../../data/items/challenge.ts";
import { failPoolRef } from "../../data/pools.ts";
import { isKnown } from "../../data/secrets.ts";
import { enrich } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import { POOL_KINDS } from "../../rules/dice/pool.ts";
import { TIERS } from "../../rules/opposition.ts";
import { optionsOf, statOptions } from "../wording.ts";
import { phraseLists } from "./phrase-lists.ts";
import { pips, poolWidget } from "./widgets.ts";

export const LINK_LISTS = ["alsoFollows", "triggers", "guards"] as const;

export async function challengeContext(challenge: ChallengeItem): Promise<object> {
  const { name, uuid, system } = challenge;
  const { fail, suspense } = system;
  const previous = lockingLink(challenge);
  return {
    system: system.toObject(),
    subtitle: t(suspense.max > 0 ? "Challenge.name" : "Pool.ofKind", { kind: t(`PoolKind.${system.kind}`) }),
    isGm: game.user.isGM,
    hasTickPools: houseRules().hasTickPools,
    isPower: system.kind === "power",
    locked: previous && isKnown(previous) && t("Challenge.lockedBy", { name: previous.name }),
    pool: poolWidget(name, system.pool, "system.pool", uuid),
    suspense: pips(t("Suspense.name"), suspense.value, suspense.max),
    failPool:
      fail.pool.value + fail.pool.max > 0 &&
      poolWidget(fail.text || t("Challenge.fail"), fail.pool, "system.fail.pool", failPoolRef(challenge)),
    lists: phraseLists(system),
    sections:
      ["encounter", "kit"].includes(challenge.parent?.type ?? "") &&
      optionsOf(["threat", "enemy"] as const, (key) => `Section.${key}`),
    tiers: system.section === "enemy" && optionsOf(TIERS, (tier) => `Tier.${tier}`),
    kinds: optionsOf(POOL_KINDS, (kind) => `PoolKind.${kind}`),
    stats: statOptions(),
    links: game.user.isGM ? challengesBeside(challenge).map(({ id, name: label }) => ({ value: id, label })) : [],
    linkLists: LINK_LISTS.map((field) => ({
      field,
      label: t(`Challenge.${field}`),
      others: (challenge.parent ? challengesBeside(challenge) : []).map(({ id, name }) => ({
        id,
        name,
        isTicked: system[field].includes(id ?? ""),
      })),
    })),
    description: await enrich(system.description, challenge),
  };
}
