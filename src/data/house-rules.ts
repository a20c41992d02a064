import { features } from "../feature.ts";
import { isOn } from "../platform/settings.ts";
import type { HouseRules } from "../rules/house-rules.ts";

/** The usual rules, with whatever the features' settings change in them. */
export const houseRules = (): HouseRules =>
  features.reduce<HouseRules>((rules, feature) => ({ ...rules, ...feature.houseRules?.(rules) }), {
    pace: { slow: isOn("slowXp") },
  });
