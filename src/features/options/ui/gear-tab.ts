import { t } from "../../../platform/i18n.ts";
import { inOrder } from "../../../rules/keyed-list.ts";
import type { TabBody } from "../../../ui/sheets/character-tabs.ts";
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
  onPaper({ system }) {
    const gear = inOrder(system.gear);
    const value = t("Gear.load", loadOf(gear, system.stats.brawn.value));
    return {
      heading: t("Campaign.setting", { name: t("Gear.name"), value }),
      entries: gear.map(({ name, size }) => ({ name, detail: t(`Gear.size.${size}`) })),
    };
  },
};
