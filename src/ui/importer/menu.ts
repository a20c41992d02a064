import { fullKey } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { lazyMenu } from "../windows/lazy-menu.ts";

export function registerImporter(): void {
  game.settings.registerMenu(SYSTEM_ID, "import", {
    name: fullKey("Import.title"),
    label: fullKey("Import.open"),
    hint: fullKey("Import.menuHint"),
    icon: "fa-solid fa-file-import",
    type: lazyMenu(async () => (await import("./importer.ts")).openImporter()),
    restricted: true,
  });
}
