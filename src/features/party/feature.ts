/** The group as a whole: its arc, its shared treasure, and carousing. See docs/campaign.md. */
import { type Card, isCard } from "../../data/messages/cards.ts";
import { inSlot } from "../../data/messages/links.ts";
import { isAnswered } from "../../data/messages/results.ts";
import type { Feature } from "../../feature.ts";
import { t } from "../../platform/i18n.ts";
import type { Premise } from "../../ui/builder/summary.ts";
import { type Button, promptOf } from "../../ui/cards/view.ts";
import { leaningLine } from "../../ui/wording.ts";
import { MORNING_SLOT, type PartyActor, partyAt, PartyData, shareNewParty, visibleParties } from "./data/party.ts";
import { loadParty } from "./load.ts";
import { PartySheet } from "./ui/sheet.ts";

declare module "../../data/actors/models.ts" {
  interface ActorModels {
    party: typeof PartyData;
  }
}
declare module "../../rules/events.ts" {
  interface FeatureEvents {
    party: { type: "treasureSold"; treasure: string } | { type: "groupArcResolved" };
  }
}

const opening = (label: string, icon?: string): Button[] => [
  { label, icon, press: async () => (await loadParty()).openParty() },
];

function carousingButtons(card: Card<"call">): Button[] {
  if (!partyAt(card.system.actor)?.isOwner || inSlot(card, MORNING_SLOT)) return [];
  // A GM can end it without waiting for a player who has left.
  if (!game.user.isGM && !isAnswered(card)) return [];
  const press = async () => (await loadParty()).endCarousing(card);
  return [{ label: t("Party.endCarousing"), isSuggested: isAnswered(card), press }];
}

const premiseOf = ({ id, name, system }: PartyActor): Premise => ({
  id,
  name,
  sections: [
    { label: t("Party.theme"), lines: [{ name: system.theme }] },
    { label: t("Party.setting"), lines: [{ name: system.setting }] },
    { label: t("Party.concept.first"), lines: [leaningLine(system.concepts)] },
    { label: t("Party.arc"), lines: [{ name: system.arc }] },
  ],
});

export const party: Feature = {
  id: "party",
  load: loadParty,
  start: () => void Hooks.on("preCreateActor", shareNewParty),
  actors: { party: PartyData },
  tokens: { party: { bar: [], value: [], isOnPlayersSide: true } },
  holds: { party: ["arcana", "treasure"] },
  sheets: [{ documentName: "Actor", types: ["party"], sheet: PartySheet }],
  prompts: (card) => promptOf(isCard(card, "call") ? carousingButtons(card) : []),
  barButtons: () => (game.user.isGM || visibleParties().length > 0 ? opening(t("Party.name"), "fa-people-group") : []),
  premises: () => visibleParties().map(premiseOf),
  welcomeButtons: () => opening(t("Welcome.party")),
};
