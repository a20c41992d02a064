import { type Feature, features } from "../feature.ts";
import { SYSTEM_ID } from "../platform/system.ts";

/** A manifest cannot declare a type or a pack on a condition, so they are taken out of Foundry's lists as those are drawn. */
export function hideFeaturesThatAreOff(): void {
  const off = (): Feature[] => features.filter((feature) => feature.isOn?.() === false);
  Hooks.on("renderDialogV2", (_dialog, element) => {
    const list = element.querySelector('select[name="type"]:has([value="character"], [value="talent"])');
    for (const type of off().flatMap(({ actors, items }) => Object.keys({ ...actors, ...items })))
      list?.querySelector(`[value="${type}"]`)?.remove();
  });
  Hooks.on("grimwild-community.settingChanged", (key) => {
    if (features.some(({ id }) => id === key)) void ui.compendium.render();
  });
  Hooks.on("renderCompendiumDirectory", (_directory, element) => {
    for (const pack of off().flatMap(({ packs = [] }) => packs))
      element.querySelector(`[data-pack="${SYSTEM_ID}.${pack}"]`)?.remove();
  });
}
