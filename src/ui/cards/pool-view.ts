import type { Card } from "../../data/messages/cards.ts";
import { poolCardOf } from "../../data/messages/results.ts";
import { findPool } from "../../data/pools.ts";
import { t } from "../../platform/i18n.ts";
import { resolvePoolCard } from "../../rules/talents/index.ts";
import { poolResult } from "../wording.ts";
import { poolGroups } from "./dice-view.ts";
import { foePicture } from "./pictures.ts";
import { gmTools } from "./prompts/gm-tools.ts";
import { takenLines } from "./roll-view.ts";
import type { CardView } from "./view.ts";

export async function poolView(card: Card<"pool">): Promise<CardView> {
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
    headline: poolResult(faces.length + dropFirst, remaining),
    prompts: remaining >= faces.length ? (await import("./prompts/stalled.ts")).stalledPrompts(card) : [],
    tools: gmTools(card),
  };
}
