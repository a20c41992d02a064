import { fullKey } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { lazyMenu } from "../windows/lazy-menu.ts";

export function registerSystemCheck(): void {
  game.settings.registerMenu(SYSTEM_ID, "systemCheck", {
    name: fullKey("SystemCheck.title"),
    label: fullKey("SystemCheck.open"),
    hint: fullKey("SystemCheck.menuHint"),
    icon: "fa-solid fa-stethoscope",
    type: lazyMenu(async () => (await import("./check-window.ts")).openSystemCheck()),
    restricted: true,
  });
}
