/** The buttons on a new world's greeting, and the one that follows downtime. */
import { type Card, isCard } from "../../../data/messages/cards.ts";
import { inSlot } from "../../../data/messages/links.ts";
import { features } from "../../../feature.ts";
import { FINISHED_GOAL_SLOT } from "../../../operations/campaign/time-requests.ts";
import { t } from "../../../platform/i18n.ts";
import { SYSTEM_ID } from "../../../platform/system.ts";
import { buildCharacter } from "../../builder/new-character.ts";
import { askToFinishGoal } from "../../campaign/finish-goal.ts";
import { startAdventure } from "../../campaign/start-adventure.ts";
import { showSheet } from "../../windows/show-sheet.ts";
import { type Button, type Prompt, promptOf } from "../view.ts";

export function campaignPrompts(card: Card): Prompt[] {
  if (!isCard(card, "note") || !game.user.isGM) return [];
  const { topic, actor } = card.system;
  if (topic === "welcome") return welcomePrompts();
  if (topic !== "downtime" || actor || inSlot(card, FINISHED_GOAL_SLOT)) return [];
  const press = () => askToFinishGoal(card);
  return promptOf([{ label: t("Time.finishGoal"), tooltip: t("Time.finishGoalHint"), press }]);
}

function entriesOf(pack: string, open: (uuid: string) => Promise<void>): Button[] {
  const index = (game.packs.get(`${SYSTEM_ID}.${pack}`)?.index.contents ?? []) as { name: string; uuid: string }[];
  return index
    .map(({ name, uuid }) => ({ label: name, press: () => open(uuid) }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

function welcomePrompts(): Prompt[] {
  const adventures = entriesOf("adventures", startAdventure).map((button) => ({ ...button, isSuggested: true }));
  const guides = entriesOf("journals", async (uuid) => showSheet((await fromUuid(uuid)) as JournalEntry));
  const ownCampaign = [
    ...features.flatMap((feature) => feature.welcomeButtons?.() ?? []),
    { label: t("Welcome.builder"), press: buildCharacter },
  ];
  return [
    ...promptOf(adventures, { heading: t("Welcome.adventure"), hint: t("Welcome.adventureHint") }),
    ...promptOf(ownCampaign, { heading: t("Welcome.campaign"), hint: t("Welcome.campaignHint") }),
    ...promptOf(guides, { heading: t("Welcome.guides") }),
  ];
}
