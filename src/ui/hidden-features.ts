import { houseRules } from "../data/house-rules.ts";
import { type Feature, features } from "../feature.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { hiddenTabIds } from "./sheets/character-tabs.ts";

/** A manifest cannot declare a type or a pack on a condition, so they are taken out of Foundry's lists as those are drawn. */
export function hideFeaturesThatAreOff(): void {
  const off = (): Feature[] => features.filter((feature) => feature.isOn?.() === false);
  Hooks.on("renderDialogV2", (_dialog, element) => {
    const list = element.querySelector('select[name="type"]:has([value="character"], [value="talent"])');
    for (const type of off().flatMap(({ actors, items }) => Object.keys({ ...actors, ...items })))
      list?.querySelector(`[value="${type}"]`)?.remove();
  });
  const rulesInPlay = (): string => JSON.stringify([off().map(({ id }) => id), hiddenTabIds(), houseRules()]);
  let shown = "";
  Hooks.once("ready", () => (shown = rulesInPlay()));
  Hooks.on("grimwild-community.settingChanged", () => {
    if (shown === rulesInPlay()) return;
    shown = rulesInPlay();
    void ui.compendium.render();
    for (const window of foundry.applications.instances.values())
      if (window.rendered && window.element.matches(".gw-character, .gw-builder")) void window.render();
  });
  Hooks.on("renderCompendiumDirectory", (_directory, element) => {
    for (const pack of [...off().flatMap(({ packs = [] }) => packs), ...(houseRules().lacksMagic ? ["arcana"] : [])])
      element.querySelector(`[data-pack="${SYSTEM_ID}.${pack}"]`)?.remove();
  });
}
