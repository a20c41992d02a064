/** How the links between parts are drawn. */
import { isOpposition } from "../../data/actors/opposition.ts";
import { partName } from "../../data/board.ts";
import {
  type ChallengeItem,
  challengesBeside,
  failHolder,
  linksOf,
  lockingLink,
  locksOn,
} from "../../data/items/challenge.ts";
import { guardsOf } from "../../data/part-links.ts";
import { isKnown } from "../../data/secrets.ts";
import { listOf, type StringKey, t } from "../../platform/i18n.ts";

const DEEPEST_INDENT = 4;

/** Each link that bears on a part, with its icon and its words. */
export function linkViews(part: ChallengeItem): { icon: string; text: string }[] {
  const { repeats, ends, triggers, guards } = part.system;
  const naming = (icon: string, key: StringKey, others: ChallengeItem[]) => {
    const names = others.filter(isKnown).map(partName);
    return names.length > 0 ? [{ icon, text: t(key, { name: listOf(names) }) }] : [];
  };
  const waiting = part.parent ? challengesBeside(part).filter((next) => locksOn(next).includes(part)) : [];
  return [
    ...naming("fa-lock", "Part.after", locksOn(part)),
    ...(repeats ? [{ icon: "fa-repeat", text: t("Part.repeats") }] : []),
    ...naming("fa-key", "Part.link.unlocks", waiting),
    ...naming("fa-circle-arrow-right", "Part.link.triggers", linksOf(part, triggers)),
    ...(ends ? [{ icon: "fa-flag-checkered", text: t("Part.ends") }] : []),
    ...naming("fa-shield", "Part.link.guards", linksOf(part, guards)),
    ...naming("fa-shield-halved", "Part.guardedBy", guardsOf(part)),
    ...naming(
      "fa-link",
      "Part.link.sharesFail",
      [failHolder(part)].filter((holder) => holder !== part),
    ),
  ];
}

/** How many locks stand before it, one behind another. It is indented by as many steps. */
export function depthOf(part: ChallengeItem): number {
  let depth = 0;
  for (let lock = lockingLink(part); lock && depth < DEEPEST_INDENT; lock = lockingLink(lock)) depth += 1;
  return depth;
}

/** Blank for parts that are not one linked challenge. */
export function arrangementOf(parts: readonly ChallengeItem[]): "" | "parallel" | "sequence" | "branching" {
  const [first] = parts;
  if (!first?.parent || parts.length === 1 || first.system.section || isOpposition(first.parent, "faction")) return "";
  const locks = parts.map((part) => linksOf(part, [part.system.follows, ...part.system.alsoFollows]));
  if (locks.every(({ length }) => length === 0)) return "parallel";
  return locks.slice(1).every(([lock, another], index) => lock === parts[index] && !another) ? "sequence" : "branching";
}
