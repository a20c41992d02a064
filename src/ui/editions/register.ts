import { fullKey } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { lazyMenu } from "../windows/lazy-menu.ts";
import { openEditionSwitch, openPathsOnOffer } from "./open.ts";

export function registerEditions(): void {
  for (const [key, words, icon, open] of [
    ["switchEdition", "Edition", "fa-book", openEditionSwitch],
    ["pathsOnOffer", "Edition.paths", "fa-signs-post", openPathsOnOffer],
  ] as const) {
    game.settings.registerMenu(SYSTEM_ID, key, {
      name: fullKey(`${words}.title`),
      label: fullKey(`${words}.open`),
      hint: fullKey(`${words}.menuHint`),
      icon: `fa-solid ${icon}`,
      type: lazyMenu(open),
      restricted: true,
    });
  }
  // Any window may show the edition's words. A dialog is spared, since it would lose what is typed in it.
  Hooks.on("grimwild-community.settingChanged", (key) => {
    if (key !== "edition") return;
    for (const window of foundry.applications.instances.values())
      if (window.rendered && window.element.matches(`.${SYSTEM_ID}:not(.gw-dialog)`)) void window.render();
  });
}
