import { updatePaths } from "../../../platform/documents.ts";
import { t } from "../../../platform/i18n.ts";
import { randomId } from "../../../platform/ids.ts";
import { inOrder, nextSort } from "../../../rules/keyed-list.ts";
import type { TabBody } from "../../../ui/sheets/character-tabs.ts";
import { onFirstClick } from "../../../ui/windows/actions.ts";
import { optionsOf } from "../../../ui/wording.ts";
import { GEAR_SIZES, loadOf } from "../rules/gear.ts";
import css from "./gear.scss?inline";

export const gearBody: TabBody = {
  styles: css,
  context({ document: { system } }) {
    const gear = inOrder(system.gear);
    const load = loadOf(gear, system.stats.brawn.value);
    return Promise.resolve({
      gear: gear.map((entry) => ({ ...entry, sizeLabel: t("Gear.sizeOf", { name: entry.name }) })),
      sizes: optionsOf(GEAR_SIZES, (size) => `Gear.size.${size}`),
      load: t("Gear.load", load),
      isOver: load.used > load.slots,
    });
  },
  editingActions: {
    addGear: onFirstClick(async (sheet) => {
      const [actor, path] = [sheet.document, `system.gear.${randomId()}`];
      await updatePaths(actor, { [path]: { name: "", size: "usual", sort: nextSort(actor.system.gear) } });
      await sheet.render();
      // Left on the button, the keyboard would add another line with each space that is typed.
      if (sheet.element.querySelector("[data-action=addGear]:focus"))
        sheet.element.querySelector<HTMLElement>(`[name="${path}.name"]`)?.focus();
    }),
  },
  onPaper({ system }) {
    const gear = inOrder(system.gear);
    const value = t("Gear.load", loadOf(gear, system.stats.brawn.value));
    return {
      heading: t("Campaign.setting", { name: t("Gear.name"), value }),
      entries: gear.map(({ name, size }) => ({ name, detail: t(`Gear.size.${size}`) })),
    };
  },
};
