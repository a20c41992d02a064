import { t } from "../../../platform/i18n.ts";
import { ask } from "../../../ui/windows/ask.ts";
import { showSheet } from "../../../ui/windows/show-sheet.ts";
import { visibleParties } from "../data/party.ts";
import { createParty } from "../operations/party.ts";

/** Opens the party's sheet. A GM's first press makes the party. */
export async function openParty(): Promise<void> {
  const parties = visibleParties();
  if (parties.length < 2) return showSheet(parties[0] ?? (await createParty()));
  return ask({
    title: t("Party.name"),
    buttons: parties.map(({ uuid, name }) => ({ value: uuid, label: name })),
    answer: ({ button }) => Promise.all(parties.filter(({ uuid }) => uuid === button).map(showSheet)),
  });
}
