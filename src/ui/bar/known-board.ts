import { isOpposition } from "../../data/actors/opposition.ts";
import { challengeName, challengesInPlay, holderName } from "../../data/board.ts";
import { type ChallengeItem, failHolder, hasDice, isOvercome } from "../../data/items/challenge.ts";
import { isKnown } from "../../data/secrets.ts";
import { t } from "../../platform/i18n.ts";
import { textsOf } from "../../rules/keyed-list.ts";
import { type Pip, pips } from "../sheets/widgets.ts";

interface KnownPart {
  name: string;
  traits: string[];
  size?: string | false;
  dice?: Pip[];
  isOver?: boolean;
  fail?: string;
}

function partView(challenge: ChallengeItem): KnownPart {
  const { pool, heads, traits } = challenge.system;
  const { fail, failed } = failHolder(challenge).system;
  return {
    size: hasDice(challenge) ? t("Pool.size", { dice: pool.value }) : heads.max > 0 && `×${heads.value}`,
    name: challengeName(challenge),
    dice: pips("", pool.value, pool.max),
    isOver: failed || isOvercome(challenge),
    traits: textsOf(traits),
    fail: fail.pool.max > 0 ? t("Pool.label", { dice: fail.pool.value, name: fail.text }) : fail.text,
  };
}

/** What the players know of the board, less its moves. A battleground comes before its threats and enemies. */
export function knownBoard(): KnownPart[] {
  const byHolder = Map.groupBy(challengesInPlay().filter(isKnown), ({ parent }) => parent);
  return [...byHolder].flatMap(([holder, parts]) => {
    const features = isOpposition(holder, "encounter") ? textsOf(holder.system.features) : [];
    const isPlace = holder && (features.length > 0 || parts.some(({ system }) => system.section));
    return [...(isPlace ? [{ name: holderName(holder), traits: features }] : []), ...parts.map(partView)];
  });
}
