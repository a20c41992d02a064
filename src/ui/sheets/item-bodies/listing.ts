/** What the sheets of paths and backgrounds show and do. */
import css from "../../../../styles/listing.scss?inline";
import type { BackgroundItem } from "../../../data/items/background.ts";
import type { PathItem } from "../../../data/items/path.ts";
import { updatePaths } from "../../../platform/documents.ts";
import { t } from "../../../platform/i18n.ts";
import { followLinkTo } from "../../shortcuts/enrichers.ts";
import { onFirstClick } from "../../windows/actions.ts";
import { describedContext } from "../item-parts.ts";
import { addTable, addTalent, type ListingItem, listingsOf, makeCore, openListed, unlist } from "../listings.ts";
import type { SheetBody } from "../system-sheet.ts";
import { splitList } from "../widgets.ts";

const listingBody: SheetBody<{ document: ListingItem }> = {
  styles: css,
  context: async ({ document }) => ({ ...(await describedContext(document)), ...(await listingsOf(document)) }),
  actions: {
    openListed: async (_, { uuid = "" }) => openListed(uuid),
    rollListed: onFirstClick((_, { key = "" }, event) => followLinkTo("crucible", key, "", event)),
  },
  editingActions: {
    unlist: onFirstClick(async ({ document }, { list = "", key = "" }) => unlist(document, list, key)),
    makeCore: onFirstClick(async ({ document }, { key = "" }) => makeCore(document as PathItem, key)),
  },
  async saveField({ document }, field, { value }) {
    if (field === "wises") return updatePaths(document, { "system.wises": splitList(value) });
    return value && (field === "addTalent" ? addTalent : addTable)(document, value);
  },
};

export const pathBody: SheetBody<{ document: PathItem }> = {
  ...listingBody,
  context: async (sheet, basics) => ({ ...(await listingBody.context(sheet, basics)), subtitle: t("Item.path") }),
};

export const backgroundBody: SheetBody<{ document: BackgroundItem }> = {
  ...listingBody,
  context: async (sheet, basics) => ({
    ...(await listingBody.context(sheet, basics)),
    subtitle: t("Sheet.background"),
    wises: sheet.document.system.wises.join(", "),
  }),
};
