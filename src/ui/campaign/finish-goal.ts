import type { Card } from "../../data/messages/cards.ts";
import { FINISHED_GOAL_SLOT } from "../../operations/campaign/time-requests.ts";
import { campaignPools } from "../../operations/gm/faction-turn.ts";
import { note } from "../../operations/jobs/note.ts";
import { emptyPoolStep } from "../../operations/pools/by-hand.ts";
import { throwablePool } from "../../operations/pools/pool-requests.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../rules/refusal.ts";
import { ask, confirmWith } from "../windows/ask.ts";
import { poolLabel } from "../wording.ts";

/** After downtime, the GM empties one campaign pool of their choice. */
export function askToFinishGoal(card: Card): Promise<void> {
  const options = campaignPools().map((pool) => ({ value: pool.ref, label: poolLabel(pool) }));
  if (options.length === 0) throw new Refusal("NoCampaignPools");
  const details = { link: { card, slot: FINISHED_GOAL_SLOT }, forGmsOnly: true };
  return ask({
    title: t("Time.finishGoal"),
    hint: t("Time.finishGoalHint"),
    fields: [{ type: "select", name: "pool", label: t("Time.goal"), options }],
    buttons: confirmWith(t("Time.finishGoal")),
    answer: (values) => note("goalFinished", [emptyPoolStep(throwablePool(values.text("pool")), null)], details),
  });
}
