import { SYSTEM_ID } from "../../platform/system.ts";
import { registerMenu } from "../windows/settings-menu.ts";
import { openEditionSwitch, openPathsOnOffer } from "./open.ts";

export function registerEditions(): void {
  registerMenu("switchEdition", { words: "Edition", icon: "fa-book", open: openEditionSwitch });
  registerMenu("pathsOnOffer", { words: "Edition.paths", icon: "fa-signs-post", open: openPathsOnOffer });
  // Any window may show the edition's words. A dialog is spared, since it would lose what is typed in it.
  Hooks.on("grimwild-community.settingChanged", (key) => {
    if (key !== "edition") return;
    for (const window of foundry.applications.instances.values())
      if (window.rendered && window.element.matches(`.${SYSTEM_ID}:not(.gw-dialog)`)) void window.render();
  });
}
