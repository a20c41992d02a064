/** The community's part of the party's sheet. */
import css from "./community.scss?inline";
import { renderTemplate } from "../../../platform/html.ts";
import { t } from "../../../platform/i18n.ts";
import { templatePath } from "../../../platform/system.ts";
import { inOrder } from "../../../rules/keyed-list.ts";
import type { SheetBasics, SheetBody } from "../../../ui/sheets/system-sheet.ts";
import { pips } from "../../../ui/sheets/widgets.ts";
import { onFirstClick } from "../../../ui/windows/actions.ts";
import type { PartyActor } from "../../party/data/party.ts";
import type { PartySheet } from "../../party/ui/sheet.ts";
import { rollStockpiles, useBonus } from "../operations/community.ts";
import { nameOfStockpile } from "../operations/requests.ts";
import { MAIN, priceOf, progressOf, stockpilesOf, stockpilesToRoll } from "../rules/building.ts";
import { askForRepresentative, askToPlan, askToStock, tierOptions } from "./dialogs.ts";

export function communityHtml({ system }: PartyActor, basics: SheetBasics): Promise<string> {
  const stockpiles = stockpilesOf(system).map((stockpile) => {
    const label = nameOfStockpile(stockpile);
    const surplus = stockpile.surplus > 0 && t("Community.surplus", { to: stockpile.surplus });
    return {
      ...stockpile,
      label,
      surplusLine: surplus,
      isMain: stockpile.id === MAIN,
      drawn: pips(label, stockpile.dice, 0),
    };
  });
  const assets = inOrder(system.assets).map((asset) => {
    const [to, cost] = [progressOf(asset), priceOf(asset)];
    return {
      ...asset,
      paidByMain: asset.paid[MAIN] ?? 0,
      progress: t("Community.progress", { to, cost }),
      bricks: pips(asset.name, to, cost),
      hasBonus: asset.isBuilt && asset.tier === "major",
    };
  });
  const context = { ...basics, stockpiles, assets, tiers: tierOptions(), canRoll: stockpilesToRoll(system).length > 0 };
  return renderTemplate(templatePath("community/community"), context);
}

export const communityBody: SheetBody<PartySheet> = {
  styles: css,
  context: () => Promise.resolve({}),
  editingActions: {
    stock: onFirstClick((sheet) => askToStock(sheet.document, sheet)),
    planAsset: onFirstClick((sheet) => askToPlan(sheet.document, sheet)),
    rollStockpiles: onFirstClick(({ document }) => rollStockpiles(document)),
    useBonus: onFirstClick(({ document }, { id = "" }) => useBonus(document, id)),
    appoint: onFirstClick((sheet, { id = "" }) => askForRepresentative(sheet.document, id, sheet)),
  },
};
