/** A home for the party, on its sheet: stockpiles, and the assets that they build. See docs/seasons.md. */
import type { Feature } from "../../feature.ts";
import { fullKey } from "../../platform/i18n.ts";
import { changed } from "../../platform/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { communityIsOn, loadCommunity } from "./load.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "grimwild-community.community": boolean;
  }
}
declare module "../../rules/events.ts" {
  interface FeatureEvents {
    community:
      | { type: "assetAdvanced" | "assetBuilt"; asset: string; to: number; cost: number }
      | { type: "surplusKept"; to: number }
      | { type: "bonusReturned"; asset: string };
  }
}

const inDowntime = (passage: string) => (passage === "downtime" && communityIsOn() ? loadCommunity() : undefined);

export const community: Feature = {
  id: "community",
  load: loadCommunity,
  registerSettings: () =>
    game.settings.register(SYSTEM_ID, "community", {
      name: fullKey("Setting.community.name"),
      hint: fullKey("Setting.community.hint"),
      scope: "world",
      config: false,
      type: Boolean,
      default: false,
      onChange: changed("community"),
    }),
  switches: ["community"],
  passageTicks: async (passage) => (await inDowntime(passage))?.stockpileTicks() ?? [],
  onTimePassing: async (passage) => (await inDowntime(passage))?.bonusSteps() ?? [],
  throwsOfPassage: async (passage, ticked) => (await inDowntime(passage))?.stockpileThrowsFor(ticked) ?? [],
};
