/** The data for the controls that several sheets share. */
import { findPool } from "../../data/pools.ts";
import { t } from "../../platform/i18n.ts";
import { templatePath } from "../../platform/system.ts";
import type { Pool } from "../../rules/dice/pool.ts";
import { rollPoolLabel } from "../wording.ts";

const MOST_DICE_DRAWN = 12;

/** A sheet's part, with the shared controls that it may draw. */
export const sheetPart = (
  name: string,
): foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart => ({
  template: templatePath(name),
  templates: ["pips", "pool", "remove", "mode", "portrait", "name"].map((widget) => templatePath(`widgets/${widget}`)),
  scrollable: [""],
});

export interface Pip {
  isFilled: boolean;
  /** The value that clicking it sets: its own, or one less if it is the last filled. */
  sets: number;
  label: string;
}

export function pips(name: string, value: number, max: number): Pip[] {
  return Array.from({ length: Math.min(Math.max(value, max), MOST_DICE_DRAWN) }, (_, index) => ({
    isFilled: index < value,
    sets: index + 1 === value ? index : index + 1,
    label: t("Sheet.pip", { name, count: index + 1 }),
  }));
}

/** A pool shown as its dice, with the places of those that it has lost. */
export function poolWidget(name: string, { value, max }: Pool, path: string, ref: string): object {
  const ticks = findPool(ref)?.ticks;
  return {
    ref,
    path: `${path}.value`,
    value,
    dice: pips(name, value, max),
    labels: {
      size: t("Pool.label", { dice: value, name }),
      roll: rollPoolLabel({ name, ticks }),
      verb: t(ticks ? "Pool.tick" : "Roll.roll"),
      less: t("Pool.less", { name }),
      more: t("Pool.more", { name }),
    },
  };
}

export { splitList } from "../../convert/split-list.ts";
