/** The buttons on a new world's greeting, and the one that follows downtime. */
import { type Card, isCard } from "../../../data/messages/cards.ts";
import { inSlot } from "../../../data/messages/links.ts";
import { FINISHED_GOAL_SLOT } from "../../../operations/campaign/time-requests.ts";
import { t } from "../../../platform/i18n.ts";
import { askToFinishGoal } from "../../campaign/finish-goal.ts";
import { type Prompt, promptOf } from "../view.ts";

export async function campaignPrompts(card: Card): Promise<Prompt[]> {
  if (!isCard(card, "note") || !game.user.isGM) return [];
  const { topic, actor } = card.system;
  if (topic === "welcome") return (await import("../../campaign/welcome.ts")).welcomePrompts(card);
  if (topic !== "downtime" || actor || inSlot(card, FINISHED_GOAL_SLOT)) return [];
  const press = () => askToFinishGoal(card);
  return promptOf([{ label: t("Time.finishGoal"), tooltip: t("Time.finishGoalHint"), press }]);
}
