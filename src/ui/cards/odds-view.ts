import type { CharacterActor } from "../../data/actors/character.ts";
import { pledgedDice } from "../../operations/rolls/assist.ts";
import { checkOrder, requestFor, type RollOrder } from "../../operations/rolls/roll.ts";
import { planWithTalents } from "../../operations/talents/roll-offers.ts";
import { t } from "../../platform/i18n.ts";
import { MAX_DICE } from "../../rules/dice/faces.ts";
import { isSuccess, OUTCOMES } from "../../rules/dice/outcome.ts";
import { planRoll } from "../../rules/dice/plan.ts";
import { Refusal } from "../../rules/refusal.ts";
import { isRaising, planOdds } from "../../rules/talents/index.ts";
import { OUTCOME_ICONS } from "./dice-view.ts";
import type { OddsView } from "./view.ts";

function oddsOf(actor: CharacterActor | undefined, order: RollOrder): OddsView | { problem: string } {
  checkOrder(actor, order);
  const plan = actor ? planWithTalents(actor, requestFor(order)) : planRoll(undefined, order);
  const help = pledgedDice(actor, order);
  const counts = { dice: [plan, ...help].flatMap(({ dice }) => dice).length, thorns: plan.thorns.length };
  if (Math.max(counts.dice, counts.thorns) > MAX_DICE) return { problem: t("Roll.tooMany", { max: MAX_DICE }) };
  const total = t(plan.thorns.some(isRaising) ? "Roll.totalRaising" : "Roll.total", counts);
  if (plan.kind === "quarrel") return { total, chances: [] };

  const odds = planOdds(plan, help).first;
  const success = OUTCOMES.filter(isSuccess).reduce((sum, outcome) => sum + odds[outcome], 0);
  const chances = OUTCOMES.toReversed().map((outcome) => ({
    outcome,
    icon: OUTCOME_ICONS[outcome],
    label: t(`Outcome.${outcome}`),
    percent: (odds[outcome] * 100).toFixed(1),
  }));
  const percent = Math.min(99, Math.round(Number((success * 100).toFixed(6))));
  return { total, chances, percent, success: t("Roll.success", { percent }) };
}

/** The exact odds of a roll, with the dice that helpers have pledged, or else what stops it. */
export function oddsView(actor: CharacterActor | undefined, order: RollOrder): OddsView | { problem: string } {
  try {
    return oddsOf(actor, order);
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.message };
    throw error;
  }
}
