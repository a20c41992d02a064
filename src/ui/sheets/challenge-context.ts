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

/** Whatever waits for it, at any remove. Were it to wait for one of those, neither could ever open. */
function waitingFor(challenge: ChallengeItem): Set<ChallengeItem> {
  const others = challengesBeside(challenge);
  const found = new Set([challenge]);
  for (const { id } of found)
    for (const other of others)
      if (id && (other.system.follows === id || other.system.alsoFollows.includes(id))) found.add(other);
  return found;
}

export async function challengeContext(challenge: ChallengeItem): Promise<object> {
  const { name, uuid, system } = challenge;
  const { fail, suspense } = system;
  const previous = lockingLink(challenge);
  const others = game.user.isGM ? challengesBeside(challenge) : [];
  const waiting = waitingFor(challenge);
  const mayWaitFor = (other: ChallengeItem): boolean =>
    !waiting.has(other) || [system.follows, ...system.alsoFollows].includes(other.id ?? "");
  const asOption = ({ id, name: label }: ChallengeItem) => ({ value: id, label });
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
    links: others.map(asOption),
    locks: others.filter(mayWaitFor).map(asOption),
    linkLists: LINK_LISTS.map((field) => ({
      field,
      label: t(`Challenge.${field}`),
      others: (challenge.parent ? others : [])
        .filter((other) => field !== "alsoFollows" || mayWaitFor(other))
        .map(({ id, name }) => ({
          id,
          name,
          isTicked: system[field].includes(id ?? ""),
        })),
    })),
    description: await enrich(system.description, challenge),
  };
}
