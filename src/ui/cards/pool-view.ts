import { characterAt, myCharacters } from "../../data/actors/character.ts";
import type { Card } from "../../data/messages/cards.ts";
import { poolCardOf } from "../../data/messages/results.ts";
import { findPool } from "../../data/pools.ts";
import { isKnown } from "../../data/secrets.ts";
import { forceDrop, isStalled, mayPush, pivot, push } from "../../operations/pools/stalled.ts";
import { t } from "../../platform/i18n.ts";
import { STATS } from "../../rules/character/stats.ts";
import { resolvePoolCard } from "../../rules/talents/index.ts";
import { describeConsequence } from "../wording.ts";
import { poolGroups } from "./dice-view.ts";
import { foePicture } from "./pictures.ts";
import { gmTools } from "./prompts/gm-tools.ts";
import { takenLines } from "./roll-view.ts";
import { type CardView, type Prompt, promptOf } from "./view.ts";

export function poolView(card: Card<"pool">): CardView {
  const { label, pool, kind, dropFirst, faces, tickedFrom } = card.system;
  if (tickedFrom) return { title: label, label: "", tags: [t("Pool.ticked")], tools: gmTools(card) };
  const { dice, remaining, taken } = resolvePoolCard(poolCardOf(card));
  return {
    title: label || t("Pool.loose"),
    label: "",
    picture: foePicture(findPool(pool)?.document),
    tags: [
      ...(pool ? [t("Pool.ofKind", { kind: t(`PoolKind.${kind}`) })] : []),
      ...(dropFirst > 0 ? [t("Pool.droppedFirst", { count: dropFirst })] : []),
    ],
    dice: poolGroups(dice.map(({ reads }) => reads)),
    lines: takenLines(taken),
    headline: t("Pool.change", { from: faces.length + dropFirst, to: remaining }),
    prompts: isStalled(card) ? stalledPrompts(card) : [],
    tools: gmTools(card),
  };
}

function stalledPrompts(card: Card<"pool">): Prompt[] {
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
