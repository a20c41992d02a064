/** The questions on a new world's greeting. */
import { allCharacters } from "../../data/actors/character.ts";
import type { Indexed } from "../../data/content.ts";
import type { Card } from "../../data/messages/cards.ts";
import { features } from "../../feature.ts";
import { asksForEdition, EDITION_SLOT } from "../../operations/campaign/greeting.ts";
import { t } from "../../platform/i18n.ts";
import { edition } from "../../platform/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { belongsTo, type Edition, EDITIONS } from "../../rules/editions.ts";
import { buildCharacter } from "../builder/new-character.ts";
import { type Button, type Prompt, promptOf } from "../cards/view.ts";
import { showSheet } from "../windows/show-sheet.ts";
import { startAdventure } from "./start-adventure.ts";

interface Pack {
  getIndex(options: { fields: string[] }): Promise<Iterable<Indexed>>;
}

async function entriesOf(name: string, open: (uuid: string) => Promise<void>): Promise<Button[]> {
  const pack = game.packs.get(`${SYSTEM_ID}.${name}`) as Pack | undefined;
  const index = (await pack?.getIndex({ fields: [`flags.${SYSTEM_ID}.editions`] })) ?? [];
  return [...index]
    .filter(({ flags }) => belongsTo(flags?.[SYSTEM_ID]?.editions, edition()))
    .map(({ name: label, uuid }) => ({ label, press: () => open(uuid) }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

/** Once there are characters, the GM first sees what would change for them. */
async function choose(card: Card, to: Edition): Promise<unknown> {
  const link = { card, slot: EDITION_SLOT };
  if (to !== edition() && allCharacters().length > 0)
    return (await import("../editions/switch-dialog.ts")).showSwitch(undefined, to, link);
  return (await import("../../operations/editions/switch.ts")).switchEdition(to, { link });
}

function editionPrompt(card: Card): Prompt[] {
  if (!asksForEdition(card)) return [];
  const buttons = Object.values(EDITIONS).map((each) => {
    const name = t(`Edition.name.${each.word}`);
    return {
      label: each.isRecommended ? t("Edition.recommended", { name }) : name,
      tooltip: t(`Edition.about.${each.word}`),
      isSuggested: each.isRecommended,
      press: () => choose(card, each),
    };
  });
  return promptOf(buttons.toReversed(), { heading: t("Edition.ask"), hint: t("Edition.askHint") });
}

export async function welcomePrompts(card: Card): Promise<Prompt[]> {
  const adventures = (await entriesOf("adventures", startAdventure)).map((button) => ({
    ...button,
    isSuggested: true,
  }));
  const guides = await entriesOf("journals", async (uuid) => showSheet((await fromUuid(uuid)) as JournalEntry));
  const ownCampaign = [
    ...features.flatMap((feature) => feature.welcomeButtons?.() ?? []),
    { label: t("Welcome.builder"), press: buildCharacter },
  ];
  return [
    ...editionPrompt(card),
    ...promptOf(adventures, { heading: t("Welcome.adventure"), hint: t("Welcome.adventureHint") }),
    ...promptOf(ownCampaign, { heading: t("Welcome.campaign"), hint: t("Welcome.campaignHint") }),
    ...promptOf(guides, { heading: t("Welcome.guides") }),
  ];
}
