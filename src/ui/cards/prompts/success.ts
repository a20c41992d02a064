import { characterAt } from "../../../data/actors/character.ts";
import { type Card, isCard } from "../../../data/messages/cards.ts";
import { inSlot } from "../../../data/messages/links.ts";
import { type Resolution, resultOf } from "../../../data/messages/results.ts";
import { findPool } from "../../../data/pools.ts";
import { dropsEarnedOn, mayThrow, PROGRESS_SLOT } from "../../../operations/pools/pool-requests.ts";
import { rollPool } from "../../../operations/pools/roll-pool.ts";
import { addPotentEffect, pickBonus } from "../../../operations/rolls/critical.ts";
import {
  CRITICAL_BONUSES,
  hasPotencyLeft,
  isBonusOpen,
  mayPayForInterrupt,
  mayPickBonus,
  rollsBehind,
} from "../../../operations/rolls/earned.ts";
import { t } from "../../../platform/i18n.ts";
import { isSuccess } from "../../../rules/dice/outcome.ts";
import { isAction } from "../../../rules/dice/record.ts";
import { rollPoolLabel } from "../../wording.ts";
import { type Button, type Prompt, promptOf } from "../view.ts";

export function criticalPrompt(card: Card<"roll">): Prompt[] {
  if (!mayPickBonus(game.user, card)) return [];
  const bonuses = CRITICAL_BONUSES.filter((bonus) => bonus !== "criticalSpark" || characterAt(card.system.actor));
  const buttons = bonuses.map((bonus) => ({
    label: t(`Note.${bonus}.title`),
    tooltip: t(`Note.${bonus}.text`),
    press: async () =>
      bonus === "setup"
        ? (await import("../../dialogs/character-dialogs.ts")).askForSetup(card)
        : pickBonus(card, bonus),
  }));
  return promptOf(buttons, { heading: t("Roll.pickBonus"), waitsAs: t("Roll.pickBonus") });
}

export function potencyPrompt(card: Card<"roll">): Prompt[] {
  const isUnspent =
    hasPotencyLeft(card) && (inSlot(card, PROGRESS_SLOT, "pool")?.system.dropFirst ?? 0) <= dropsEarnedOn(card).certain;
  if (isBonusOpen(card) || !isSuccess(resultOf(card).outcome)) return [];
  if (!isUnspent || !characterAt(card.system.actor)?.isOwner) return [];
  return promptOf([
    { label: t("Talents.addEffect"), tooltip: t("Note.potentEffect.text"), press: () => addPotentEffect(card) },
  ]);
}

export function interruptPrompt(card: Card<"roll">): Prompt[] {
  if (!mayPayForInterrupt(game.user, card)) return [];
  return promptOf([
    {
      label: t("Roll.payForInterrupt"),
      isSuggested: true,
      press: async () => (await import("../../../operations/gm/suspense.ts")).payForInterrupt(card),
    },
  ]);
}

/** A critical's bonus is picked first, since greater effect changes the throw. */
export function isProgressOpen({ card, outcome }: Resolution): boolean {
  const isReady = (isCard(card, "call") || isAction(card.system)) && !rollsBehind(card).some(isBonusOpen);
  return isReady && isSuccess(outcome) && !inSlot(card, PROGRESS_SLOT);
}

export function progressPrompt(resolution: Resolution): Prompt[] {
  const { card } = resolution;
  const pool = findPool(resolution.pool);
  if (!pool?.dice || !isProgressOpen(resolution) || !mayThrow(game.user, pool, card)) return [];

  const { certain, optional } = dropsEarnedOn(card);
  const button = (dropFirst: number): Button => ({
    label:
      dropFirst > 0 && !pool.ticks ? t("Pool.dropAndRoll", { name: pool.name, count: dropFirst }) : rollPoolLabel(pool),
    subject: pool.name,
    isSuggested: true,
    press: () => rollPool(pool.ref, { dropFirst, link: { card, slot: PROGRESS_SLOT } }),
  });
  return promptOf(optional > 0 && !pool.ticks ? [button(certain), button(certain + optional)] : [button(certain)]);
}
