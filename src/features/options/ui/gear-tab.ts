import { t } from "../../../platform/i18n.ts";
import { inOrder } from "../../../rules/keyed-list.ts";
import type { CharacterSheet } from "../../../ui/sheets/character-sheet.ts";
import type { SheetBody } from "../../../ui/sheets/system-sheet.ts";
import { optionsOf } from "../../../ui/wording.ts";
import { GEAR_SIZES, loadOf } from "../rules/gear.ts";
import css from "./gear.scss?inline";

export const gearBody: SheetBody<CharacterSheet> = {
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
};
