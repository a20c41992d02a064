import { listOf, type StringKey, t } from "../../../platform/i18n.ts";
import { featureSwitches } from "../data/switches.ts";
import { otherRules } from "../data/table.ts";
import { keysOf, type Preset, type SettingKey } from "../rules/flavors.ts";

export function nameOfValue(key: SettingKey, value: unknown): string {
  if (typeof value === "boolean") return t(value ? "Campaign.on" : "Campaign.off");
  if (key === "droppedDice") return t("Pool.size", { dice: Number(value) });
  return key === "startLevel" || key === "levelCap"
    ? String(value)
    : t(`Campaign.value.${key}.${String(value)}` as StringKey);
}

async function namesOfRules(keys = ""): Promise<string> {
  const listed = (await otherRules()).filter(({ key }) => keys.split(" ").includes(key));
  return listOf(listed.map(({ name }) => name)) || t("Campaign.off");
}

/** A phrase for each, such as "Supplies: on". */
export const describeSettings = (preset: Preset): Promise<string[]> =>
  Promise.all(
    keysOf(preset).map(async (key) =>
      t("Campaign.setting", {
        name: featureSwitches().find((each) => each.key === key)?.name ?? t(`Setting.${key}.name`),
        value: key === "otherRules" ? await namesOfRules(preset[key]) : nameOfValue(key, preset[key]),
      }),
    ),
  );
