/** The ways in to the campaign's windows, which load on first use. */
import type { CharacterActor } from "../../data/actors/character.ts";
import { visibleParties } from "../../data/actors/party.ts";
import type { Passage } from "../../operations/campaign/time-requests.ts";
import { t } from "../../platform/i18n.ts";
import { ask } from "../windows/ask.ts";
import type { Opener } from "../windows/form-window.ts";
import { showSheet } from "../windows/show-sheet.ts";

export const askToPassTime = async (passage: Passage, only?: CharacterActor, from?: Opener): Promise<void> =>
  (await import("./time-dialog.ts")).openTimeDialog(passage, only, from);

/** Opens the party's sheet. A GM's first press makes the party. */
export async function openParty(): Promise<void> {
  const parties = visibleParties();
  if (parties.length < 2)
    return showSheet(parties[0] ?? (await (await import("../../operations/campaign/party.ts")).createParty()));
  return ask({
    title: t("Party.name"),
    buttons: parties.map(({ uuid, name }) => ({ value: uuid, label: name })),
    answer: ({ button }) => Promise.all(parties.filter(({ uuid }) => uuid === button).map(showSheet)),
  });
}

/** Imports an adventure, and opens the world's copy of its text. */
export async function startAdventure(uuid: string): Promise<void> {
  await showSheet(await (await import("../../operations/campaign/adventure.ts")).importAdventure(uuid));
}
