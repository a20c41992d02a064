/** What `gm/parts` draws for some challenges: each one's controls, in rows that show how they are linked. */
import { isOpposition } from "../../data/actors/opposition.ts";
import { partName } from "../../data/board.ts";
import { houseRules } from "../../data/house-rules.ts";
import { type ChallengeItem, hasDice, hasFailState, isOvercome, lockingLink } from "../../data/items/challenge.ts";
import type { RoleItem } from "../../data/items/role.ts";
import { failPoolRef } from "../../data/pools.ts";
import { roleCalled, roleWord } from "../../data/roles.ts";
import { isKnown, secreciesOf } from "../../data/secrets.ts";
import { t } from "../../platform/i18n.ts";
import { textsOf } from "../../rules/keyed-list.ts";
import { SECTIONS, type StoredRank } from "../../rules/opposition.ts";
import { pips, poolWidget } from "../sheets/widgets.ts";

export const rankOf = ({ parent, system }: ChallengeItem): StoredRank =>
  isOpposition(parent, "monster") ? parent.system : system.rank;

export const describeRank = ({ tier, role, quantity }: StoredRank): string =>
  [tier && t(`Tier.${tier}`), roleWord(role), quantity && `(${quantity})`].filter(Boolean).join(" ");

function tagsOf(part: ChallengeItem): string[] {
  const { kind, repeats, failed } = part.system;
  const previous = lockingLink(part);
  return [
    describeRank(rankOf(part)),
    kind !== "task" && hasDice(part) && !isOpposition(part.parent, "faction") && t(`PoolKind.${kind}`),
    repeats && t("Part.repeats"),
    part.system.ticks && houseRules().hasTickPools && t("Part.ticks"),
    previous && isKnown(previous) && t("Part.after", { name: partName(previous) }),
    ...secreciesOf(part).map((why) => why !== "locked" && why !== "outOfPlay" && t(`Part.secret.${why}`)),
    failed && t("Part.failed"),
  ].filter((tag): tag is string => Boolean(tag));
}

function partView(part: ChallengeItem, roles: readonly RoleItem[]): object {
  const { uuid, system } = part;
  const { heads, suspense, fail, hidden, kind } = system;
  const name = partName(part);
  const role = roleCalled(roles, rankOf(part).role);
  const [traits, moves] = [textsOf(system.traits), textsOf(system.moves)];
  const labelled = (key: "call" | "edit" | "hide" | "reveal" | "remove" | "putAway" | "less" | "more") =>
    t(`Part.label.${key}`, { name });
  return {
    ...{ uuid, name, traits, hidden, tags: tagsOf(part), isLoose: !part.parent },
    state: system.failed || isOvercome(part) ? "over" : lockingLink(part) ? "locked" : "",
    labels: {
      ...{ call: labelled("call"), edit: labelled("edit"), remove: labelled("remove"), putAway: labelled("putAway") },
      ...{ hide: labelled(hidden ? "reveal" : "hide"), less: labelled("less"), more: labelled("more") },
    },
    isTask: kind === "task" && !lockingLink(part),
    isPower: kind === "power",
    pool: hasDice(part) && poolWidget(name, system.pool, `${uuid}#system.pool`, uuid),
    heads: heads.max + heads.value > 0 && t("Part.standing", heads),
    suspense: pips(t("Part.label.suspense", { name }), suspense.value, suspense.max),
    suspensePath: `${uuid}#system.suspense.value`,
    moves: game.user.isGM ? moves : [],
    needsMove: moves.length === 0 && suspense.max > 0,
    hasReactions: Boolean(role?.system.reactions),
    template: role && traits.length + moves.length === 0 && t("Role.apply", { name: role.name }),
    fail: fail.text,
    mayFail: hasFailState(part) && !system.failed,
    failPool:
      fail.pool.value + fail.pool.max > 0 &&
      poolWidget(fail.text || t("Challenge.fail"), fail.pool, `${uuid}#system.fail.pool`, failPoolRef(part)),
  };
}

/** One row for the links, one for the threats and one for the enemies. */
export function rowsOf(parts: readonly ChallengeItem[], roles: readonly RoleItem[]): object[] {
  return SECTIONS.flatMap((section) => {
    const members = parts.filter(({ system }) => system.section === section);
    const [first] = members;
    if (!first) return [];
    const isLinked = section === "" && members.length > 1 && first.parent && !isOpposition(first.parent, "faction");
    const mode = isLinked && (members.some(({ system }) => system.follows) ? "sequence" : "parallel");
    return {
      mode: mode || "",
      heading: section ? t(`Section.plural.${section}`) : mode && t(`Part.linked.${mode}`),
      parts: members.map((part) => partView(part, roles)),
    };
  });
}
