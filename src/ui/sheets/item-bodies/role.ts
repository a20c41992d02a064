import type { RoleItem } from "../../../data/items/role.ts";
import { listTables } from "../../../data/tables.ts";
import { t } from "../../../platform/i18n.ts";
import { describedContext } from "../item-parts.ts";
import { phraseLists } from "../phrase-lists.ts";
import type { SheetBody } from "../system-sheet.ts";

export const roleBody: SheetBody<{ document: RoleItem }> = {
  context: async ({ document }, { isEditing }) => ({
    ...(await describedContext(document)),
    subtitle: t("Role.name"),
    lists: phraseLists(document.system),
    tables: isEditing ? await listTables() : [],
  }),
};
