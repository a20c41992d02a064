import { features } from "../../../feature.ts";
import { SYSTEM_ID } from "../../../platform/system.ts";

export interface FeatureSwitch {
  key: string;
  name: string;
  hint: string;
  requiresReload: boolean;
}

/** The switches of the other parts of the game, in the words that each was registered with. */
export function featureSwitches(): FeatureSwitch[] {
  const keys = features.flatMap(({ switches = [] }) => switches);
  const ours = [...game.settings.settings.values()].filter(({ namespace }) => namespace === SYSTEM_ID);
  return keys.flatMap((key) =>
    ours
      .filter((setting) => setting.key === key)
      .map(({ name, hint, requiresReload }) => ({
        key,
        name: game.i18n.localize(name ?? key),
        hint: game.i18n.localize(hint ?? ""),
        requiresReload: requiresReload === true,
      })),
  );
}
