import { characterAt, myCharacters } from "../../../data/actors/character.ts";
import type { Card } from "../../../data/messages/cards.ts";
import { findPool } from "../../../data/pools.ts";
import { isKnown } from "../../../data/secrets.ts";
import { forceDrop, isStalled, mayPush, pivot, push } from "../../../operations/pools/stalled.ts";
import { t } from "../../../platform/i18n.ts";
import { STATS } from "../../../rules/character/stats.ts";
import { describeConsequence } from "../../wording.ts";
import { type Prompt, promptOf } from "../view.ts";

export function stalledPrompts(card: Card<"pool">): Prompt[] {
  if (!isStalled(card)) return [];
  if (card.system.kind !== "task") {
    const force = { label: t("Pool.force"), press: () => forceDrop(card) };
    return promptOf(game.user.isGM ? [force] : [], { heading: t("Pool.stalled") });
  }
  if (!isKnown(findPool(card.system.pool)?.document)) return [];

  const thrower = characterAt(card.system.actor);
  const actors = [...new Set([...(thrower?.isOwner ? [thrower] : []), ...myCharacters()])];
  return actors
    .filter((actor) => mayPush(card, actor))
    .map((actor, index) => ({
      heading: t("Pool.stalledFor", { name: actor.name }),
      hint: t("Pool.pushHint"),
      isFolded: index > 0,
      rows: [
        {
          label: t("Note.push.title"),
          buttons: STATS.map((stat) => ({
            label: t(`Stat.${stat}`),
            fullLabel: describeConsequence({ type: "mark", stat }),
            press: () => push(card, actor, stat),
          })),
        },
        { buttons: [{ label: t("Note.pivot.title"), tooltip: t("Note.pivot.text"), press: () => pivot(card, actor) }] },
      ],
    }));
}
