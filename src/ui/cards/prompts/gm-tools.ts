import type { Card } from "../../../data/messages/cards.ts";
import { resolutionOf } from "../../../data/messages/results.ts";
import { dropsEarnedOn, PROGRESS_SLOT } from "../../../operations/pools/pool-requests.ts";
import { t } from "../../../platform/i18n.ts";
import { openCallDialog } from "../../dialogs/call-dialog.ts";
import { openHitHard } from "../../dialogs/damage-dialog.ts";
import { askToRollPool, askToStartPool } from "../../dialogs/pool-dialogs.ts";
import type { Button } from "../view.ts";
import { isProgressOpen } from "./success.ts";

/** What a GM can follow any card with. */
export function gmTools(card: Card): Button[] {
  if (!game.user.isGM) return [];
  const link = { card, slot: "" };
  return [
    { label: t("Call.title"), icon: "fa-bullhorn", press: () => openCallDialog({}, { link }) },
    { label: t("Impact.hitHardAgain"), icon: "fa-burst", press: () => openHitHard(card) },
    { label: t("Pool.rollAny"), icon: "fa-dice", press: () => rollAnyPool(card) },
    { label: t("Pool.start"), icon: "fa-circle-plus", press: () => askToStartPool(link) },
  ];
}

/** After a success that named no pool, the one that the GM picks is its progress. */
function rollAnyPool(card: Card): Promise<void> {
  const resolution = resolutionOf(card);
  if (!resolution || resolution.pool || !isProgressOpen(resolution)) return askToRollPool({ card, slot: "" });
  return askToRollPool({ card, slot: PROGRESS_SLOT }, dropsEarnedOn(resolution.card).certain);
}
