import { features } from "../feature.ts";
import { edition, isOn, keptUntilChanged } from "../platform/settings.ts";
import type { HouseRules } from "../rules/house-rules.ts";

/** The usual rules, with whatever the features' settings change in them. */
export const houseRules = keptUntilChanged(() =>
  features.reduce<HouseRules>((rules, feature) => ({ ...rules, ...feature.houseRules?.(rules) }), {
    pace: { slow: isOn("slowXp") },
    edition: edition(),
  }),
);

/** Weapon styles come with an edition, or as an optional rule. */
export const usesWeaponStyles = (): boolean => edition().hasWeaponStyles || houseRules().hasWeaponStyles === true;
