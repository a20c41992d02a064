/** What `gm/parts` draws for some challenges: each one's controls, in rows that show how they are linked. */
import { isOpposition } from "../../data/actors/opposition.ts";
import { partName } from "../../data/board.ts";
import { houseRules } from "../../data/house-rules.ts";
import {
  type ChallengeItem,
  failHolder,
  hasDice,
  hasFailed,
  hasFailState,
  isOvercome,
  lockingLink,
} from "../../data/items/challenge.ts";
import type { RoleItem } from "../../data/items/role.ts";
import { failPoolRef } from "../../data/pools.ts";
import { roleCalled, roleWord } from "../../data/roles.ts";
import { secreciesOf } from "../../data/secrets.ts";
import { t } from "../../platform/i18n.ts";
import { textsOf } from "../../rules/keyed-list.ts";
import { SECTIONS, type StoredRank } from "../../rules/opposition.ts";
import { pips, poolWidget } from "../sheets/widgets.ts";
import { arrangementOf, depthOf, linkViews } from "./link-view.ts";

export const rankOf = ({ parent, system }: ChallengeItem): StoredRank =>
  isOpposition(parent, "monster") ? parent.system : system.rank;

export const describeRank = ({ tier, role, quantity }: StoredRank): string =>
  [tier && t(`Tier.${tier}`), roleWord(role), quantity && `(${quantity})`].filter(Boolean).join(" ");

/** A faction's goals and a kit's pressure pools need no tag to say what they are. */
function tagsOf(part: ChallengeItem, hasRank: boolean): string[] {
  const { kind } = part.system;
  const isUsualKind =
    kind === "task" ||
    isOpposition(part.parent, "faction") ||
    (kind === "pressure" && isOpposition(part.parent, "kit"));
  return [
    hasRank && describeRank(rankOf(part)),
    !isUsualKind && hasDice(part) && t(`PoolKind.${kind}`),
    part.system.ticks && houseRules().hasTickPools && t("Part.ticks"),
    ...secreciesOf(part).map((why) => why !== "locked" && why !== "outOfPlay" && t(`Part.secret.${why}`)),
    hasFailed(part) && t("Part.failed"),
  ].filter((tag): tag is string => Boolean(tag));
}

export interface Drawing {
  /** On the board, locked and beaten parts are folded to a line, unless their uuids are among these. */
  unfolded?: ReadonlySet<string>;
  /** They stand each for a holder of its own, or for none. */
  areLoose?: boolean;
  /** The name and the rank stand above already, as on the sheet of a monster with one part. */
  isUnnamed?: boolean;
}

function partView(part: ChallengeItem, roles: readonly RoleItem[], { unfolded, areLoose, isUnnamed }: Drawing) {
  const { uuid, system } = part;
  const { heads, suspense, hidden, kind } = system;
  const holder = failHolder(part);
  const { fail } = holder.system;
  const state = hasFailed(part) || isOvercome(part) ? "over" : lockingLink(part) ? "locked" : "";
  const name = partName(part);
  const role = roleCalled(roles, rankOf(part).role);
  const [traits, moves] = [textsOf(system.traits), textsOf(system.moves)];
  const labelled = (
    key: "call" | "edit" | "hide" | "reveal" | "remove" | "putAway" | "less" | "more" | "details" | "play",
  ) => t(`Part.label.${key}`, { name });
  return {
    ...{
      uuid,
      name,
      traits,
      hidden,
      kind,
      state,
      tags: tagsOf(part, !isUnnamed),
      links: linkViews(part),
      depth: depthOf(part),
    },
    isUnnamed,
    isLoose: areLoose === true || !part.parent,
    isOfKit: isOpposition(part.parent, "kit") && kind === "task",
    inPlay: system.inPlay,
    holder: areLoose && part.parent?.uuid,
    mayFold: unfolded !== undefined && state !== "",
    isFolded: unfolded !== undefined && state !== "" && !unfolded.has(uuid),
    size: hasDice(part) && t("Pool.size", { dice: system.pool.value }),
    labels: {
      ...{ call: labelled("call"), edit: labelled("edit"), remove: labelled("remove"), putAway: labelled("putAway") },
      ...{
        hide: labelled(hidden ? "reveal" : "hide"),
        less: labelled("less"),
        more: labelled("more"),
        details: labelled("details"),
        play: labelled("play"),
      },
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
    mayFail: hasFailState(part) && !hasFailed(part),
    failPool: fail.pool.value + fail.pool.max > 0 && {
      ...poolWidget(fail.text || t("Challenge.fail"), fail.pool, `${holder.uuid}#system.fail.pool`, failPoolRef(part)),
      twin: holder === part ? "" : uuid,
    },
  };
}

function headingOf([first]: readonly ChallengeItem[], mode: ReturnType<typeof arrangementOf>): string {
  const { section = "", kind } = first?.system ?? {};
  if (!isOpposition(first?.parent, "kit"))
    return section ? t(`Section.plural.${section}`) : mode && t(`Part.linked.${mode}`);
  return t(section ? "Kit.foes" : kind === "task" ? "Kit.challenges" : "Kit.pools");
}

/** One row for the links, one for the threats and one for the enemies. A kit's pools have a row before its challenges. */
export function rowsOf(parts: readonly ChallengeItem[], roles: readonly RoleItem[], drawing: Drawing = {}): object[] {
  const isKit = !drawing.areLoose && isOpposition(parts[0]?.parent, "kit");
  const isOnBoard = drawing.unfolded !== undefined;
  const isPool = ({ system }: ChallengeItem): boolean => isKit && system.kind !== "task" && !system.section;
  const others = parts.filter((part) => !isPool(part));
  const sections =
    isKit && isOnBoard
      ? [others]
      : SECTIONS.map((section) => others.filter(({ system }) => system.section === section));
  return [parts.filter(isPool), ...sections].flatMap((members) => {
    if (members.length === 0) return [];
    const mode = isKit || drawing.areLoose ? "" : arrangementOf(members);
    const views = members.map((part) => partView(part, roles, drawing));
    return {
      mode,
      heading: !(isKit && isOnBoard) && headingOf(members, mode),
      parts: [...views.filter(({ mayFold }) => !mayFold), ...views.filter(({ mayFold }) => mayFold)],
    };
  });
}
