import { openWindow } from "../../platform/generation.ts";

/** The types allow for the older kind of sheet, which this system has none of. */
export async function showSheet({ sheet }: { sheet: unknown }): Promise<void> {
  if (sheet) await openWindow(sheet as foundry.applications.api.ApplicationV2.Any);
}
