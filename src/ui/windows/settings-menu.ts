import { fullKey } from "../../platform/i18n.ts";
import { attempt } from "../../platform/notices.ts";
import { SYSTEM_ID } from "../../platform/system.ts";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

interface SettingsMenu {
  /** The group of strings that has its `title`, `open` and `menuHint`. */
  words: "Campaign" | "Edition" | "Edition.paths" | "Import" | "SystemCheck";
  icon: string;
  open: () => Promise<unknown>;
  isForPlayers?: boolean;
}

/** Adds a button to the game's settings. */
export function registerMenu(key: string, { words, icon, open, isForPlayers = false }: SettingsMenu): void {
  /** Foundry wants a window's class at start-up. This one stands in, so that the window loads on first use. */
  class LazyMenu extends ApplicationV2 {
    override async render(): Promise<this> {
      await attempt(open);
      return this;
    }
  }
  game.settings.registerMenu(SYSTEM_ID, key, {
    name: fullKey(`${words}.title`),
    label: fullKey(`${words}.open`),
    hint: fullKey(`${words}.menuHint`),
    icon: `fa-solid ${icon}`,
    type: LazyMenu,
    restricted: !isForPlayers,
  });
}
