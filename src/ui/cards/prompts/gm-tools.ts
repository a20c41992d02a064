import type { Card } from "../../../data/messages/cards.ts";
import { resolutionOf } from "../../../data/messages/results.ts";
import { dropsEarnedOn, PROGRESS_SLOT } from "../../../operations/pools/pool-requests.ts";
import { t } from "../../../platform/i18n.ts";
import type { Button } from "../view.ts";
import { isProgressOpen } from "./success.ts";

/** What a GM can follow any card with. */
export function gmTools(card: Card): Button[] {
  if (!game.user.isGM) return [];
  const link = { card, slot: "" };
  return [
    {
      label: t("Call.title"),
      icon: "fa-bullhorn",
      press: async () => (await import("../../dialogs/call-dialog.ts")).openCallDialog({}, { link }),
    },
    {
      label: t("Impact.hitHardAgain"),
      icon: "fa-burst",
      press: async () => (await import("../../dialogs/hit-hard-dialog.ts")).openHitHard(card),
    },
    { label: t("Pool.rollAny"), icon: "fa-dice", press: () => rollAnyPool(card) },
    {
      label: t("Pool.start"),
      icon: "fa-circle-plus",
      press: async () => (await import("../../dialogs/pool-dialogs.ts")).askToStartPool(link),
    },
  ];
}

/** After a success that named no pool, the one that the GM picks is its progress. */
async function rollAnyPool(card: Card): Promise<void> {
  const { askToRollPool } = await import("../../dialogs/pool-dialogs.ts");
  const resolution = resolutionOf(card);
  if (!resolution || resolution.pool || !isProgressOpen(resolution)) return askToRollPool({ card, slot: "" });
  return askToRollPool({ card, slot: PROGRESS_SLOT }, dropsEarnedOn(resolution.card).certain);
}
