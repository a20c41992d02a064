/** The buttons on a new world's greeting, and those that follow downtime and carousing. */
import { MORNING_SLOT, partyAt } from "../../../data/actors/party.ts";
import { type Card, isCard } from "../../../data/messages/cards.ts";
import { inSlot } from "../../../data/messages/links.ts";
import { isAnswered } from "../../../data/messages/results.ts";
import { FINISHED_GOAL_SLOT } from "../../../operations/campaign/time-requests.ts";
import { t } from "../../../platform/i18n.ts";
import { SYSTEM_ID } from "../../../platform/system.ts";
import { buildCharacter } from "../../builder/entrances.ts";
import { openParty, startAdventure } from "../../campaign/open.ts";
import { showSheet } from "../../windows/show-sheet.ts";
import { type Button, type Prompt, promptOf } from "../view.ts";

export function campaignPrompts(card: Card): Prompt[] {
  if (isCard(card, "call")) return promptOf(carousingButtons(card));
  if (!isCard(card, "note") || !game.user.isGM) return [];
  const { topic, actor } = card.system;
  if (topic === "welcome") return welcomePrompts();
  if (topic !== "downtime" || actor || inSlot(card, FINISHED_GOAL_SLOT)) return [];
  const press = async () => (await import("../../campaign/finish-goal.ts")).askToFinishGoal(card);
  return promptOf([{ label: t("Time.finishGoal"), tooltip: t("Time.finishGoalHint"), press }]);
}

function carousingButtons(card: Card<"call">): Button[] {
  if (!partyAt(card.system.actor)?.isOwner || inSlot(card, MORNING_SLOT)) return [];
  // A GM can end it without waiting for a player who has left.
  if (!game.user.isGM && !isAnswered(card)) return [];
  const press = async () => (await import("../../../operations/campaign/party.ts")).endCarousing(card);
  return [{ label: t("Party.endCarousing"), isSuggested: isAnswered(card), press }];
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
    { label: t("Welcome.party"), press: openParty },
    { label: t("Welcome.builder"), press: buildCharacter },
  ];
  return [
    ...promptOf(adventures, { heading: t("Welcome.adventure"), hint: t("Welcome.adventureHint") }),
    ...promptOf(ownCampaign, { heading: t("Welcome.campaign"), hint: t("Welcome.campaignHint") }),
    ...promptOf(guides, { heading: t("Welcome.guides") }),
  ];
}
