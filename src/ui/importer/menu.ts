import { fullKey } from "../../platform/i18n.ts";
import { attempt } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";

/** A settings menu must name its window's class at start-up. This one stands in, so that the importer loads on first use. */
class ImporterMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await attempt(async () => (await import("./importer.ts")).openImporter());
    return this;
  }
}

export function registerImporter(): void {
  game.settings.registerMenu(SYSTEM_ID, "import", {
    name: fullKey("Import.title"),
    label: fullKey("Import.open"),
    hint: fullKey("Import.menuHint"),
    icon: "fa-solid fa-file-import",
    type: ImporterMenu,
    restricted: true,
  });
}
